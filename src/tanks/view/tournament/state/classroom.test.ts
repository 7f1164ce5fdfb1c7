import 'fake-indexeddb/auto';
import { afterEach, expect, it, vi } from 'vitest';
import { CLASS, ONLY, Storage } from '../../../../storage/index.ts';
import { RANKED_ARENAS } from '../../../index.ts';
import { ruleset } from '../../../tournament/testing/classes.ts';
import { zipped } from '../../../tournament/testing/layouts.ts';
import { ArenaLibrary } from '../../arena-editor/arena-library.ts';
import { BLANK_ARENA } from '../../arena-editor/painting.ts';
import { ClassStore } from './class-store.ts';
import { Classroom } from './classroom.ts';

vi.mock('../../../../ui/index.ts', () => ({}));
vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('navigator', { language: 'en' });
afterEach(() => vi.restoreAllMocks());

let count = 0;
async function openTab(database = `class-${count++}`) {
  const storage = new Storage(() => {}, database);
  const store = new ClassStore(storage);
  const arenas = new ArenaLibrary(storage);
  await Promise.all([store.load(), arenas.refresh()]);
  const classroom = new Classroom(ruleset, [], store, arenas.saved);
  const { classEntries } = classroom;
  await classEntries.start();
  const entries = async () => (await classEntries.settled()).forGrading;
  return {
    database,
    classroom,
    classEntries,
    arenas,
    store,
    entries,
    add: (name, contents) => classEntries.add([new File([contents], name)]),
    names: async () => (await entries()).map(({ name }) => name),
    remove: async (name) => classEntries.remove((await entries()).find((entry) => entry.name === name)),
    stored: async () => {
      await store.load();
      return storage.read(CLASS, ONLY, (stored) => stored);
    },
  };
}

const eventually = (read) => expect.poll(read, { timeout: 30_000 });

it("removing a student leaves the others as they were, and keeps none of that student's work", async () => {
  const tab = await openTab();
  const zip = zipped({ 'Ann/tank.asm': 'FIRE ; secret', 'Bob/tank.asm': 2, 'Bob/tank-old.asm': 3 });
  await tab.add('class.zip', zip);
  await tab.remove('Ann/tank');
  expect(await tab.names()).toEqual(['Bob/tank']);
  expect(JSON.stringify(await tab.stored())).not.toContain('secret');
  expect(await (await openTab(tab.database)).names()).toEqual(['Bob/tank']);

  await tab.remove('Bob/tank');
  expect(await tab.stored()).toBeUndefined();
  tab.classEntries.undoRemoval();
  expect(await tab.names()).toEqual(['Bob/tank']);
  await tab.add('class.zip', zip);
  expect(await tab.names()).toEqual(['Ann/tank', 'Bob/tank']);
});

it('two files with one path in a class that the release stored are two students, removed one at a time', async () => {
  const files = ['FIRE', 'NOP'].map((bytes) => ({ path: ['tank.asm'], bytes }));
  await new Storage(() => {}, 'released').write(CLASS, ONLY, { files, core: false, arenas: RANKED_ARENAS });
  const tab = await openTab('released');
  const sources = async () => (await tab.entries()).map(({ source }) => source);
  expect(await sources()).toEqual(['FIRE', 'NOP']);
  await tab.remove('tank');
  expect(await sources()).toEqual(['NOP']);
  tab.classEntries.undoRemoval();
  expect(await sources()).toEqual(['FIRE', 'NOP']);
});

it("Undo goes with another tab's Remove all, and stores nothing if it is pressed too late", async () => {
  const tab = await openTab();
  await tab.add('class.zip', zipped({ 'ann.asm': 1, 'bob.asm': 2 }));
  await tab.remove('ann');
  await tab.stored();
  const { undo } = tab.classEntries.removed.value;
  (await openTab(tab.database)).classEntries.clear();
  await eventually(() => tab.classEntries.removed.value).toBeUndefined();
  await tab.store.change(undo);
  expect(await tab.stored()).toBeUndefined();
});

it('changes that storage refused are made later to what another tab has stored, and that tab follows', async () => {
  const tab = await openTab();
  const other = await openTab(tab.database);
  await tab.add('ann.asm', 'FIRE');
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await tab.add('bob.asm', 'FIRE');
  await tab.add('mistake.asm', 'FIRE');
  await tab.remove('mistake');
  await tab.stored();
  vi.restoreAllMocks();
  await other.add('cy.asm', 'FIRE');
  for (const each of [other, tab]) await eventually(each.names).toEqual(['ann', 'bob', 'cy']);
});

it("a chosen arena of one's own follows each save, even one made while the screen was closed", async () => {
  const tab = await openTab();
  const walled = (row) => ({
    ...BLANK_ARENA,
    name: 'mine',
    rows: BLANK_ARENA.rows.with(0, row.padEnd(BLANK_ARENA.rows[0].length, '.')),
  });
  const chosen = ({ classroom }) => classroom.rules.value.arenas;
  const { id, arena } = await tab.arenas.put(walled('#'));
  tab.classroom.chooseArenas([RANKED_ARENAS[0], arena]);
  await tab.arenas.put(walled('##'), id);
  expect(chosen(tab)).toEqual([RANKED_ARENAS[0], walled('##')]);
  await tab.stored();

  await new ArenaLibrary(new Storage(() => {}, tab.database)).put({ ...walled('###'), name: 'renamed' }, id);
  const later = await openTab(tab.database);
  await later.arenas.remove(id);
  expect(chosen(later)).toEqual([RANKED_ARENAS[0], { ...walled('###'), name: 'renamed' }]);
});
