import fc from 'fast-check';
import { expect, it } from 'vitest';
import { language } from '../../vm/testing/assembling.ts';
import { conditionsByAddress } from './breakpoints.ts';
import { parseCondition } from './condition.ts';

const { set } = language;
const registers = set.registers.map(
  ({ name }) => ({ R0: 4, R1: -1, ACC: 2, PX: 5, HP: 2, DIR: 3 })[name] ?? 0,
);

it.each([
  ['', true],
  ['R0 > 3', true],
  ['R0>4', false],
  ['PX == 5 && HP < 3', true],
  ['PX == 5 && HP >= 3', false],
  ['if px = 5 and hp <> 3', true],
  ['R0 == 4 || R0 == 0 && HP == 0', true],
  ['(R0 == 4 || R0 == 0) && HP == 0', false],
  ['ACC == ENEMY && DIR == north', true],
  ['R1==-1 && R1 == 0xFFFF && 0b100 <= R0', true],
  ['Ｒ１ ≥ −1', true],
  ['R0 != PX', true],
  ["'a' == 97 && ‘A’ == 65 && ' ' == 32 && '\\n' == 10 && '\\'' == 39", true],
])('reads "%s"', (text, holds) => {
  expect(parseCondition(text, { set })(registers)).toBe(holds);
});

it.each([
  ['R0', 'Compare R0 with something, as in R0 > 3.'],
  ['R0 == 1 || 2', 'Compare 2 with something, as in R0 == 2.'],
  ['R0 >', 'A register or a number is missing after ">".'],
  ['> 3', 'A register or a number is missing before ">".'],
  ['AMO == 1', '"AMO" is not a register. Did you mean AMMO?'],
  ['RO == 1', '"RO" is not a register. Did you mean R0?'],
  ['1 < R0 < 5', 'Compare two things at a time'],
  ['R0 + 1 > 3', 'cannot do sums'],
  ['R0 > 1 & R1 > 1', 'twice: &&'],
  ['R0 > 1, R1 > 1', 'Join comparisons with &&'],
  ['R0 is 3', 'After R0, put one of'],
  ['(R0 > 1', 'no ")" to close it'],
  ['R0 > 1)', 'no "(" before it'],
  ["R0 == '\\q'", 'has no meaning'],
  ["R0 == '😀'", 'does not fit in one word'],
  ['R0 > 99999', 'does not fit in a register'],
  ['('.repeat(121), '120 characters'],
])('explains what is wrong with "%s"', (text, message) => {
  expect(parseCondition(text, { set })).toContain(message);
});

it('knows NULL only in C', () => {
  expect(parseCondition('R2 == NULL', { set, variables: [] })(registers)).toBe(true);
  expect(parseCondition('R2 == NULL', { set })).toContain('not a register');
});

it('answers any text with a condition or a message', () => {
  const word = fc.oneof(
    fc.constantFrom(...'R0 3 ( ) && || == < ! - if'.split(' ')),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const parsed = parseCondition(words.join(' '), { set });
      if (typeof parsed === 'string') expect(parsed).not.toContain('undefined');
      else expect(parsed(registers)).toBeTypeOf('boolean');
    }),
    { seed: 1, numRuns: 500 },
  );
});

it("gives a breakpoint on a label to the next instruction, and stops for a condition's mistake", () => {
  const breakpoints = [
    [1, 'R0 == 4'],
    [2, 'R0 == 0'],
    [3, 'R0 == 0'],
    [5, 'oops'],
    [6, ''],
  ];
  const conditions = conditionsByAddress(
    breakpoints.map(([line, condition]) => ({ line, condition })),
    { lines: [2, 3, 5] },
    set,
  );
  expect([...conditions].map(([address, holds]) => [address, holds(registers)])).toEqual([
    [0, true],
    [1, false],
    [2, true],
  ]);
});
