import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { signal } from '@preact/signals';
import { expect, it, vi } from 'vitest';
import { CLASS, ONLY, Storage, unpack, withoutClass } from '../../../../storage/index.ts';
import { MELEE_ARENAS, RANKED_ARENAS } from '../../../index.ts';
import { emptyResults, MatchList, MatchRunner } from '../../../tournament/index.ts';
import { ruleset } from '../../../tournament/testing/classes.ts';
import { zipped } from '../../../tournament/testing/layouts.ts';
import { ClassStore } from './class-store.ts';
import { Classroom } from './classroom.ts';
import { MAX_KEPT_MATCHES, packResults, unpackResults } from './stored-results.ts';
import { playInWorkers } from './workers.ts';

vi.mock('../../../../ui/index.ts', () => ({}));
vi.mock('./workers.ts', async (original) => ({
  ...(await original()),
  playInWorkers: vi.fn(async (setup) => {
    const list = new MatchList(setup);
    const [all, results] = [{ from: 0, to: list.length }, list.emptyResults()];
    list.store(all, new MatchRunner(ruleset, setup).play(all), results);
    return results;
  }),
}));
vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('navigator', { language: 'en' });

const bot = (name) => readFileSync(`assets/programs/${name}.asm`, 'utf8');
const FILES = { 'ann.asm': bot('hunter'), 'bob.asm': bot('rover'), 'cy.asm': bot('spinner') };
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

let count = 0;
async function openTab(database = `results-${count++}`, version = 'one', rules = ruleset, mods = []) {
  const storage = new Storage(() => {}, database);
  const store = new ClassStore(storage);
  await store.load();
  const classroom = new Classroom(rules, mods, store, signal([]), version);
  await classroom.classEntries.start();
  return {
    ...{ database, storage, store, classroom },
    add: (files) => classroom.classEntries.add([new File([zipped(files)], 'class.zip')]),
    unknown: () => classroom.tournament.plan.value.unknown,
    shown: () => {
      const { standings, turns } = classroom.played.value?.tournament ?? {};
      return standings && { standings, turns };
    },
  };
}

async function playedTab(files = FILES, ...opening) {
  const tab = await openTab(...opening);
  tab.classroom.changeRules({ starts: 1 });
  await tab.add(files);
  await tab.classroom.play();
  return tab;
}

it.each([undefined, 3])(
  'a reload and another tab show the results with nothing played (melee: %s)',
  async (melee) => {
    const tab = await openTab();
    const other = await openTab(tab.database);
    tab.classroom.chooseKind(melee);
    expect(tab.classroom.rules.value.arenas).toEqual(melee ? MELEE_ARENAS : RANKED_ARENAS);
    await tab.add(FILES);
    await tab.classroom.play();
    expect(tab.shown().standings).toHaveLength(3);
    playInWorkers.mockClear();
    expect((await openTab(tab.database)).shown()).toEqual(tab.shown());
    await eventually(other.shown).toEqual(tab.shown());
    expect(playInWorkers).not.toHaveBeenCalled();
  },
);

it("after one file changes, a reload shows no results, and only that student's matches are played", async () => {
  const tab = await playedTab();
  const changed = { ...FILES, 'bob.asm': bot('hunter').replace('FIRE', 'NOP') };
  await tab.add(changed);
  expect(tab.classroom.tournament.isStale.value).toBe(true);
  const later = await openTab(tab.database);
  expect([later.shown(), later.unknown()]).toEqual([undefined, 12]);
  await later.classroom.play();
  expect(new MatchList(playInWorkers.mock.lastCall[0]).length).toBe(12);
  expect(later.shown()).toEqual((await playedTab(changed)).shown());
});

it('the results follow the removal of a student at once, and its undoing', async () => {
  const { classroom, shown } = await playedTab();
  const before = shown();
  const { 'ann.asm': _, ...rest } = FILES;
  classroom.classEntries.remove(classroom.entries.value[0]);
  await classroom.classEntries.settled();
  expect(shown()).toEqual((await playedTab(rest)).shown());
  classroom.classEntries.undoRemoval();
  await classroom.classEntries.settled();
  expect(shown()).toEqual(before);
});

it('they are not shown for another version, seed, number of starts or arena', async () => {
  const tab = await playedTab();
  expect((await openTab(tab.database, 'two')).shown()).toBeUndefined();
  const played = tab.store.current.value;
  for (const change of [{ seed: 1 }, { starts: undefined }, { arenas: RANKED_ARENAS.slice(1) }]) {
    await tab.store.change(() => ({ ...played, ...change }));
    expect((await openTab(tab.database)).shown()).toBeUndefined();
  }
  await tab.store.change(() => played);
  expect((await openTab(tab.database)).shown()).toEqual(tab.shown());
});

it('they are not shown once a mod is picked, or its text has changed', async () => {
  const { loadMods } = await import('../../../../mods/index.ts');
  const source =
    "export default (api) => ({ id: 'plain', version: '1', apiVersion: 1, requires: ['tanks'] });";
  const { tanks, failures } = await loadMods([{ name: 'plain', source }]);
  expect(failures).toEqual([]);
  const opening = (text) => ['modded', 'one', tanks, [{ name: 'plain', source: text }]];
  const tab = await playedTab(FILES, ...opening(source));
  await tab.store.change((old) => ({ ...old, mods: ['plain'] }));
  expect((await openTab(...opening(source))).shown()).toBeUndefined();
  await tab.classroom.play();
  expect((await openTab(...opening(source))).shown()).toEqual(tab.shown());
  expect((await openTab(...opening(`${source} `))).shown()).toBeUndefined();
});

it('they stay out of an export, and go with the class even if it is removed during play', async () => {
  const tab = await playedTab();
  const { contents } = await tab.storage.everything();
  expect(JSON.stringify([...contents])).toContain('"results"');
  expect([...withoutClass(contents)]).toEqual([]);

  tab.classroom.changeRules({ seed: 1 });
  const play = playInWorkers.getMockImplementation();
  playInWorkers.mockImplementationOnce((setup) => {
    tab.classroom.classEntries.clear();
    return play(setup);
  });
  await tab.classroom.play();
  await tab.store.load();
  expect(tab.shown()).toBeUndefined();
  expect(JSON.stringify([...(await tab.storage.everything()).contents])).not.toContain('"results"');
});

it.each([(results) => ({ ...results, bytes: results.bytes.slice(4) }), () => 'rubbish'])(
  'damaged results are dropped, and the class stays',
  async (damage) => {
    const { storage, store, database } = await playedTab();
    await storage.write(CLASS, ONLY, {
      ...store.current.value,
      results: damage(store.current.value.results),
    });
    const later = await openTab(database);
    expect([later.shown(), later.unknown()]).toEqual([undefined, 18]);
  },
);

it('the stored form opens as it was frozen, and has a limit', () => {
  const frozen = JSON.parse(readFileSync('src/storage/fixtures/version-3.json', 'utf8'))['class/current'];
  const { results } = unpackResults(unpack(CLASS, frozen).results);
  expect([[...results.winners], [...results.turns]]).toEqual([
    [1, 0],
    [17, 1000],
  ]);
  const known = (matches) => ({ terms: '', programs: [], results: emptyResults(matches) });
  expect(packResults(known(MAX_KEPT_MATCHES + 1))).toBeUndefined();
});

it('a class that the release stored gets the starts that its built-in arenas have gained', async () => {
  const { pairs: _, spawns: __, ...released } = MELEE_ARENAS[0];
  const own = { ...released, name: 'mine' };
  await new Storage(() => {}, 'old').write(CLASS, ONLY, { files: [], core: true, arenas: [released, own] });
  expect((await openTab('old')).classroom.rules.value.arenas).toEqual([MELEE_ARENAS[0], own]);
});

it("a teacher's copy of a ranked arena is played only if it was chosen", async () => {
  const [ranked] = RANKED_ARENAS;
  const { pairs: _, spawns: __, ...released } = ranked;
  const storage = new Storage(() => {}, 'copied');
  await storage.write(CLASS, ONLY, { files: [], core: true, arenas: [released] });
  const store = new ClassStore(storage);
  await store.load();
  const own = signal([{ id: 'copy', arena: released, savedAt: 1 }]);
  const classroom = new Classroom(ruleset, [], store, own);
  expect(classroom.rules.value.arenas).toEqual([ranked]);

  classroom.chooseArenas([released]);
  own.value = [...own.value];
  expect(classroom.rules.value.arenas).toEqual([released]);
});

it('there is no final between a resubmission and the next play', async () => {
  const { classroom, add } = await playedTab();
  const { finalProblem } = classroom.tournament;
  expect(finalProblem.value).toBeUndefined();
  await add({ ...FILES, 'bob.asm': 'FIRE' });
  expect(finalProblem.value).toMatch(/out of date/);
  await classroom.play();
  expect(finalProblem.value).toBeUndefined();
});

it('duels and melees each keep their own arenas and results, until the class goes', async () => {
  const { classroom, shown, add, database, store, storage } = await openTab();
  classroom.chooseArenas(RANKED_ARENAS.slice(1, 2));
  await add(FILES);
  await classroom.play();
  const duels = shown();
  classroom.chooseKind(3);
  expect(shown()).toBeUndefined();
  await classroom.play();
  const melees = shown();
  expect(melees).not.toEqual(duels);
  classroom.chooseKind(undefined);
  expect([shown(), classroom.rules.value.arenas]).toEqual([duels, RANKED_ARENAS.slice(1, 2)]);

  await store.load();
  const later = await openTab(database);
  later.classroom.chooseKind(3);
  expect(later.shown()).toEqual(melees);
  later.classroom.classEntries.clear();
  await later.store.load();
  expect(JSON.stringify([...(await storage.everything()).contents])).not.toContain('"results"');
});
