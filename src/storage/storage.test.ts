import 'fake-indexeddb/auto';
import { createStore, entries, set } from 'idb-keyval';
import * as v from 'valibot';
import { afterEach, expect, it, vi } from 'vitest';
import { Storage } from './index.ts';

const NOTE = { name: 'note', title: 'a note', schema: v.object({ text: v.string() }), migrations: [] };
const same = (data) => data;

let count = 0;
function newStorage() {
  const database = `shelf-${count++}`;
  const problems = [];
  return {
    storage: new Storage((problem) => problems.push(problem), database),
    raw: createStore(database, 'shelf'),
    problems,
  };
}

afterEach(() => vi.restoreAllMocks());

it('keeps each value under its format and id, with a version', async () => {
  const { storage, raw } = newStorage();
  await storage.write(NOTE, 'a', { text: 'one' });
  await storage.write(NOTE, 'b', { text: 'two' });
  await storage.write({ ...NOTE, name: 'notebook' }, 'c', { text: 'other' });
  await storage.remove(NOTE, 'b');
  expect(await storage.readAll(NOTE)).toEqual([{ text: 'one' }]);
  expect(await storage.read(NOTE, 'b', same)).toBeUndefined();
  expect((await entries(raw))[0]).toEqual(['note/a', { version: 1, data: { text: 'one' } }]);
});

it('runs just the migrations that a value still needs', async () => {
  const { storage, raw } = newStorage();
  const third = { ...NOTE, migrations: [(words) => ({ words }), ({ words }) => ({ text: words.join(' ') })] };
  await set('note/1', { version: 1, data: ['very', 'old'] }, raw);
  await set('note/2', { version: 2, data: { words: ['old'] } }, raw);
  await storage.write(third, '3', { text: 'new' });
  expect(await storage.readAll(third)).toEqual([{ text: 'very old' }, { text: 'old' }, { text: 'new' }]);
});

it.each([
  ['has no version', 'text', same],
  ['has the wrong shape', { version: 1, data: { text: 4 } }, same],
  ['the game cannot use', { version: 1, data: { text: '{' } }, ({ text }) => JSON.parse(text)],
])('sets aside a value that %s', async (_, stored, revive) => {
  const { storage, raw, problems } = newStorage();
  await set('note/a', stored, raw);
  expect(await storage.read(NOTE, 'a', revive)).toBeUndefined();
  expect(await storage.write(NOTE, 'a', { text: 'fresh' })).toBe(true);
  expect(problems).toEqual([expect.stringContaining('a note, because it is damaged')]);
  expect((await entries(raw))[0]).toEqual([expect.stringMatching(/^damaged\/note\/a\//), stored]);
});

it('never writes over what a newer version stored', async () => {
  const { storage, raw, problems } = newStorage();
  await set('note/a', { version: 2, data: 'future' }, raw);
  expect(await storage.read(NOTE, 'a', same)).toBeUndefined();
  expect([await storage.write(NOTE, 'a', { text: '' }), await storage.remove(NOTE, 'a')]).toEqual([
    false,
    false,
  ]);
  expect(await entries(raw)).toEqual([['note/a', { version: 2, data: 'future' }]]);
  expect(problems).toEqual([expect.stringContaining('newer version')]);
});

it('reports a write that fails', async () => {
  const { storage, problems } = newStorage();
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  expect(await storage.write(NOTE, 'a', { text: '' })).toBe(false);
  expect(problems).toEqual([expect.stringContaining('storage is full')]);
});

it('reads back what it could not write, exports it, and lets go of it once it is stored', async () => {
  const { storage } = newStorage();
  await storage.write(NOTE, 'a', { text: 'old' });
  await storage.write(NOTE, 'b', { text: 'doomed' });
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('', 'UnknownError');
  });
  await Promise.all([storage.write(NOTE, 'c', { text: 'new' }), storage.remove(NOTE, 'b')]);
  expect(await storage.readAll(NOTE)).toEqual([{ text: 'new' }]);
  expect(await storage.everything()).toEqual({
    contents: new Map([['note/c', { version: 1, data: { text: 'new' } }]]),
    isWhole: false,
  });
  vi.restoreAllMocks();
  expect([await storage.idsOf(NOTE), await storage.read(NOTE, 'c', same)]).toEqual([
    ['a', 'c'],
    { text: 'new' },
  ]);
  await storage.write(NOTE, 'c', { text: 'newer' });
  expect(await storage.read(NOTE, 'c', same)).toEqual({ text: 'newer' });
});

it('puts back what a tab with a newer version wrote after this one had read', async () => {
  const { storage, raw, problems } = newStorage();
  await storage.write(NOTE, 'a', { text: 'mine' });
  await set('note/a', { version: 2, data: 'future' }, raw);
  expect(await storage.write(NOTE, 'a', { text: 'mine again' })).toBe(false);
  expect(await entries(raw)).toEqual([['note/a', { version: 2, data: 'future' }]]);
  expect(problems).toEqual([expect.stringContaining('newer version')]);
});

const fillStorage = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });

it('stores what was refused once there is room, and never over a later write', async () => {
  const { storage, raw } = newStorage();
  fillStorage();
  await Promise.all([
    storage.write(NOTE, 'a', { text: 'refused' }),
    storage.write(NOTE, 'b', { text: 'waiting' }),
  ]);
  vi.restoreAllMocks();
  await storage.write(NOTE, 'a', { text: 'later' });
  expect(storage.unstoredFormats).toEqual([NOTE]);
  await expect.poll(() => storage.unstoredFormats, { timeout: 30_000 }).toEqual([]);
  expect((await entries(raw)).map(([, { data }]) => data.text)).toEqual(['later', 'waiting']);
});

it("updates from two tabs at once keep each other's changes", async () => {
  const tabs = ['a', 'b'].map(() => new Storage(() => {}, 'two-tabs'));
  const append = (letter) => (old) => ({ text: (old?.text ?? '') + letter });
  await Promise.all([...'abcd'].map((letter, i) => tabs[i % 2].update(NOTE, 'n', append(letter))));
  expect([...(await tabs[0].read(NOTE, 'n', same)).text].sort().join('')).toBe('abcd');
});

it('an update that does not fit leaves the stored value, and goes on in memory', async () => {
  const { storage, raw } = newStorage();
  await storage.write(NOTE, 'a', { text: 'old' });
  fillStorage();
  const grow = ({ text }) => ({ text: `${text}+` });
  await storage.update(NOTE, 'a', grow);
  expect(await storage.update(NOTE, 'a', grow)).toEqual({ text: 'old++' });
  expect(await entries(raw)).toEqual([['note/a', { version: 1, data: { text: 'old' } }]]);
});

it('a refused swap still hands over what it replaces, once, however many follow it', async () => {
  const [mine, theirs] = ['a', 'b'].map(() => new Storage(() => {}, 'refused-swap'));
  const replaced = [];
  fillStorage();
  for (const text of ['first', 'second'])
    await mine.swap(NOTE, 'n', { text }, (old) => replaced.push([text, old.text]));
  vi.restoreAllMocks();
  await theirs.write(NOTE, 'n', { text: 'theirs' });
  await expect.poll(() => replaced, { timeout: 30_000 }).toEqual([['first', 'theirs']]);
  expect(await theirs.read(NOTE, 'n', same)).toEqual({ text: 'second' });
});

it('an update starts afresh from a damaged value, and leaves a newer one', async () => {
  const { storage, raw, problems } = newStorage();
  await set('note/a', 'damaged', raw);
  await set('note/b', { version: 2, data: 'future' }, raw);
  const grow = (old) => ({ text: `${old?.text ?? ''}+` });
  for (const id of ['a', 'b']) await storage.update(NOTE, id, grow);
  expect((await entries(raw)).map(([, value]) => value.data ?? value)).toEqual([
    'damaged',
    { text: '+' },
    'future',
  ]);
  expect([...new Set(problems)]).toEqual([
    expect.stringContaining('damaged'),
    expect.stringContaining('newer'),
  ]);
});
