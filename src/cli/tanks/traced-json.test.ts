import { constants } from 'node:buffer';
import { expect, it } from 'vitest';
import { tracedJson } from './traced-json.ts';

it.each([1, 100, 101, 250])('gives one JSON value for %i turns', (length) => {
  const trace = Array.from({ length }, (_, turn) => ({ turn, output: '"]}' }));
  const whole = `${JSON.stringify({ winner: 'draw', trace })}\n`;
  expect([...tracedJson({ winner: 'draw' }, trace)].join('')).toBe(whole);
});

it('gives a trace that is too long for one string', { timeout: 30_000 }, () => {
  const trace = new Array(8300).fill({ output: 'a'.repeat(65_536) });
  let length = 0;
  for (const piece of tracedJson({}, trace)) length += piece.length;
  expect(length).toBeGreaterThan(constants.MAX_STRING_LENGTH);
});
