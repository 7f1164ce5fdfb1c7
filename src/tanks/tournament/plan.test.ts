import { describe, expect, it } from 'vitest';
import { BOTS, MELEE_ARENAS, RANKED_ARENAS, toArena } from '../index.ts';
import { MatchList, MatchRunner, Plan, setupOf, tournamentProblem } from './index.ts';
import { classOf, playOut, ruleset } from './testing/classes.ts';

const bot = (wanted) => ruleset.content(BOTS).find(({ name }) => name === wanted).source;
const [hunter, rover, spinner] = ['hunter', 'rover', 'spinner'].map(bot);
const FILES = { ann: hunter, bob: rover, cy: spinner, di: `ROT_L\n${hunter}` };

const open = { name: 'two starts', rows: Array(24).fill('.'.repeat(40)) };
const near = { blue: { x: 3, y: 3, facing: 'E' }, red: { x: 9, y: 3, facing: 'N' } };
const arenas = [toArena({ ...open, pairs: [near] })];
const lineupOf = async (files, more) => ({ entrants: await classOf(files), arenas, core: false, ...more });

function playedInFull(lineup) {
  const setup = setupOf(lineup);
  return new MatchRunner(ruleset, setup).play({ from: 0, to: new MatchList(setup).total });
}

const first = playOut(await lineupOf(FILES), { rules: 'one' });
const earlier = { rules: 'one', known: first.known };

describe('after a change to the class, only these matches are played, and the results are those of a full replay', () => {
  const { bob: _, ...withoutBob } = FILES;
  it.each([
    ['nothing', FILES, 0],
    ['a comment', { ...FILES, bob: `; mine\n${rover}` }, 0],
    ['a name', { ...withoutBob, zed: rover }, 0],
    ['one file', { ...FILES, bob: `ROT_R\n${rover}` }, 12],
    ['a student added', { ...FILES, bea: 'FIRE' }, 16],
    ['a student removed', withoutBob, 0],
    ['a copy added, which plays only its original', { ...FILES, al: rover }, 2],
  ])('%s', async (_, files, matches) => {
    const lineup = await lineupOf(files);
    const { plan, known } = playOut(lineup, earlier);
    expect(new MatchList(plan.setup).length).toBe(matches);
    expect(known.results).toEqual(playedInFull(lineup));
  });

  it("in melees, that student's heats", async () => {
    const melees = { arenas: [MELEE_ARENAS[0]], melee: 3 };
    const files = { ...FILES, eve: 'FIRE' };
    const { known } = playOut(await lineupOf(files, melees));
    const lineup = await lineupOf({ ...files, eve: hunter }, melees);
    const again = playOut(lineup, { rules: '', known });
    expect([again.plan.unknown, again.plan.total]).toEqual([48, 80]);
    expect(again.known.results).toEqual(playedInFull(lineup));
    expect(new Plan(await lineupOf(FILES, melees), { rules: '', known }).unknown).toBe(64);
  });
});

it.each([
  ['seed', { seed: 1 }, 'one'],
  ['number of starts', { starts: 1 }, 'one'],
  ['start', { arenas: [toArena({ ...open, pairs: [{ blue: near.red, red: near.blue }] })] }, 'one'],
  ['arena', { arenas: [RANKED_ARENAS[0]] }, 'one'],
  ['kind', { arenas: [MELEE_ARENAS[0]], melee: 3 }, 'one'],
  ['version of the rules', {}, 'two'],
])('nothing is known after a change of %s', async (_, more, rules) => {
  const plan = new Plan(await lineupOf(FILES, more), { ...earlier, rules });
  expect(plan.unknown).toBe(plan.total);
});

it('identical programs share their matches', async () => {
  const lineup = await lineupOf({ a: rover, b: hunter, c: rover, d: rover, e: hunter });
  const { plan, known } = playOut(lineup);
  expect([plan.unknown, new MatchList(plan.setup).length]).toEqual([40, 8]);
  expect(known.results).toEqual(playedInFull(lineup));
});

it('every start pair is played from both sides with the seed, unless fewer are asked for', async () => {
  const { tournament } = playOut(await lineupOf(FILES, { seed: 9 }));
  const meetings = tournament.meetings(0, 1);
  expect(meetings.map(({ pair, side }) => `${pair} ${side}`)).toEqual(['1 blue', '1 red', '2 blue', '2 red']);
  expect(tournament.duel(meetings[3])).toMatchObject({ arena: near, seed: 9, names: { red: 'ann' } });
  expect(tournament.turns).not.toBe(first.tournament.turns);
  const one = playOut(await lineupOf(FILES, { starts: 1 })).tournament;
  expect(one.meetings(0, 1)).toEqual(first.tournament.meetings(0, 1).slice(0, 2));
});

it('refuses more matches than memory holds', () => {
  const lineup = (count) => ({ entrants: Array(1000), arenas: Array(count).fill(arenas[0]) });
  expect(tournamentProblem(lineup(16))).toBeUndefined();
  expect(tournamentProblem(lineup(17))).toMatch(/33,966,000 matches, and the limit is 32,000,000/);
});
