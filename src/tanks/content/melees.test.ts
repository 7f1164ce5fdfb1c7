// Measures the spawns and the example teams. The figures in docs/melees.md come from more of the same melees.
import { describe, expect, it } from 'vitest';
import { translateProgram } from '../../compiler/index.ts';
import { InstructionSet } from '../../vm/index.ts';
import { Match } from '../index.ts';
import { arenaReviewer } from '../sharing/index.ts';
import { ruleset } from '../testing/matches.ts';
import { BUILT_IN_ARENAS, MELEE_ARENAS } from './arenas.ts';
import { BUILT_IN_BOTS, TEAM_BOTS } from './bots.ts';
import { LADDER } from './ladder.ts';

const match = new Match(ruleset);
const build = (bot) => translateProgram(bot, { set: InstructionSet.of(ruleset) }).bytecode;
// By name, so that a new rung does not change the sample.
const RUNGS = 'ambusher brawler duellist gunslinger plodder rambler sentry terrier tracker'.split(' ');
const STOCK = [...BUILT_IN_BOTS, ...RUNGS.map((rung) => LADDER.find(({ name }) => name === rung))].map(build);
const upTo = (count) => [...new Array(count).keys()];
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Each tank's score is the share of its enemies that it was placed above, with a half for a tie. */
function play(arena, programs, teams, seed) {
  const starts = arena.spawns.slice(0, programs.length);
  const { winner } = match.start({ programs, teams, arena, starts, seed }).decide();
  const places = match.places();
  const scores = places.map((own, tank) =>
    mean(
      places
        .filter((_, other) => teams[other] !== teams[tank])
        .map((place) => (1 + Math.sign(place - own)) / 2),
    ),
  );
  return { scores, isWon: winner !== 'draw' };
}

/** Each line-up of stock bots plays once from every spawn. */
function melees(arena, teams) {
  const { length } = teams;
  return upTo(120).map((seed) => {
    const lineup = Math.floor(seed / length);
    const programs = teams.map(
      (_, tank) => STOCK[(3 * lineup + 7 * ((tank + seed) % length)) % STOCK.length],
    );
    return play(arena, programs, teams, seed);
  });
}

describe.each(BUILT_IN_ARENAS.filter(({ spawns }) => spawns))('$name', (arena) => {
  const lineups = [upTo(arena.spawns.length)];
  if (MELEE_ARENAS.includes(arena)) lineups.push(upTo(4), [0, 1, 0, 1, 0, 1, 0, 1], [0, 0, 1, 1]);

  it.each(lineups.map((teams) => [teams]))(
    'has fair spawns, and mostly a winner, for the teams %j',
    (teams) => {
      const results = melees(arena, teams);
      for (const spawn of teams.keys())
        expect(Math.abs(mean(results.map(({ scores }) => scores[spawn])) - 0.5)).toBeLessThan(0.12);
      expect(mean(results.map(({ isWon }) => Number(isWon)))).toBeGreaterThan(0.5);
    },
  );
});

it.each(MELEE_ARENAS)('$name has eight spawns that can reach each other', (arena) => {
  expect([arena.spawns.length, arenaReviewer(ruleset)(arena).warnings]).toEqual([8, []]);
});

it.each(TEAM_BOTS)('a team of four $name does better with its radio than without', (bot) => {
  const teams = [0, 1, 0, 1, 0, 1, 0, 1];
  const scoreOf = (own) =>
    mean(
      MELEE_ARENAS.flatMap((arena) =>
        STOCK.flatMap((enemy) =>
          upTo(4).map((seed) => {
            const programs = teams.map((team) => (team === seed % 2 ? own : enemy));
            return play(arena, programs, teams, seed).scores[seed % 2];
          }),
        ),
      ),
    );
  const silent = bot.source.replace(/SEND R\d/, 'SEND 0').replace(/send\(CALL.*\)/, 'send(0)');
  expect(scoreOf(build(bot))).toBeGreaterThan(scoreOf(build({ ...bot, source: silent })) + 0.02);
});
