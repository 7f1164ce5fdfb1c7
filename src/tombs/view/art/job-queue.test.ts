import { expect, test } from 'vitest';
import { finish, JobQueue } from './job-queue.ts';

function* slowly(value, slices = 3) {
  for (let slice = 1; slice < slices; slice++) yield;
  return value;
}

test('an order is made a slice at a time, and only once', () => {
  const jobQueue = new JobQueue();
  const cache = jobQueue.cache('pots', 2);
  const asked = [0, 1, 2, 3].map(() => {
    const pot = cache('jug', () => slowly('a jug'));
    jobQueue.work(() => false);
    return pot;
  });
  expect(asked).toEqual([undefined, undefined, undefined, 'a jug']);
  expect([jobQueue.finished, jobQueue.isBusy]).toEqual([1, false]);
});

test('a full shelf drops what has gone unused for longest', () => {
  const jobQueue = new JobQueue();
  const cache = jobQueue.cache('pots', 2);
  const ask = (key) => cache(key, () => slowly(key));
  for (const key of ['jug', 'urn', 'jug', 'cup']) {
    ask(key);
    jobQueue.work(() => true);
  }
  expect(['jug', 'urn', 'cup'].map(ask)).toEqual(['jug', undefined, 'cup']);
});

test('a job can be finished at once', () => {
  expect(finish(slowly('an urn'))).toBe('an urn');
});
