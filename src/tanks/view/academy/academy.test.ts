import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { createStore, setMany } from 'idb-keyval';
import { expect, test } from 'vitest';
import { Storage } from '../../../storage/index.ts';
import { ruleset } from '../../testing/matches.ts';
import { Academy } from './academy.ts';
import { addressOf, linkTo } from './address.ts';

/** Another tab on the storage of this name. */
async function openTab(database, problems = []) {
  const academy = new Academy(ruleset, new Storage((problem) => problems.push(problem), database));
  await academy.refresh();
  return academy;
}

test('stars never go down, even when a stale tab does worse', async () => {
  const [one, other] = [await openTab('stars'), await openTab('stars')];
  await one.stars.add({ id: 'turning', score: 3 });
  await one.stars.add({ id: 'turning', score: 2 });
  await other.stars.add({ id: 'turning', score: 1 });
  await other.stars.add({ id: 'firing', score: 2 });
  const { stars } = await openTab('stars');
  expect([stars.of('turning'), stars.of('firing'), other.stars.of('turning')]).toEqual([3, 2, 3]);
});

test('two tabs keep each other’s programs, and catching up never undoes typing', async () => {
  const [one, other] = [await openTab('work'), await openTab('work')];
  await one.drafts.write({ id: 'turning', source: 'ROT_L', hints: 1 });
  await other.drafts.write({ id: 'firing', source: 'FIRE', hints: 0 });
  const catchingUp = one.refresh();
  void one.drafts.write({ id: 'turning', source: 'ROT_R', hints: 1 });
  await catchingUp;
  for (const { drafts } of [one, await openTab('work')])
    expect([drafts.of('turning').source, drafts.of('firing').source]).toEqual(['ROT_R', 'FIRE']);
});

test('where two tabs write in one lesson, the text that is replaced goes to the library', async () => {
  const [one, other] = [await openTab('same'), await openTab('same')];
  for (const source of ['ROT', 'ROT_L']) await one.drafts.write({ id: 'turning', source, hints: 0 });
  for (const source of ['FIR', 'FIRE']) await other.drafts.write({ id: 'turning', source, hints: 0 });
  const { drafts, library } = await openTab('same');
  expect(drafts.of('turning').source).toBe('FIRE');
  expect(library.saved.value).toMatchObject([{ name: 'turning (draft)', source: 'ROT_L' }]);
});

test('the course continues from where the student is, and then from what was skipped', async () => {
  const academy = await openTab('next');
  expect(academy.upNext.name).toBe('first-steps');
  await academy.drafts.write({ id: 'hunting', source: '', hints: 0 });
  const visited = [];
  for (let lesson = academy.upNext; lesson; lesson = academy.upNext) {
    visited.push(lesson.name);
    await academy.stars.add({ id: lesson.name, score: 1 });
  }
  expect(visited.slice(0, 3)).toEqual(['hunting', 'first-duel', 'first-steps']);
  expect(visited).toHaveLength(academy.lessons.length);
});

test('stored progress opens, and a damaged value costs only itself', async () => {
  const stored = JSON.parse(readFileSync('src/storage/fixtures/version-1.json', 'utf8'));
  stored['lesson-stars/firing'] = { version: 1, data: { id: 'firing', score: 99 } };
  await setMany(Object.entries(stored), createStore('stored', 'shelf'));
  const problems = [];
  const { stars, points, drafts } = await openTab('stored', problems);
  expect([stars.of('first-steps'), stars.of('firing'), points.of('sentry')]).toEqual([3, 0, 14]);
  expect(drafts.of('turning')).toMatchObject({ source: 'MOV_F\nROT_R ; here?\n', hints: 1 });
  expect(problems).toEqual([expect.stringContaining('damaged')]);
});

test('a rung that was beaten in six matches stays beaten, out of 18, until it is beaten in more', async () => {
  const stored = ['version-1', 'ladder-points-version-2'].flatMap((name) =>
    Object.entries(JSON.parse(readFileSync(`src/storage/fixtures/${name}.json`, 'utf8'))),
  );
  await setMany(stored, createStore('rungs', 'shelf'));
  const [academy, stale] = [await openTab('rungs'), await openTab('rungs')];
  const earlier = { id: 'sentry', score: 14, outOf: 18 };
  expect([academy.points.best('sentry'), academy.points.best('tracker').outOf]).toEqual([earlier, 72]);

  const later = { id: 'sentry', score: 13, outOf: 72 };
  await academy.points.add(later);
  await stale.points.add({ ...earlier, score: 18 });
  expect((await openTab('rungs')).points.best('sentry')).toEqual(later);
});

test.each([
  ['#/academy/', {}],
  ['#/academy?lesson=', {}],
  ['#/academy/maze/?from=mail', { page: 'maze' }],
  ['#/academy?lesson=maze', { page: 'maze' }],
  ['#/academy/ladder/sentry', { page: 'ladder', rung: 'sentry' }],
  ['#/academy/100%', { page: '100%' }],
  [linkTo('été/2?'), { page: 'été/2?' }],
])('%s is read', (hash, address) => {
  expect(addressOf(hash)).toEqual(address);
});
