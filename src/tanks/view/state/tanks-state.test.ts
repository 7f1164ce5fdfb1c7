import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { createStore, setMany } from 'idb-keyval';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { SETTINGS, Storage } from '../../../storage/index.ts';
import { SP } from '../../../vm/index.ts';
import { ARENAS, BOTS } from '../../index.ts';
import { afterTurn } from '../../recording/index.ts';
import { ruleset } from '../../testing/matches.ts';
import { draftDataOf } from './draft.ts';
import { DEFAULT_OPTIONS } from './match-options.ts';
import { TanksState } from './tanks-state.ts';

const EXAMPLE = draftDataOf(ruleset.content(BOTS)[0]);

let count = 0;
/** Each call of `open` is a new page on the same storage. */
function newBrowser() {
  const database = `tanks-${count++}`;
  const problems = [];
  const storage = () => new Storage((problem) => problems.push(problem), database);
  return { database, problems, storage, open: () => TanksState.open(ruleset, storage(), DEFAULT_OPTIONS) };
}

const namesAndSources = ({ library }) =>
  library.saved.value.map(({ name, source }) => `${name}: ${source}`).sort();

const endOf = ({ playback }) => playback.recording.value.frameAt(afterTurn(100_000));

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe('opening a program', () => {
  it('keeps unsaved work in the library, each piece under its own name', async () => {
    const { open } = newBrowser();
    const { blue } = (await open()).drafts;
    for (const source of ['FIRE', 'NOP', 'NOP', ' \n']) {
      await blue.open(EXAMPLE);
      blue.edit(source);
    }
    await blue.open(EXAMPLE);
    expect(namesAndSources(await open())).toEqual(['spinner (draft) 2: NOP', 'spinner (draft): FIRE']);
  });

  it('leaves the saved version of a program as it was saved', async () => {
    const state = await newBrowser().open();
    state.drafts.red.edit('FIRE');
    await state.drafts.red.saveAs('mine');
    state.drafts.red.edit('FIRE\nNOP');
    await state.drafts.red.open(EXAMPLE);
    expect(namesAndSources(state)).toEqual(['mine (draft): FIRE\nNOP', 'mine: FIRE']);
  });

  it('keeps work whose library copy another tab has deleted', async () => {
    const { open } = newBrowser();
    const first = await open();
    first.drafts.blue.edit('FIRE');
    await first.drafts.blue.saveAs('mine');
    const second = await open();
    await second.library.remove(second.library.byName('MINE').id);
    await first.drafts.blue.open(EXAMPLE);
    expect(namesAndSources(await open())).toEqual(['mine (draft): FIRE']);
  });

  it.each([
    ['unsaved', 'stalker (draft)'],
    ['saved', 'mine'],
  ])('loses no %s work while storage refuses programs, and catches up afterwards', async (work, name) => {
    const { open } = newBrowser();
    const state = await open();
    const { blue } = state.drafts;
    blue.edit('FIRE');
    const { put } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
      if (key.startsWith('program/')) throw new DOMException('', 'QuotaExceededError');
      return put.call(this, value, key);
    });
    if (work === 'saved') expect(state.library.isUnstored((await blue.saveAs('mine')).id)).toBe(true);
    await blue.open(EXAMPLE);
    expect((await open()).drafts.blue.source.value).toBe('FIRE');

    vi.restoreAllMocks();
    blue.edit('NOP');
    await vi.waitFor(async () => expect((await open()).drafts.blue.source.value).toBe('NOP'));
    expect(namesAndSources(await open())).toEqual([`${name}: FIRE`]);
  });

  it('keeps what another tab was writing', async () => {
    const { open } = newBrowser();
    const [first, second] = [await open(), await open()];
    first.drafts.blue.edit('FIR');
    first.drafts.blue.edit('FIRE');
    await second.drafts.blue.open(EXAMPLE);
    await vi.waitFor(async () => expect(namesAndSources(await open())).toEqual(['stalker (draft): FIRE']));
  });
});

it('does not let Save replace a version that was saved from elsewhere', async () => {
  const { drafts, library } = await newBrowser().open();
  await drafts.blue.saveAs('mine');
  await drafts.red.open(draftDataOf(library.byName('mine')));
  expect(drafts.red.original()?.name).toBe('mine');
  drafts.blue.edit('FIRE');
  await drafts.blue.saveAs('mine');
  expect([drafts.blue.original()?.source, drafts.red.original()]).toEqual(['FIRE', undefined]);
});

it('saves over the program that was opened, and not over another of the same name', async () => {
  const { open } = newBrowser();
  const [first, second] = [await open(), await open()];
  first.drafts.blue.edit('FIRE');
  await first.drafts.blue.saveAs('mine');
  await second.library.put('mine', { source: 'ROT_L' });
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 1000);
  await second.library.put('mine', { source: 'ROT_R' }, second.library.byName('mine').id);
  first.drafts.blue.edit('NOP');
  await first.drafts.blue.save();
  expect(namesAndSources(await open())).toEqual(['mine: NOP', 'mine: ROT_R']);
});

it('keeps the first program when it is saved again under another name', async () => {
  const state = await newBrowser().open();
  const { blue } = state.drafts;
  blue.edit('FIRE');
  await blue.saveAs('one');
  blue.edit('NOP');
  await blue.saveAs('two');
  blue.edit('ROT_L');
  await blue.save();
  expect(namesAndSources(state)).toEqual(['one: FIRE', 'two: ROT_L']);
});

it('knows whose program is being worked on, and does not guess between two', async () => {
  const { open } = newBrowser();
  const state = await open();
  state.drafts.red.edit('FIRE');
  state.drafts.blue.setBreakpoints([{ line: 1, condition: '' }]);
  state.ready();
  state.playback.step();
  expect([state.sideAtWork(), (await open()).sideAtWork()]).toEqual(['red', 'red']);
  state.drafts.blue.edit('NOP');
  expect([state.sideAtWork(), (await open()).sideAtWork()]).toEqual(['blue', undefined]);
});

describe('a match', () => {
  it('is shared as it is on the field, whatever has been edited or opened since', async () => {
    const { open } = newBrowser();
    const state = await open();
    state.drafts.red.edit('a: FIRE\nJMP a');
    const planned = state.duel();
    expect(planned.sources.red.source).toBe('a: FIRE\nJMP a');
    state.ready();
    state.playback.step();
    state.drafts.red.edit('FIER');
    await state.drafts.blue.open(EXAMPLE);
    expect([state.duel(), (await open()).duel()]).toEqual([planned, planned]);
    state.reset();
    expect(state.duel()).toMatchObject({ names: { blue: 'spinner' }, sources: { red: { source: 'FIER' } } });
  });

  it('comes back under its own options, where another tab has changed them', async () => {
    const { open } = newBrowser();
    const [first, second] = [await open(), await open()];
    second.changeOptions({ seed: 9, arena: ruleset.content(ARENAS)[2] });
    first.ready();
    first.playback.step();
    expect((await open()).options.value).toMatchObject({ seed: 0, arena: { name: 'courtyard' } });
  });

  it('comes back paused, with its console, and ends as it would have', async () => {
    const { open } = newBrowser();
    const first = await open();
    first.ready();
    for (let turn = 0; turn < 30; turn++) first.playback.step();
    const second = await open();
    expect(second.playback.pace.value).toBe('paused');
    expect(second.resumable.value).toBe(true);
    expect(second.playback.shown.value.frame).toEqual(first.playback.shown.value.frame);
    expect(endOf(second)).toEqual(endOf(first));
  });

  it('starts again with the new code after an edit, but not with code that has errors', async () => {
    const state = await newBrowser().open();
    state.ready();
    state.playback.step();
    state.drafts.red.edit('FIER');
    expect([state.ready(), state.playback.shown.value.frame.turn]).toEqual(['red', 1]);
    state.drafts.red.edit('FIRE');
    expect([state.ready(), state.playback.shown.value.frame.turn]).toEqual([undefined, 0]);
  });

  it('plays a turn every 500 ms, scaled by the speed, and keeps no timer when paused', async () => {
    const state = await newBrowser().open();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    const turnAfter = (ms) => vi.advanceTimersByTime(ms) && state.playback.shown.value.frame.turn;
    state.ready();
    state.playback.play('running');
    expect([turnAfter(499), turnAfter(1)]).toEqual([1, 2]);
    state.changeOptions({ speed: 4 });
    expect(turnAfter(1000)).toBe(7);
    state.playback.pause();
    expect(vi.getTimerCount()).toBe(0);
  });
});

it.each(readdirSync('src/storage/fixtures').filter((name) => !name.startsWith('ladder')))(
  'opens all that was stored in %s',
  async (fixture) => {
    const { database, open, storage, problems } = newBrowser();
    await setMany(
      Object.entries(JSON.parse(readFileSync(`src/storage/fixtures/${fixture}`, 'utf8'))),
      createStore(database, 'shelf'),
    );
    const state = await open();
    expect(await storage().read(SETTINGS, 'current', (settings) => settings)).toEqual({
      sound: true,
      motion: 'reduced',
      spellNames: 'english',
      keys: {},
    });
    expect(problems).toEqual([]);
    expect(state.drafts.blue.data.value).toMatchObject({
      name: 'Zoë’s tank',
      from: { id: state.library.saved.value[0].id },
    });
    expect(state.options.value).toMatchObject({
      arena: { name: 'pit' },
      seed: 7,
      turnLimit: 300,
      speed: 2,
      camera: 'red',
    });

    const saved = state.playback.shown.value.frame;
    const end = endOf(state);
    expect([saved.turn, saved.board.bullets.length > 0, saved.cpus[0].registers[SP]]).toEqual([
      9,
      true,
      4095,
    ]);
    // A match begun now from the same programs is the measure of what the saved one should do.
    state.reset();
    state.ready();
    // The arena has gained spawns since, which the saved match does without.
    const { spec, ...fresh } = endOf(state);
    expect(end).toEqual({ ...fresh, spec: { ...spec, arena: { ...spec.arena, spawns: undefined } } });
  },
);
