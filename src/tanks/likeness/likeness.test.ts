import { expect, it } from 'vitest';
import { bytecodeOf, language, lines } from '../../vm/testing/assembling.ts';
import { LADDER } from '../index.ts';
import { fingerprintOf, likeness } from './index.ts';

const print = (source) => fingerprintOf(bytecodeOf(lines(source)), language.set);
const score = (one, other) => likeness(print(one), print(other));
const sourceOf = (wanted) => LADDER.find(({ name }) => name === wanted).source;

const WATCH = 'a: SCAN R0, R1 / CMP R1, ENEMY / JNE b / FIRE / b: ROT_R / JMP a';

it.each([
  ['a routine', 'a: SCAN R4, R5 / CMP R5, WALL / JE b / CALL c / b: ROT_R / JMP a / c: FIRE / RET'],
  ['a loop that only counts', `SET R6, 9 / wait: DJNZ R6, wait / ${WATCH}`],
  ['a value that is overwritten', WATCH.replace('a:', 'a: RAND R1, 4 / MUL R1, PX /')],
  ['a product that changes nothing', WATCH.replace('CMP', 'MUL R1, 1 / CMP')],
  ['a jump through a register', `SET R7, a / JMP R7 / ${WATCH}`],
])('sets aside %s', (_, source) => {
  expect(score(WATCH, source)).toBe(1);
});

it('goes from 0 to 1, and is the same either way round', () => {
  const [terrier, brawler, sentry] = ['terrier', 'brawler', 'sentry'].map(sourceOf);
  expect([score('', ''), score('MOV_B', WATCH), score(terrier, terrier)]).toEqual([0, 0, 1]);
  expect(score(terrier, brawler)).toBe(score(brawler, terrier));
  expect(score(terrier, brawler)).toBeGreaterThan(score(terrier, sentry) + 0.3);
});

it('tells apart programs that only calculate', () => {
  const factorial = 'IN R0 / SET R1, 1 / a: MUL R1, R0 / DJNZ R0, a / OUT R1';
  const divisor =
    'IN R0 / IN R1 / a: MOD R0, R1 / SET R2, R0 / SET R0, R1 / SET R1, R2 / CMP R1, 0 / JNE a / OUT R0';
  expect(score(factorial, divisor)).toBeLessThan(0.2);
});

it('finds a long program among others that are never run', () => {
  const others = ['tracker', 'rambler', 'sentry'].map((name, at) =>
    sourceOf(name).replace(/\b(?<!; )([a-z]+)\b/g, `$1${at}`),
  );
  const padded = [
    'CMP HP, 99',
    'JE hunt0',
    'JG look1',
    'CMP PX, 99',
    'JE march2',
    sourceOf('duellist'),
    ...others,
  ];
  expect(score(padded.join('\n'), sourceOf('duellist'))).toBeGreaterThan(0.7);
});
