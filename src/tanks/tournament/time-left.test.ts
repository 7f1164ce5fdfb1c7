import { expect, it } from 'vitest';
import { TimeLeft } from './time-left.ts';

it('says nothing at first, and leaves the time to start up out of the pace', () => {
  const time = new TimeLeft();
  expect(time.after(0, 1000, 0)).toBeUndefined();
  expect(time.after(100, 1000, 60_000)).toBeUndefined();
  expect(time.after(150, 1000, 61_000)).toBeUndefined();
  expect(time.after(600, 1000, 70_000)).toBe('about 8 s left');
});

it.each([
  [0, '1 s'],
  [42, '45 s'],
  [91, '2 min'],
  [3590, '1 h 0 min'],
  [8000, '2 h 13 min'],
])('gives %i seconds as %s', (seconds, text) => {
  const time = new TimeLeft();
  time.after(1, 11 + seconds, 0);
  expect(time.after(11, 11 + seconds, 10_000)).toBe(`about ${text} left`);
});
