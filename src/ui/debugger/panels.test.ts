import fc from 'fast-check';
import { expect, it } from 'vitest';
import { assemble, SP } from '../../vm/index.ts';
import { language } from '../../vm/testing/assembling.ts';
import { parseCondition } from './condition.ts';
import { readAddress } from './expression.ts';
import { describeReturn, frameName, sectionsOf } from './frames.ts';
import { encodingOf, wordsAt } from './machine-code.ts';
import { MAX_WATCHPOINTS, MemoryState } from './memory/memory-state.ts';
import { addressAfterKey, rowsOf } from './memory/rows.ts';
import { formatWord, WORD_FORMATS } from './word-formats.ts';

const { set } = language;
const listing = assemble(
  `count: .word 7
Größe: .word 1, 2, 3, 4, 5
.equ LAST, 4
top: LOAD R5, [Größe + R1 - 3]
STORE [count], R0
CALL f
.again: JMP top
f: SET R0, -1
RET`,
  language,
);
const vocabulary = { set, symbols: listing.symbols };
const memory = new Int16Array(4096);
memory.set(listing.bytecode.data);
const registers = set.registers.map(({ name }) => ({ R1: 2, R7: -9, SP: 4090 })[name] ?? 0);

it.each([
  ['[0] == 7', true],
  ['[count] > 7', false],
  ['[größe + R1] == 3 && [Größe+LAST]==5 && [R1-1] == 1', true],
  ['[SP + 1] == 0 && SP < 4096 && R7 == -9', true],
  ['R1 > Größe', true],
  ['[R7] == 0 || [R7] != 0', false],
  ['[count]', 'Compare [COUNT] with something, as in [COUNT] > 3.'],
  ['[cuont] == 1', '"CUONT" is not a register or a label. Did you mean count?'],
  ['[4096] == 1', '4096 is outside memory. Addresses go from 0 to 4095.'],
  ['[R1 * 2] == 1', 'An address can only add and subtract.'],
  ['[R1 == 1', 'A "[" has no "]" to close it.'],
  ['count[1] == 1', 'Put the whole address in the brackets, as in [list + 2].'],
])('reads the condition %s', (text, expected) => {
  const parsed = parseCondition(text, vocabulary);
  expect(typeof parsed === 'string' ? parsed : parsed(registers, memory)).toBe(expected);
});

it.each([
  ['0x10', 16],
  [' [größe + 2] ', 3],
  ['sp+1', 4091],
  ['R7', 'That is -9, which is outside memory. Addresses go from 0 to 4095.'],
  ['count 2', '"2" cannot go here. An address can only add and subtract.'],
  ['', 'Type an address, a label or a register, as in 100 or SP.'],
])('goes to "%s"', (text, expected) => {
  expect(readAddress(text, vocabulary, { registers, memory })).toBe(expected);
});

it('answers any address with a word of memory or a message', () => {
  const word = fc.oneof(
    fc.constantFrom(...'R1 SP count 3 [ ] + - *'.split(' ')),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const address = readAddress(words.join(' '), vocabulary, { registers, memory });
      if (typeof address === 'string') expect(address).not.toContain('undefined');
      else expect(memory[address]).toBeTypeOf('number');
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('shows a word in each format', () => {
  expect([65, -2, 10].map((word) => WORD_FORMATS.map((format) => formatWord(word, format)))).toEqual([
    ['65', '0041', '0000 0000 0100 0001', 'A'],
    ['-2', 'FFFE', '1111 1111 1111 1110', '·'],
    ['10', '000A', '0000 0000 0000 1010', '\\n'],
  ]);
});

it.each([1, 4, 16])(
  'has every word once in rows of %i, with a new row for each label and region',
  (columns) => {
    const rows = rowsOf(listing, columns);
    const words = rows.flatMap(({ address, length }) => Array.from({ length }, (_, i) => address + i));
    expect(words.join()).toBe([...memory.keys()].join());
    expect(Math.max(...rows.map(({ length }) => length))).toBe(columns);
    expect(
      rows.filter(({ isFirst }) => isFirst).map(({ address, label, region }) => [address, label ?? region]),
    ).toEqual([
      [0, 'count'],
      [1, 'Größe'],
      [6, 'free'],
      [4064, 'stack'],
    ]);
  },
);

it('moves through memory by key, and never out of it', () => {
  const from = (address, key) => addressAfterKey(rowsOf(listing, 4), address, key, 5);
  expect([from(3, 'ArrowUp'), from(3, 'ArrowDown'), from(9, 'PageDown'), from(9, 'a')]).toEqual([
    0,
    5,
    29,
    undefined,
  ]);
  expect([from(0, 'ArrowLeft'), from(0, 'PageUp'), from(4095, 'ArrowRight')]).toEqual([0, 0, 4095]);
});

it('refuses one watchpoint too many, and still removes one', () => {
  const state = new MemoryState(() => listing);
  for (let address = 0; address <= MAX_WATCHPOINTS; address++) state.toggleWatch(address);
  expect(state.whyNotWatch(99)).toContain('50 watchpoints at most');
  state.toggleWatch(0);
  expect(state.watchpoints.value).toHaveLength(MAX_WATCHPOINTS - 1);
});

it('divides the stack among its frames, and tells where an overwritten one would return', () => {
  const frames = [
    { from: 2, target: 4, slot: 4094, returnsTo: 3 },
    { event: 0, from: 5, target: 3, slot: 4092, returnsTo: 5 },
  ];
  const machine = (word) => ({
    ...{ listing, set, lineOf: (address) => listing.lines[address] },
    cpu: { frames, registers, memory: memory.with(4094, word) },
  });
  expect(sectionsOf(machine(3).cpu).map(({ top, end }) => [top, end])).toEqual([
    [registers[SP], 4093],
    [4093, 4095],
    [4095, 4096],
  ]);
  expect(frames.map((frame) => frameName(frame, machine(3)))).toEqual(['f', 'HIT: top.again']);
  expect([3, 0, 99].map((word) => describeReturn(frames[0], machine(word)))).toEqual([
    'returns to line 7',
    'returns to line 4. Overwritten: it was 3, for line 7',
    'cannot return. Overwritten: it was 3, for line 7',
  ]);
});

it('explains an encoding field by field', () => {
  const fields = (address) =>
    encodingOf(listing, address, set).map(
      ({ name, hex, bits, meaning }) => `${name} ${hex ?? bits}: ${meaning}`,
    );
  expect(fields(0).slice(1)).toEqual([
    'Mode 0104: How to read the operands.',
    'Bit 0 0: Operand 1 is taken as it is.',
    'Bit 2 1: The address adds a register.',
    'Bits 8–15 01: The base register is number 1, R1.',
    'Operand 1 0005: Register 5, which is R5. It is changed.',
    'Operand 2 FFFE: The offset -2, to which R1 is added.',
  ]);
  expect(fields(1).slice(2)).toEqual([
    'Bit 1 1: Operand 2 is a register to read.',
    'Bit 2 0: The address adds no register.',
    'Operand 1 0000: Address 0, which is count.',
    'Operand 2 0000: Register 0, which is R0. Its value is used.',
  ]);
  expect(fields(2).at(-2)).toBe('Operand 1 0004: Instruction 4, which is f.');
  expect(wordsAt(listing.bytecode, 1).slice(1)).toEqual(['  2', '0', ' 0']);
  expect(
    encodingOf(listing, 0, set)
      .map(({ value }) => value)
      .slice(1),
  ).toEqual([260, 0, 1, 1, 5, -2]);
});
