import { describe, expect, it } from 'vitest';
import { assemble, MAX_SOURCE_BYTES, rolesOf } from '../index.ts';
import { decode } from '../machine/bytecode.ts';
import { bytecodeOf, errorsOf, language, lines } from '../testing/assembling.ts';

describe('names', () => {
  it.each([
    ['SET R0, N / .equ N, 5', 'SET R0, 5'],
    ['.equ A, north / .equ B A / OUT b', 'OUT 3'],
    [".equ C, 'A' / OUT C", 'OUT 65'],
    ['.equ p, R5 / .equ q, p / LOAD q, [p + 1] / JMP q / CALL p', 'LOAD R5, [R5 + 1] / JMP R5 / CALL R5'],
    ['.equ top, SP / .equ life, HP / SUB top, life', 'SUB SP, HP'],
    ['.equ E, b / .word 1 / b: .word E', '.word 1, 1'],
    ['.zero N / .stack N / .equ N, 2', '.word 0 0 / .stack 2'],
    [
      'NOP / a: / .equ N, 1 / .stack 9 / .word 7 / b: / .equ M, 1 / OUT a / OUT b',
      '.stack 9 / .word 7 / NOP / OUT 0 / OUT 1',
    ],
    ['.word 7 / OUT end / OUT end / end: / .equ N, 1', '.word 7 / OUT 2 / OUT 2'],
    ['.word 7, 7 / a: .zero 0 / OUT a', '.word 7, 7 / OUT 2'],
    ['.word 7 / LBL a / .word a b / NOP / b: NOP', '.word 7, 1, 1 / NOP / NOP'],
    ['.word 7 / 2nd: .word 2nd', '.word 7, 1'],
    [
      'NOP / turn: enemy: 10: OUT turn / OUT enemy / OUT 10 / .word enemy, 10',
      'NOP / OUT TURN / OUT 2 / OUT 10 / .word 2, 10',
    ],
    [
      'NOP / r4: sp: 10: hit: JMP r4 / CALL SP / ON HIT, hit / JE 10',
      'NOP / a: JMP a / CALL a / ON HIT, a / JE a',
    ],
    ['.x: JMP .X / a: NOP / LBL .x / JMP .x', 'p: JMP p / NOP / q: JMP q'],
    ['a: JMP .word / .word: .1: JMP .1', 'JMP q / q: JMP q'],
    ['a: .x: NOP / b: .word .x / .x: NOP', '.word 1 / NOP / NOP'],
  ])('%j is %j', (source, plain) => {
    expect(bytecodeOf(lines(source))).toEqual(bytecodeOf(lines(plain)));
  });

  it('lists them in source order', () => {
    const source =
      '.equ Size, 2 / .equ p, R1 / .top: NOP / list: .word 1, 2 / .word 3 / e: .zero 0 / s: .string "a" / Main: NOP / .Loop: NOP';
    expect(assemble(lines(source), language).symbols).toEqual([
      { name: 'Size', kind: 'constant', value: 2, line: 1 },
      { name: '.top', kind: 'code', value: 0, line: 3 },
      { name: 'list', kind: 'data', value: 0, line: 4, size: 3 },
      { name: 'e', kind: 'data', value: 3, line: 6, size: 0 },
      { name: 's', kind: 'data', value: 3, line: 7, size: 2 },
      { name: 'Main', kind: 'code', value: 1, line: 8 },
      { name: 'Main.Loop', kind: 'code', value: 2, line: 9 },
    ]);
  });

  it.each(['halt', 'in', 'out', 'on', 'load', 'sp', 'turn', 'id', 'ally', 'r4', 'hit'])(
    'lets a program of the core call a label %j',
    (name) => {
      const program = (label) => lines(`FIRE / ${label}: DJNZ R0, ${label} / JMP ${label}`);
      for (const core of [false, true]) {
        expect(assemble(program(name), { ...language, core }).bytecode).toEqual(bytecodeOf(program('a')));
      }
    },
  );
});

it.each([
  ['[-1 + R0]', -1, 0],
  ['[R1+2]', 2, 1],
  ['[R0 -1]', -1, 0],
  ['[a-b]', -2, undefined],
  ['[b–a−1]', 1, undefined],
  ['[-b + R2]', -5, 2],
  ['[R0 + -1 - -3]', 2, 0],
  ['[R0 + 0xFFFF]', -1, 0],
  ['[R0 - 0xFFFF]', 1, 0],
  ['[R0 - 0x8000]', 32768, 0],
  ['[-0x8000 + R0]', -32768, 0],
  ['[R0 - 32768]', -32768, 0],
  ['[32767 + 32767 + R0 - 30000]', 35534, 0],
  ['[32767 + 32767 + 32767 - 32767 - 32767 - 32760]', 7, undefined],
  ['[32767 + 32767 + 2]', 65535, undefined],
  ["[R3 - 'A' + ']']", 28, 3],
  ['［ ＳＰ ＋ wall ］', 1, 9],
  ['[DIR + a]', 3, 14],
])('reads the address %s', (address, value, base) => {
  const [{ operands }] = decode(
    bytecodeOf(lines(`.zero 3 / a: .zero 2 / b: .word 0 / LOAD R0 ${address} ; [x]`)),
    language.set,
  );
  expect(operands[1]).toEqual({ value, reads: false, base });
});

it.each([
  ['"aB; #, // [x]:" ; it\'s "so"', 'aB; #, // [x]:'],
  [String.raw`"\n\t\0\\\'\"\\_"`, '\n\t\0\\\'"\\_'],
  ['"ｆ ﬁ –\u00a0\u200b\té😀"', 'ｆ ﬁ –\u00a0\u200b\té😀'],
  ['“it’s” ; “x”', 'it’s'],
  ['"a “b” c"', 'a “b” c'],
  ['„so“', 'so'],
  ['"mixed”', 'mixed'],
  [String.raw`“a \”b\””`, 'a "b"'],
  ['"```"', '```'],
  ['""', ''],
  [`"${'a b '.repeat(500)}"`, 'a b '.repeat(500)],
])('reads the string %#', (typed, text) => {
  const units = Array.from(new Int16Array(`${text}\0`.split('').map((unit) => unit.charCodeAt(0))));
  expect(bytecodeOf(`\u200bｓ： .string\u00a0${typed}`).data).toEqual(units);
});

it('reads characters, and a long row of words with no commas', () => {
  expect(
    bytecodeOf(String.raw`.word 'a' 'A' ';' '#' ',' ' ' '"' '\'' '\\' '\0' ‘[’ '’' 'ｆ' ; it's`).data,
  ).toEqual([97, 65, 59, 35, 44, 32, 34, 39, 92, 0, 91, 0x2019, 0xff46 - 0x10000]);
  expect(bytecodeOf(`.word${' -1'.repeat(4064)}`).data).toEqual(Array(4064).fill(-1));
});

describe('what a program may use', () => {
  it.each([
    'SET R4, 1',
    'SET R0, SP',
    'CMP TURN, 1',
    'SET R0, EDIR',
    'SET R0, ID',
    "SET R0, 'A'",
    'SET R0, [1]',
    'a: SET R0, a',
    'JMP R0',
    '.a: JMP .a',
    'x: .word 1 / SET R0, x',
    '.zero 1',
    '.string "a"',
    '.equ N, R1 / SET N, 1',
    '.stack 9',
    'LOAD R0, [R4]',
    'HALT',
    'LW R0, 4(SP)',
    'x db 5',
  ])('the core refuses %j, once', (source) => {
    expect(errorsOf(source, { core: true })).toMatchObject([
      { message: expect.stringMatching(/not (part of the|a) core/) },
    ]);
  });

  it.each([
    ...'MOV_F MOV_B ROT_L ROT_R FIRE'.split(' '),
    ...['SCAN', 'PING', 'SPOT', 'RECV'].map((name) => `${name} R0, R1`),
    ...'PX PY DIR HP AMMO TURN EDIR ID'.split(' ').map((sensor) => `OUT ${sensor}`),
    'SEND 1',
    'a: ON HIT, a',
    'LOAD R0, [HP + 1]',
    '.equ life, HP / OUT life',
    'turn: OUT turn',
  ])('%j needs an arena', (source) => {
    expect(errorsOf(source)).toEqual([]);
    expect(errorsOf(source, { standalone: true })).toMatchObject([
      { message: expect.stringContaining('needs an arena') },
    ]);
  });

  it.each([
    'NOP / WAIT / IRET / OUT WALL / OUT PC',
    'turn: JMP turn',
    '.stack 4096',
    '.zero 4095 / .stack 1',
  ])('%j needs none', (source) => {
    expect(errorsOf(source, { standalone: true })).toEqual([]);
  });
});

it.each([
  ['', '.word 1\n'],
  ['', '.zero 32767\n'],
  ['', '.equ a, b\n'],
  ['.word ', 'a '],
  ['.string ', '\\"a” '],
  ['.word ', "'"],
  ['LOAD R0, [', '1+'],
  ['LOAD R0, ', '['],
  ['LW R0, ', '('],
])('answers for %j and 256 KiB of %j', (start, piece) => {
  const source = start + piece.repeat(MAX_SOURCE_BYTES / Buffer.byteLength(piece) - 10);
  expect(assemble(source, language).diagnostics[0].severity).toBe('error');
});

it('tells the editor what each new word is', () => {
  const roles = (line) =>
    rolesOf(line, language.set)
      .map(({ text, role }) => `${text}=${role}`)
      .join(' ');
  expect(roles('.a: LOAD R4, [list+SP-1]')).toBe(
    '.a=place LOAD=instruction R4=register list=name SP=register 1=number',
  );
  expect(roles('s: .string "a;b" ; c')).toBe('s=place .string=directive "a;b"=quoted ; c=comment');
  expect(roles('.equ N, wall')).toBe('.equ=directive N=constant wall=named');
  expect(roles('ON hit, hit')).toBe('ON=instruction hit=event hit=target');
  expect(roles('JMP R0')).toBe('JMP=instruction R0=register');
});
