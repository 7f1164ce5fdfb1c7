import { describe, expect, it } from 'vitest';
import { assemble, InstructionSet } from '../../vm/index.ts';
import { BOTS, Match, MELEE_ARENAS, RANKED_ARENAS, specOfMelee } from '../index.ts';
import { drawHeats } from './heat-draw.ts';
import { canPlay, emptyResults, MeleeTournament, tournamentProblem } from './index.ts';
import { heatAt, heatCount } from './play/heats.ts';
import { classOf, playOut, ruleset } from './testing/classes.ts';

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** Counted heat by heat, with no use of how the draw is built. */
function faultsOf(entrants, size, arenas, seed) {
  const draw = drawHeats(entrants, size, arenas, seed);
  const tanks = Math.min(size, entrants);
  const starts = new Uint16Array(entrants * arenas * tanks);
  const meetings = new Uint16Array(entrants * entrants);
  for (let number = 0; number < heatCount(draw); number++) {
    const heat = heatAt(draw, number, arenas, seed);
    for (const [spawn, entrant] of heat.entrants.entries()) {
      starts[(entrant * arenas + heat.arena) * tanks + spawn]++;
      for (const other of heat.entrants) meetings[entrant * entrants + other]++;
    }
  }
  const heats = starts[0] * arenas * tanks;
  const others = [...new Set(meetings.filter((_, at) => at % (entrants + 1) !== 0))];
  return Object.entries({
    'uneven spawns or arenas': new Set(starts).size > 1,
    'too few heats': heats < 48,
    'twice in a heat': range(0, entrants - 1).some((each) => meetings[each * (entrants + 1)] !== heats),
    'uneven meetings': Math.max(...others) - Math.min(...others) > 2,
    'never meet': Math.min(...others) === 0,
  }).flatMap(([fault, isSo]) =>
    isSo ? `${entrants} entrants, ${arenas} arenas, seed ${seed}: ${fault}` : [],
  );
}

describe('the draw', () => {
  it.each(range(3, 8))('is even for heats of %i, in a class of any size', (size) => {
    const classes = [...range(2, 42), 64, 101, 300];
    expect(
      classes.flatMap((entrants) => faultsOf(entrants, size, 1 + ((entrants + size) % 4), entrants * size)),
    ).toEqual([]);
  });

  it('is even for the largest class', () => {
    expect(faultsOf(1000, 8, 3, 0)).toEqual([]);
  });

  it('is fixed by the seed', () => {
    expect(drawHeats(20, 5, 2, 7)).toEqual(drawHeats(20, 5, 2, 7));
    expect(drawHeats(20, 5, 2, 8)).not.toEqual(drawHeats(20, 5, 2, 7));
  });

  it.each([0, 1])('has no heats for a class of %i', (entrants) => {
    expect(heatCount(drawHeats(entrants, 4, 1, 0))).toBe(0);
  });
});

const bots = ruleset.content(BOTS).filter(({ name }) => ['hunter', 'rover', 'spinner'].includes(name));
const files = { ...Object.fromEntries(bots.map(({ name, source }) => [name, source])), still: '' };
const entrants = (await classOf(files)).filter(canPlay);
const lineup = { entrants, arenas: MELEE_ARENAS.slice(0, 2), melee: 3, seed: 5, core: false };

describe('a tournament of melees', () => {
  it("agrees with an entrant's heats, each played in full from what a replay is given", () => {
    const { tournament } = playOut(lineup);
    const { entrant, points, wins, draws, losses } = tournament.standings[1];
    const heats = tournament.heatsOf(entrant);
    expect([heats.length, wins + draws + losses]).toEqual([48, 48]);
    expect(heats.reduce((sum, heat) => sum + heat.points[heat.entrants.indexOf(entrant)], 0)).toBe(points);
    for (const heat of heats) {
      const { sources, names, ...terms } = specOfMelee(tournament.melee(heat));
      const programs = sources.map(
        ({ source }) => assemble(source, { set: InstructionSet.of(ruleset) }).bytecode,
      );
      const match = new Match(ruleset).start({ ...terms, programs });
      const hits = [0, 0, 0];
      while (!match.outcome)
        for (const { type, by, tank } of match.step().events) if (type === 'hit' && by !== tank) hits[by]++;
      expect(heat).toMatchObject({ turns: match.turn, places: match.places(), hits });
      expect(names).toContain(entrants[entrant].name);
    }
  });

  it('scores hits and the tanks placed below, and nothing for a shared place', () => {
    const results = emptyResults(4, 4);
    // Heat n has entrant n on the first spawn.
    results.places.set([1, 2, 3, 4, 1, 1, 3, 4, 1, 1, 1, 1, 1, 2, 2, 2]);
    results.hits.set([0, 3, 0, 0, 1, 0, 0, 0]);
    const played = new MeleeTournament(lineup, { circle: [0, 1, 2, 3], rounds: [[0, 1, 2, 3]] }, results);
    expect(range(0, 3).map((number) => played.heat(number).points.join())).toEqual([
      '3,8,1,0',
      '4,2,1,0',
      '0,0,0,0',
      '3,0,0,0',
    ]);
    expect(played.standings).toMatchObject([
      { entrant: 1, rank: 1, points: 12, wins: 0, draws: 2, losses: 2 },
      { entrant: 3, rank: 2, points: 4, wins: 1, draws: 1, losses: 2 },
      { entrant: 0, rank: 3, points: 3, wins: 1, draws: 1, losses: 2 },
      { entrant: 2, rank: 3, points: 3, wins: 0, draws: 2, losses: 2 },
    ]);
  });

  it('is not won by standing still', async () => {
    const stock = ruleset
      .content(BOTS)
      .slice(0, 8)
      .map(({ name, source }) => [`${name}.asm`, source]);
    const all = await classOf([...stock, ['idle.asm', 'l: WAIT\nJMP l'], ['fire.asm', 'l: FIRE\nJMP l']]);
    const { standings } = playOut({
      entrants: all.filter(canPlay),
      arenas: MELEE_ARENAS,
      melee: 4,
      core: false,
    }).tournament;
    expect(standings.at(-1).name).toBe('idle');
    expect(standings.find(({ name }) => name === 'fire').points).toBeLessThan(0.75 * standings[0].points);
  });

  it('needs only as many spawns as a heat has tanks', () => {
    const withSpawns = (count) => [{ ...MELEE_ARENAS[0], spawns: MELEE_ARENAS[0].spawns.slice(0, count) }];
    expect(tournamentProblem({ ...lineup, melee: 8, arenas: withSpawns(4) })).toBeUndefined();
    expect(tournamentProblem({ ...lineup, melee: 8, arenas: withSpawns(3) })).toMatch(
      /only 3 spawns.*needs 4/,
    );
    expect(tournamentProblem({ ...lineup, arenas: [{ ...RANKED_ARENAS[0], spawns: undefined }] })).toMatch(
      /no spawns/,
    );
  });
});
