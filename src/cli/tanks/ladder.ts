import type { Ruleset } from '../../engine/index.ts';
import { RANKED_ARENAS } from '../../tanks/index.ts';
import { challenge, LADDER, type LadderStats, measureLadder, TOP_RUNGS } from '../../tanks/ladder/index.ts';
import { MATCH_TERMS, type Tally } from '../../tanks/tournament/index.ts';
import { BadInput } from '../bad-input.ts';
import { loadAssembly } from '../files/inputs.ts';
import { print } from '../terminal/streams.ts';
import { oneLine, table } from '../terminal/tables.ts';

const MAX_SEEDS = 100;
const ARENA_NAMES = RANKED_ARENAS.map(({ name }) => name).join(', ');

export interface LadderOptions {
  readonly seeds?: number;
  readonly starts?: number;
  readonly core?: boolean;
  readonly json: boolean;
}

export function seedsProblem(seeds: number): string | undefined {
  if (seeds >= 1 && seeds <= MAX_SEEDS) return undefined;
  return `The number of seeds must be a whole number from 1 to ${MAX_SEEDS}.`;
}

/** Prints how a program does against each rung or, given none, how the rungs do against each other. */
export function ladder(ruleset: Ruleset, program: string | undefined, options: LadderOptions): void {
  print(program === undefined ? measure(ruleset, options) : attempt(ruleset, program, options));
}

function measure(ruleset: Ruleset, { seeds = 1, starts, json }: LadderOptions): string {
  const stats = measureLadder(ruleset, [...new Array(seeds).keys()], starts);
  if (json) return `${JSON.stringify(stats)}\n`;
  const when = seeds === 1 ? 'seed 0' : `seeds 0 to ${seeds - 1}`;
  return `The rungs on ${placesOf(starts)}, at ${when}. A record is won-drawn-lost.\n\n${figures(stats)}`;
}

function figures({ rungs, top }: LadderStats): string {
  const rows = rungs.map((rung, index) => [
    index + 1,
    rung.points,
    record(rung),
    rung.againstBelow ? record(rung.againstBelow) : '',
    record(rung.againstIdle),
    rung.name,
  ]);
  const share = Math.round((100 * top.decided) / top.matches);
  return `${table([['Rung', 'Points', 'Round robin', 'v rung below', 'v idle tank', 'Name'], ...rows])}
Among the top ${TOP_RUNGS}, ${top.decided} of ${top.matches} matches (${share}%) have a winner.\n`;
}

function attempt(ruleset: Ruleset, name: string, { starts, core, json }: LadderOptions): string {
  const { bytecode, source, syntax } = loadAssembly(name, ruleset, { core });
  if (!bytecode) throw new BadInput('The ladder cannot start until those errors are fixed.');

  const rungs = LADDER.map((rung) => {
    const { bouts, ...score } = challenge(ruleset, { name, source, syntax }, rung, MATCH_TERMS.seed, starts);
    const matches = bouts.map(({ duel, ...bout }) => ({ arena: duel.arena.name, ...bout }));
    return { name: rung.name, ...score, matches };
  });
  if (json) return `${JSON.stringify({ rungs })}\n`;

  const rows = rungs.map((rung, index) => [index + 1, record(rung), rung.beaten ? 'yes' : 'no', rung.name]);
  const next = LADDER.find((_, index) => !rungs[index].beaten);
  return `${oneLine(name)} beats ${rungs.filter(({ beaten }) => beaten).length} of ${rungs.length} rungs on ${placesOf(starts)}.

${table([['Rung', 'Won-drawn-lost', 'Beaten', 'Name'], ...rows])}${next ? `\nNext is ${next.name}. ${next.hint}\n` : ''}`;
}

function placesOf(starts?: number): string {
  if (starts === undefined) return ARENA_NAMES;
  return `${ARENA_NAMES} (${starts === 1 ? 'pair 1' : `pairs up to ${starts}`})`;
}

function record({ wins, draws, losses }: Tally): string {
  return `${wins}-${draws}-${losses}`;
}
