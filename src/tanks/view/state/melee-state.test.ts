import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { createStore, setMany } from 'idb-keyval';
import { describe, expect, it } from 'vitest';
import { Storage } from '../../../storage/index.ts';
import {
  ARENAS,
  arenasByPair,
  DEFAULT_ARENA,
  DEFAULT_MELEE_ARENA,
  RANKED_ARENAS,
  toArena,
} from '../../index.ts';
import { afterTurn, withSteps } from '../../recording/index.ts';
import { makeLink, readLink } from '../../sharing/index.ts';
import { ruleset } from '../../testing/matches.ts';
import { describeField } from './commentary.ts';
import { checkTanksValue } from './index.ts';
import { inTwoTeams } from './lineup.ts';
import { DEFAULT_OPTIONS } from './match-options.ts';
import { MeleeState } from './melee-state.ts';
import { describePlaces } from './places.ts';
import { TanksState } from './tanks-state.ts';

let count = 0;
/** Each call of `melee` or `duel` is a new page on the same storage. */
function newBrowser() {
  const database = `melee-${count++}`;
  const problems = [];
  const storage = () => new Storage((problem) => problems.push(problem), database);
  return {
    database,
    problems,
    melee: () => MeleeState.open(ruleset, storage()),
    duel: () => TanksState.open(ruleset, storage(), DEFAULT_OPTIONS),
  };
}

const stored = () => new Promise((done) => setTimeout(done, 50));
const program = (name, source) => ({ name, source, from: null });
const sourcesOf = (state) => state.tankDrafts.value.map(({ source }) => source.value);
const teamsOf = (state) => state.lineup.value.map(({ team }) => team);
const libraryOf = ({ library }) => library.saved.value.map(({ source }) => source).sort();
const frameOf = ({ playback }) => playback.shown.value.frame;

/** Blue faces its teammate Green and then Red, all in one row. Yellow is out of the way. */
const ROW = toArena({
  name: 'row',
  rows: Array.from({ length: 24 }, () => `${'.'.repeat(20)}#${'.'.repeat(19)}`),
  spawns: [
    [2, 5],
    [6, 5],
    [4, 5],
    [2, 9],
  ].map(([x, y]) => ({ x, y, facing: 'E' })),
});
const [TURRET, IDLE] = ['a: FIRE\nJMP a', 'a: SET R0, 1\nSPOT R1, R2\nJMP a'];
const SHOOTING = {
  names: ['turret', 'idle', 'idle', 'idle'],
  sources: [TURRET, IDLE, IDLE, IDLE].map((source) => ({ source })),
  teams: [0, 1, 0, 2],
  arena: ROW,
  seed: 7,
  turnLimit: 20,
  core: false,
};

describe('the line-up', () => {
  it('holds two to eight tanks, and keeps two teams level as it grows', async () => {
    const state = await newBrowser().melee();
    state.changeOptions({ tanks: inTwoTeams(state.lineup.value) });
    for (let i = 0; i < 6; i++) state.addTank();
    expect(teamsOf(state)).toEqual([0, 1, 0, 1, 0, 1, 0, 1]);
    expect(frameOf(state).board.tanks.map(({ team }) => team)).toEqual(teamsOf(state));
    expect(state.whyNotAdd()).toBe('A melee has at most 8 tanks.');

    for (const tank of [7, 6, 5, 4, 3, 1, 0]) await state.removeTank(tank);
    expect(teamsOf(state)).toEqual([0, 1]);
    state.setTeam(1, 0);
    expect(teamsOf(state)).toEqual([0, 1]);
  });

  it('never has more tanks than its arena has spawns', async () => {
    const state = await newBrowser().melee();
    expect(state.whyNot({ arena: RANKED_ARENAS[0] })).toContain('has no spawns, and this melee needs 4');
    state.changeOptions({ arena: RANKED_ARENAS[0] });
    expect(state.options.value.arena).toBe(DEFAULT_MELEE_ARENA);
    state.changeOptions({ arena: ROW });
    state.addTank();
    expect(teamsOf(state)).toHaveLength(4);
    expect(state.whyNotAdd()).toContain('only 4 spawns');
  });

  it('changes a shared program once for all, and a copy alone', async () => {
    const state = await newBrowser().melee();
    state.changeOptions({ tanks: inTwoTeams(state.lineup.value) });
    await state.give(0, program('ours', 'FIRE'));
    await state.shareWithTeam(0);
    state.addTank();
    await state.copy(1, 0);
    await state.give(3, program('other', 'NOP'));
    state.tankDrafts.value[2].edit('MOV_F');
    expect(sourcesOf(state)).toEqual(['MOV_F', 'FIRE', 'MOV_F', 'NOP', 'MOV_F']);

    await Promise.all([state.give(2, program('a', 'ROT_L')), state.give(4, program('b', 'ROT_R'))]);
    expect(sourcesOf(state)).toEqual(['MOV_F', 'FIRE', 'ROT_L', 'NOP', 'ROT_R']);
  });

  it('puts unsaved work in the library when its last tank leaves it', async () => {
    const state = await newBrowser().melee();
    for (const [tank, source] of ['FIRE', 'NOP', 'MOV_F', 'MOV_B'].entries())
      state.tankDrafts.value[tank].edit(source);
    await state.share(1, 0);
    await state.removeTank(0);
    expect(libraryOf(state)).toEqual(['NOP']);
    await state.removeTank(1);
    expect(sourcesOf(state)).toEqual(['FIRE', 'MOV_B']);
    await state.take(SHOOTING);
    expect(libraryOf(state)).toEqual(['FIRE', 'MOV_B', 'MOV_F', 'NOP']);
  });

  it('names the tank whose program has an error', async () => {
    const state = await newBrowser().melee();
    state.tankDrafts.value[3].edit('FRIE');
    expect(state.ready()).toBe('yellow');
  });
});

describe('the scores', () => {
  it('follow the match both ways, and count no hit on a teammate', async () => {
    const state = await newBrowser().melee();
    await state.take(SHOOTING);
    state.ready();
    const at = (turn) => {
      state.playback.seek(afterTurn(turn));
      return frameOf(state);
    };
    const [start, early, end] = [0, 4, 20].map(at);
    expect(early.scores).toEqual(
      [undefined, undefined, 3, undefined].map((fellIn) => ({ place: 1, hits: 0, fellIn })),
    );
    expect(end.scores).toEqual([
      { place: 1, hits: 3 },
      { place: 3, hits: 0, fellIn: 9 },
      { place: 1, hits: 0, fellIn: 3 },
      { place: 1, hits: 0 },
    ]);
    expect(describePlaces(end)).toEqual([
      '1st: Team A (Blue, Green).',
      '1st: Team C (Yellow).',
      '3rd: Team B (Red).',
    ]);
    expect(describeField(end, state.playback.wording)).toContain(
      'Green, of team A, was destroyed in turn 3.',
    );
    expect(at(6).scores[0].hits).toBe(1);
    expect(at(0).scores).toEqual(start.scores);
  });

  it('come with an event for what SPOT saw', async () => {
    const state = await newBrowser().melee();
    await state.take(SHOOTING);
    state.ready();
    state.playback.seek(afterTurn(5));
    expect(frameOf(state).events.filter(({ type }) => type === 'spotted')).toMatchObject([
      { tank: 1, from: { x: 6, y: 5 }, distance: 2, facing: 0 },
      { tank: 3, distance: 0 },
    ]);
  });
});

describe('storage', () => {
  it('brings back the line-up and the place, and leaves the duel as it was', async () => {
    const { melee, duel, problems } = newBrowser();
    const [first, firstDuel] = [await melee(), await duel()];
    firstDuel.drafts.blue.edit('ROT_L');
    await first.take(SHOOTING);
    first.ready();
    const place = withSteps(afterTurn(5), 3, 1);
    first.playback.seek(place);
    first.flush();
    await stored();

    const [second, secondDuel] = [await melee(), await duel()];
    expect(second.melee()).toEqual(SHOOTING);
    expect(second.sharersOf(1)).toEqual([2, 3]);
    expect(second.playback.place).toEqual(place);
    expect(second.resumable.value).toBe(true);
    expect(secondDuel.duel()).toEqual(firstDuel.duel());
    expect(problems).toEqual([]);
  });

  it("loses no work to another tab's line-up or text", async () => {
    const { melee } = newBrowser();
    const [one, two] = [await melee(), await melee()];
    one.addTank();
    one.tankDrafts.value[4].edit('MOV_B');
    one.tankDrafts.value[0].edit('FIRE');
    await stored();
    two.tankDrafts.value[0].edit('NOP');
    two.ready();
    two.playback.step();
    await stored();

    const three = await melee();
    expect(three.melee()).toEqual(two.melee());
    expect(libraryOf(three)).toEqual(['FIRE', 'MOV_B']);
  });

  const FIXTURE = () => JSON.parse(readFileSync('src/storage/fixtures/melee-version-1.json', 'utf8'));

  it('opens its frozen fixture', async () => {
    const { melee, database, problems } = newBrowser();
    await setMany(Object.entries(FIXTURE()), createStore(database, 'shelf'));
    const state = await melee();
    expect([state.melee(), state.playback.place.turn, problems]).toEqual([SHOOTING, 5, []]);
  });

  it.each(['melee-options/current', 'melee-match/current'])(
    'refuses to import a %s that cannot be played',
    (key) => {
      const contents = new Map(Object.entries(FIXTURE()));
      checkTanksValue(key, contents);
      contents.get(key).data.arena.spawns.pop();
      expect(() => checkTanksValue(key, contents)).toThrow('only 3 spawns');
    },
  );
});

describe("a duel's start pair", () => {
  const arena = ruleset.content(ARENAS).find(({ pairs }) => pairs);

  it('is played, stored and shared', async () => {
    const { duel } = newBrowser();
    const first = await duel();
    first.changeOptions({ arena, pair: 3 });
    expect(frameOf(first).board.tanks).toMatchObject([arena.pairs[1].blue, arena.pairs[1].red]);
    first.ready();
    first.playback.step();
    await stored();

    const second = await duel();
    expect(second.options.value).toMatchObject({ arena, pair: 3 });
    expect(second.resumable.value).toBe(true);
    const link = makeLink(ruleset, { kind: 'match', duel: second.duel() }, '');
    expect(readLink(ruleset, link).duel.arena).toEqual(arenasByPair(arena)[2]);
    second.changeOptions({ arena: DEFAULT_ARENA });
    expect(second.options.value.pair).toBeUndefined();
  });

  it('can be chosen on an arena that was stored before it had pairs', async () => {
    const { duel } = newBrowser();
    (await duel()).changeOptions({ arena: toArena({ ...arena, pairs: undefined }) });
    await stored();
    expect((await duel()).options.value.arena).toEqual(arena);
  });
});
