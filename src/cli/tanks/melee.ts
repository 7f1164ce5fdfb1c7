import { InvalidArgumentError } from 'commander';
import type { Ruleset } from '../../engine/index.ts';
import {
  DEFAULT_MELEE_ARENA,
  hasTeams,
  MAX_TANKS,
  Match,
  type MeleeBoard,
  meleeBoardOf,
  spawnsProblem,
  TANK_NAMES,
  teamLetter,
} from '../../tanks/index.ts';
import { BadInput } from '../bad-input.ts';
import { loadArena, loadAssembly } from '../files/inputs.ts';
import { printable } from '../terminal/diagnostics.ts';
import { describeResult, describeTank } from '../terminal/matches.ts';
import { print } from '../terminal/streams.ts';
import type { BattleOptions } from './battle.ts';
import { printJson } from './traced-json.ts';

export interface MeleeOptions extends Omit<BattleOptions, 'start'> {
  readonly teams?: readonly number[];
}

type TraceEntry = { readonly turn: number } & MeleeBoard;

/** Letters are the page's. Numbers may be any, and become A, B and so on from the lowest. */
export function teamNumbers(text: string): number[] {
  const words = text
    .trim()
    .toUpperCase()
    .split(/\s*,\s*|\s+/);
  const letters = Array.from({ length: MAX_TANKS }, (_, team) => teamLetter(team));
  if (words.every((word) => letters.includes(word))) return words.map((word) => letters.indexOf(word));
  if (!words.every((word) => /^\d{1,3}$/.test(word)))
    throw new InvalidArgumentError(
      'Give each program its team: a letter from A to H, as in A,A,B,B, or a number, as in 0,0,1,1.',
    );
  const numbers = [...new Set(words.map(Number))].sort((a, b) => a - b);
  return words.map((word) => numbers.indexOf(Number(word)));
}

/** What is wrong with the command itself, whatever its files hold. */
export function lineupProblem(programs: number, teams?: readonly number[]): string | undefined {
  if (programs < 2 || programs > MAX_TANKS)
    return `a melee has 2 to ${MAX_TANKS} programs, and this has ${programs}`;
  if (teams && teams.length !== programs) return `--teams needs a team for each of the ${programs} programs`;
  return teams && new Set(teams).size < 2 ? '--teams needs at least two different teams' : undefined;
}

export async function melee(
  ruleset: Ruleset,
  names: readonly string[],
  options: MeleeOptions,
): Promise<void> {
  const arena = options.arena === undefined ? DEFAULT_MELEE_ARENA : loadArena(options.arena, ruleset);
  const tooFew = spawnsProblem(arena, names.length);
  if (tooFew) throw new BadInput(tooFew);
  const loaded = new Map(
    [...new Set(names)].map((name) => [name, loadAssembly(name, ruleset, options).bytecode]),
  );
  const programs = names.flatMap((name) => loaded.get(name) ?? []);
  if (programs.length < names.length)
    throw new BadInput('The melee cannot start until those errors are fixed.');

  const match = new Match(ruleset).start({
    programs,
    arena,
    starts: arena.spawns?.slice(0, names.length),
    teams: options.teams,
    seed: options.seed,
    turnLimit: options.turns,
  });
  const trace: TraceEntry[] = [];
  while (options.trace && !match.outcome)
    trace.push({ turn: match.step().turn, ...meleeBoardOf(match.board()) });
  const result = match.result();
  const places = match.places();

  if (options.json) {
    const { reason, why, turns } = result;
    await printJson(
      { reason, why, turns, places, ...meleeBoardOf(result) },
      options.trace ? trace : undefined,
    );
    return;
  }
  const teams = result.tanks.map(({ team }) => team);
  const teamColumn = (at: number): string =>
    hasTeams(result.tanks) ? `Team ${teamLetter(teams[at])}  ` : '';
  const table = [...names.keys()]
    .sort((a, b) => places[a] - places[b] || teams[a] - teams[b])
    .map((at) => `  ${places[at]}. ${teamColumn(at)}${tankRow(result, at)} ${printable(names[at])}`);
  print(`${[...trace.flatMap(traceLines), ...describeResult(result), ...table].join('\n')}\n`);
}

function tankRow({ tanks }: MeleeBoard, at: number): string {
  return `${TANK_NAMES[at].padEnd(6)} ${describeTank(tanks[at]).padEnd(36)}`;
}

function traceLines(entry: TraceEntry): string[] {
  return entry.tanks.map((_, at) => {
    const bullet = entry.bullets.find(({ owner }) => owner === at);
    const shot = bullet ? `bullet (${bullet.x},${bullet.y}) ${bullet.facing}` : '';
    return `${String(at === 0 ? entry.turn : '').padStart(5)}  ${tankRow(entry, at)} ${shot}`.trimEnd();
  });
}
