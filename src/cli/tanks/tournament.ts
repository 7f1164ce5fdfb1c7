import type { Ruleset } from '../../engine/index.ts';
import { type Arena, MELEE_ARENAS, RANKED_ARENAS } from '../../tanks/index.ts';
import {
  ALL_DRAWN,
  type AnyTournament,
  canPlay,
  type Entry,
  entriesOf,
  HEAT_COLUMNS,
  HEAT_SCORING,
  isBlank,
  MAX_ARENAS,
  MeleeTournament,
  modsOf,
  Plan,
  standingsCsv,
  tournamentProblem,
  whyRejected,
} from '../../tanks/tournament/index.ts';
import { InstructionSet } from '../../vm/index.ts';
import { BadInput } from '../bad-input.ts';
import { readClass, skippedList } from '../files/class-files.ts';
import { type CsvFile, deliver } from '../files/csv-file.ts';
import { loadArena } from '../files/inputs.ts';
import type { Rules } from '../rules.ts';
import { oneLine, table } from '../terminal/tables.ts';
import { playOnThreads } from './threads.ts';

export interface TournamentOptions {
  readonly arena?: readonly string[];
  readonly starts?: number;
  readonly seed?: number;
  readonly melee?: number;
  readonly workers?: number;
  readonly csv?: CsvFile;
  readonly core?: boolean;
  readonly json?: boolean;
}

export async function tournament(
  rules: Rules,
  paths: readonly string[],
  options: TournamentOptions,
): Promise<void> {
  const { core = false, csv, starts, seed, melee } = options;
  const { ruleset } = rules;
  const usual = melee ? MELEE_ARENAS : RANKED_ARENAS;
  const arenas = options.arena ? loadArenas(options.arena, ruleset) : usual;
  const roster = await readClass(paths);
  const entries = entriesOf(roster, { set: InstructionSet.of(ruleset), core });
  const rejected = entries.filter((entry) => !canPlay(entry));

  const lineup = { entrants: entries.filter(canPlay), arenas, starts, seed, melee, core };
  const problem = tournamentProblem(lineup);
  if (problem) throw new BadInput(problem);
  const plan = new Plan(lineup);
  const played = plan.finish(await playOnThreads(rules, plan.setup, options.workers));

  const report = options.json
    ? `${JSON.stringify({ ...forScripts(played, rejected), skipped: roster.skipped, mods: modsOf(ruleset) })}\n`
    : forPeople(played, rejected, modsOf(ruleset)) + skippedList(roster);
  deliver(report, csv, () => standingsCsv(played, rejected, ruleset));
}

function loadArenas(names: readonly string[], ruleset: Ruleset): Arena[] {
  if (names.length > MAX_ARENAS) throw new BadInput(`There are too many arenas: the limit is ${MAX_ARENAS}.`);
  return names.map((name) => loadArena(name, ruleset));
}

function forScripts(played: AnyTournament, rejected: readonly Entry[]): object {
  const { matches, turns, standings, lineup } = played;
  return {
    matches,
    turns,
    standings: standings.map(({ entrant, name, rank, points, wins, draws, losses }) => ({
      name: lineup.entrants[entrant].shortName,
      fullName: name,
      student: lineup.entrants[entrant].student,
      rank,
      points,
      wins,
      draws,
      losses,
    })),
    ...(played instanceof MeleeTournament && { heats: heatsForScripts(played) }),
    rejected: rejected.map(({ name, shortName, student, diagnostics }) => ({
      name: shortName,
      fullName: name,
      student,
      diagnostics: diagnostics.map(({ severity, line, column, message }) => ({
        severity,
        line,
        column,
        message,
      })),
    })),
  };
}

function heatsForScripts(played: MeleeTournament): object[] {
  const rows = new Map(played.standings.map(({ entrant }, row) => [entrant, row]));
  return Array.from({ length: played.matches }, (_, number) => {
    const { arena, seed, turns, entrants, places, hits } = played.heat(number);
    const entries = entrants.map((entrant) => rows.get(entrant));
    return { arena: played.lineup.arenas[arena].name, seed, turns, entries, places, hits };
  });
}

function forPeople(played: AnyTournament, rejected: readonly Entry[], mods: readonly string[]): string {
  const blank = played.lineup.entrants.filter(isBlank);
  return [
    standingsOf(played),
    listOf('Played with mods', mods),
    played.isAllDrawn ? `${ALL_DRAWN}\n` : '',
    listOf(
      'With no instructions',
      blank.map(({ name }) => name),
    ),
    listOf(
      'Rejected',
      rejected.map((entry) => `${entry.name}: ${whyRejected(entry)}`),
    ),
  ]
    .filter(Boolean)
    .join('\n');
}

function standingsOf(played: AnyTournament): string {
  const { matches, standings, lineup } = played;
  if (matches === 0) return 'No matches were played: a tournament needs two entries that assemble.\n';
  const arenas = oneLine(lineup.arenas.map(({ name }) => name).join(', '));
  const rows = standings.map((row) => [row.rank, row.points, row.wins, row.draws, row.losses, row.name]);
  const sheet = table([['Rank', 'Points', 'Won', 'Drawn', 'Lost', 'Name'], ...rows]);
  const opening = `${standings.length} entries played ${matches.toLocaleString('en')}`;
  if (!(played instanceof MeleeTournament)) return `${opening} matches on ${arenas}.\n\n${sheet}`;
  const heats = `heats of ${played.heatSize} on ${arenas}: ${played.heatsEach.toLocaleString('en')} each`;
  return `${opening} ${heats}.\n${HEAT_SCORING}\n${HEAT_COLUMNS}\n\n${sheet}`;
}

function listOf(heading: string, lines: readonly string[]): string {
  return lines.length > 0 ? `${heading}:\n${lines.map((line) => `  ${oneLine(line)}\n`).join('')}` : '';
}
