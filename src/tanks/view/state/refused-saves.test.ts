import 'fake-indexeddb/auto';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import {
  DEBUGGER,
  LADDER_POINTS,
  LESSON_STARS,
  Storage,
  TANK_MATCH,
  TANK_OPTIONS,
} from '../../../storage/index.ts';
import { BestScores } from '../academy/best-scores.ts';
import { LessonDrafts } from '../academy/lesson-drafts.ts';
import { ArenaLibrary } from '../arena-editor/arena-library.ts';
import { BLANK_ARENA } from '../arena-editor/painting.ts';
import { ProgramLibrary } from './program-library.ts';

let count = 0;
function tabs() {
  const database = `refused-${count++}`;
  return [0, 1, 2].map(() => new Storage(() => {}, database));
}

async function refused(work, methods = ['put', 'delete'], target = IDBObjectStore.prototype) {
  for (const method of methods)
    vi.spyOn(target, method).mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
  await work();
  vi.restoreAllMocks();
}

/** Lets the retry and all that follows from it happen. */
async function retry() {
  vi.advanceTimersByTime(2000);
  for (let task = 0; task < 200; task++) await new Promise(setImmediate);
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout'] }));
afterEach(() => void vi.useRealTimers());

describe.each([
  [
    'program',
    ProgramLibrary,
    (library, text, id) => library.put('mine', { source: text }, id),
    ({ name, source }) => `${name}: ${source}`,
  ],
  [
    'arena',
    ArenaLibrary,
    (library, description, id) => library.put({ ...BLANK_ARENA, name: 'mine', description }, id),
    ({ arena }) => `${arena.name}: ${arena.description}`,
  ],
])('a refused change to a saved %s', (_, Kind, put, describeItem) => {
  async function begin() {
    const [a, b, later] = tabs().map((storage) => new Kind(storage));
    const { id } = await put(a, 'first');
    await b.refresh();
    const listed = (library) => library.saved.value.map(describeItem).sort();
    return { a, b, id, listed, stored: () => later.refresh().then(() => listed(later)) };
  }

  it.each([
    ['the timer', retry],
    ['two refreshes at once', (a) => Promise.all([a.refresh(), a.refresh()])],
  ])("becomes one copy beside another tab's save, when %s tries it again", async (_, again) => {
    const { a, b, id, listed, stored } = await begin();
    await refused(() => put(a, 'A', id));
    await put(b, 'B', id);
    await again(a);
    await retry();
    expect(await stored()).toEqual(['mine (draft): A', 'mine: B']);
    expect(listed(a)).toEqual(await stored());
  });

  it("does not let the next save replace another tab's", async () => {
    const { a, b, id, stored } = await begin();
    await refused(() => put(a, 'A', id));
    await put(b, 'B', id);
    await put(a, 'A again', id);
    await retry();
    expect(await stored()).toEqual(['mine (draft): A again', 'mine: B']);
  });

  it("leaves another tab's save in storage while there is no room for the copy", async () => {
    const { a, b, id, stored } = await begin();
    await refused(() => put(a, 'A', id));
    await put(b, 'B', id);
    await refused(retry);
    expect(await stored()).toEqual(['mine: B']);
    await retry();
    expect(await stored()).toEqual(['mine (draft): A', 'mine: B']);
  });

  it('does not delete what another tab has saved since', async () => {
    const { a, b, id, listed, stored } = await begin();
    await refused(() => a.remove(id));
    await put(b, 'B', id);
    await retry();
    expect([await stored(), listed(a)]).toEqual([['mine: B'], ['mine: B']]);
  });

  it('is made as it was asked for if no other tab has saved', async () => {
    const { a, id, stored } = await begin();
    await refused(() => put(a, 'A', id), ['transaction'], IDBDatabase.prototype);
    await retry();
    expect(await stored()).toEqual(['mine: A']);
    await refused(() => a.remove(id));
    await retry();
    expect(await stored()).toEqual([]);
  });
});

describe.each([DEBUGGER, TANK_OPTIONS, TANK_MATCH])('the last change to $name wins', (format) => {
  const stored = async (storage) => (await storage.rawEntries(format)).map(([, { data }]) => data);

  it.each([
    ['write', (a) => a.write(format, 'x', 'A')],
    ['removal', (a) => a.remove(format, 'x')],
  ])('over a refused %s', async (_, change) => {
    const [a, b] = tabs();
    await refused(() => change(a));
    await b.write(format, 'x', 'B');
    await retry();
    expect([await stored(b), a.unstoredFormats]).toEqual([['B'], []]);
  });

  it('when it is the one that was refused', async () => {
    const [a, b] = tabs();
    await b.write(format, 'x', 'B');
    await refused(() => a.write(format, 'x', 'A'));
    await retry();
    expect(await stored(b)).toEqual(['A']);
  });
});

it.each([LESSON_STARS, LADDER_POINTS])("refused $name do not lower another tab's", async (format) => {
  const [a, b, later] = tabs().map((storage) => new BestScores(storage, format));
  const total = format === LADDER_POINTS && { outOf: 72 };
  await refused(() => a.add({ id: 'x', score: 1, ...total }));
  await b.add({ id: 'x', score: 3, ...total });
  await retry();
  await later.refresh();
  expect(later.of('x')).toBe(3);
});

it("a refused lesson draft puts another tab's in the library", async () => {
  const [a, b, later] = tabs();
  const write = (storage, source) =>
    new LessonDrafts(storage, new ProgramLibrary(storage)).write({ id: 'x', source, hints: 0 });
  await refused(() => write(a, 'A'));
  await write(b, 'B');
  await retry();
  const library = new ProgramLibrary(later);
  await library.refresh();
  expect(library.saved.value).toMatchObject([{ name: 'x (draft)', source: 'B' }]);
});
