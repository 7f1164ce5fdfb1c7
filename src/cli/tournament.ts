import type { Ruleset } from '../engine/index.ts';
import { type Arena, RANKED_ARENAS } from '../tanks/index.ts';
import {
  canPlay,
  cardOf,
  type Entry,
  entriesOf,
  MAX_ARENAS,
  standingsCsv,
  Tournament,
  whyRejected,
} from '../tanks/tournament/index.ts';
import { InstructionSet } from '../vm/index.ts';
import { BadInput } from './bad-input.ts';
import { readClass } from './class-files.ts';
import { loadArena } from './inputs.ts';
import { checkWritable, oneLine, table, writeReport } from './reports.ts';
import type { Rules } from './rules.ts';
import { playOnThreads } from './threads.ts';

export interface TournamentOptions {
  readonly arena?: readonly string[];
  readonly workers?: number;
  readonly csv?: string;
  readonly core?: boolean;
  readonly json?: boolean;
}

export async function tournament(
  rules: Rules,
  paths: readonly string[],
  options: TournamentOptions,
): Promise<void> {
  const { core = false, csv } = options;
  const { ruleset } = rules;
  const arenas = options.arena ? loadArenas(options.arena, ruleset) : RANKED_ARENAS;
  if (csv !== undefined) checkWritable(csv);
  const entries = entriesOf(readClass(paths), { set: InstructionSet.of(ruleset), core });
  const rejected = entries.filter((entry) => !canPlay(entry));

  const lineup = { entrants: entries.filter(canPlay), arenas, core };
  const played = new Tournament(lineup, await playOnThreads(rules, cardOf(lineup), options.workers));

  process.stdout.write(
    options.json ? `${JSON.stringify(forScripts(played, rejected))}\n` : forPeople(played, rejected),
  );
  if (csv !== undefined) writeReport(csv, standingsCsv(played, rejected));
}

function loadArenas(names: readonly string[], ruleset: Ruleset): Arena[] {
  if (names.length > MAX_ARENAS) throw new BadInput(`There are too many arenas: the limit is ${MAX_ARENAS}.`);
  return names.map((name) => loadArena(name, ruleset));
}

function forScripts({ matches, turns, standings }: Tournament, rejected: readonly Entry[]): object {
  return {
    matches,
    turns,
    standings: standings.map(({ name, rank, points, wins, draws, losses }) => ({
      name,
      rank,
      points,
      wins,
      draws,
      losses,
    })),
    rejected: rejected.map(({ name, diagnostics }) => ({
      name,
      diagnostics: diagnostics.map(({ severity, line, column, message }) => ({
        severity,
        line,
        column,
        message,
      })),
    })),
  };
}

function forPeople({ matches, standings, lineup }: Tournament, rejected: readonly Entry[]): string {
  const arenas = oneLine(lineup.arenas.map(({ name }) => name).join(', '));
  const results =
    matches === 0
      ? 'No matches were played: a tournament needs two entries that assemble.\n'
      : `${standings.length} entries played ${matches.toLocaleString('en')} matches on ${arenas}.\n\n${table([
          ['Rank', 'Points', 'Won', 'Drawn', 'Lost', 'Name'],
          ...standings.map(({ rank, points, wins, draws, losses, name }) => [
            rank,
            points,
            wins,
            draws,
            losses,
            name,
          ]),
        ])}`;
  const errors = rejected.map((entry) => `  ${oneLine(`${entry.name}: ${whyRejected(entry)}`)}\n`);
  return errors.length > 0 ? `${results}\nRejected:\n${errors.join('')}` : results;
}
