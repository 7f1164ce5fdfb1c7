import fc from 'fast-check';
import { restoreSnapshot } from '../../engine/index.ts';
import { InstructionSet } from '../../vm/index.ts';
import { bytecodeOf } from '../../vm/testing/assembling.ts';
import { duelBoardOf, Match, tanksRuleset } from '../index.ts';
import { basicProgram, fullProgram } from './programs.ts';

export const ruleset = tanksRuleset();

export function arenaWith(walls = [], starts = {}) {
  const rows = Array.from({ length: 24 }, () => new Array(40).fill('.'));
  for (const [x, y] of walls) rows[y][x] = '#';
  return { name: 'test', rows: rows.map((row) => row.join('')), ...starts };
}

/** A duel has `blue` and `red`, and `starts` by side. Any other match has `tanks`, each with its `source`, its pose and maybe its `team`. In a program, " / " stands for a new line. */
export function specFor({ blue, red, tanks, walls, starts, turns = 1000, seed = 0 }) {
  return {
    sources: (tanks?.map(({ source }) => source) ?? [blue, red]).map((source) =>
      typeof source === 'string' ? { source: source.replaceAll(' / ', '\n') } : source,
    ),
    ...(tanks && {
      starts: tanks.map(({ x, y, facing = 'E' }) => ({ x, y, facing })),
      teams: tanks.map(({ team }, at) => team ?? at),
    }),
    ...{ arena: arenaWith(walls, starts), turnLimit: turns, seed, core: false },
  };
}

export function setupOf(description, rules = ruleset) {
  const { sources, core: _, ...spec } = specFor(description);
  return { ...spec, programs: sources.map(({ source }) => bytecodeOf(source, InstructionSet.of(rules))) };
}

/** Its boards and results also name a duel's tanks, as the command line does. */
export class NamedMatch extends Match {
  board() {
    const board = super.board();
    return { ...board, ...duelBoardOf(board) };
  }
}

export function matchOf(description, rules = ruleset) {
  return new (description.tanks ? Match : NamedMatch)(rules).start(setupOf(description, rules));
}

/** Carries on from a snapshot, by way of JSON. */
export function resumed(rules, snapshot, Kind = NamedMatch) {
  const match = new Kind(rules);
  restoreSnapshot(match.world, JSON.parse(JSON.stringify(snapshot)));
  return match;
}

// Everything starts in a few tiles astride the seam and against the top, so that tanks and bullets do meet.
const tile = fc.tuple(fc.constantFrom(37, 38, 39, 0, 1, 2), fc.nat(2));
const facing = fc.constantFrom('E', 'S', 'W', 'N');

const duelOf = (program) =>
  fc
    .record({
      blue: program,
      red: program,
      tiles: fc.uniqueArray(tile, { minLength: 2, maxLength: 6, selector: String }),
      facings: fc.tuple(facing, facing),
      seed: fc.nat(),
      turns: fc.integer({ min: 1, max: 80 }),
    })
    .map(({ tiles: [blue, red, ...walls], facings, ...rest }) => ({
      ...rest,
      walls,
      starts: {
        blue: { x: blue[0], y: blue[1], facing: facings[0] },
        red: { x: red[0], y: red[1], facing: facings[1] },
      },
    }));

export const randomMatch = duelOf(basicProgram);
export const randomFullMatch = duelOf(fullProgram);

/** One to eight tanks, in up to three teams. */
export const randomMelee = fc
  .record({
    tanks: fc.uniqueArray(fc.record({ source: basicProgram, at: tile, facing, team: fc.nat(2) }), {
      minLength: 1,
      maxLength: 8,
      size: 'max',
      selector: ({ at }) => String(at),
    }),
    seed: fc.nat(),
    turns: fc.integer({ min: 1, max: 80 }),
  })
  .map(({ tanks, ...rest }) => ({
    ...rest,
    tanks: tanks.map(({ at: [x, y], ...tank }) => ({ ...tank, x, y })),
  }));
