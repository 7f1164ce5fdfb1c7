import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { assemble, InstructionSet } from '../../vm/index.ts';
import { LESSONS } from '../academy/index.ts';
import { BOTS, Match, RANKED_ARENAS } from '../index.ts';
import { toCsv } from './csv.ts';
import {
  canPlay,
  emptyResults,
  gradeOf,
  gradesCsv,
  MatchList,
  MatchRunner,
  RoundRobin,
  setupOf,
  standingsCsv,
  Tournament,
} from './index.ts';
import { classOf, ruleset } from './testing/classes.ts';

const bot = (wanted) => ruleset.content(BOTS).find(({ name }) => name === wanted).source;
const rowsOf = (csv) => Papa.parse(csv.trimEnd()).data;

const entries = await classOf({
  hunter: bot('hunter'),
  rover: bot('rover'),
  still: '',
  stiller: '',
  typo: 'MOVF',
});
const lineup = { entrants: entries.filter(canPlay), arenas: RANKED_ARENAS, core: false };
const card = setupOf(lineup);
const roundRobin = RoundRobin.of(card);
const results = new MatchRunner(ruleset, card).play({ from: 0, to: roundRobin.matches });
const tournament = new Tournament(lineup, results);

describe('a round robin', () => {
  it('has every pair meet once from each side on each arena', () => {
    const schedule = new RoundRobin(5, 2);
    const fixtures = Array.from({ length: schedule.matches }, (_, number) => schedule.pairingAt(number));
    expect(new Set(fixtures.map((fixture) => JSON.stringify(fixture))).size).toBe(40);
    expect(
      fixtures.filter(({ arena, blue, red }) => blue === red || arena > 1 || blue > 4 || red > 4),
    ).toEqual([]);
    expect(fixtures.map((fixture) => schedule.numberOf(fixture))).toEqual([...fixtures.keys()]);
  });

  it('agrees with each of its duels, played in full in a world of its own', () => {
    const compile = (source) => assemble(source, { set: InstructionSet.of(ruleset) }).bytecode;
    let allTurns = 0;
    for (const { entrant, points, wins, draws, losses } of tournament.standings) {
      const counts = { wins: 0, draws: 0, losses: 0 };
      const opponents = [...lineup.entrants.keys()].filter((other) => other !== entrant);
      for (const meeting of opponents.flatMap((opponent) => tournament.meetings(entrant, opponent))) {
        const { sources, names, ...terms } = tournament.duel(meeting);
        const { winner, turns } = new Match(ruleset)
          .start({ ...terms, programs: [compile(sources.blue.source), compile(sources.red.source)] })
          .result();
        expect(meeting).toMatchObject({ winner, turns });
        expect(names[meeting.side]).toBe(lineup.entrants[entrant].name);
        counts[winner === 'draw' ? 'draws' : winner === meeting.side ? 'wins' : 'losses']++;
        allTurns += turns;
      }
      expect({ points, wins, draws, losses }).toEqual({ ...counts, points: 3 * counts.wins + counts.draws });
    }
    expect(tournament.turns).toBe(allTurns / 2);
  });

  it('does not depend on who plays which batch, or when', () => {
    const runners = [
      new MatchRunner(ruleset, structuredClone(card)),
      new MatchRunner(ruleset, structuredClone(card)),
    ];
    const list = new MatchList(card);
    const pieced = list.emptyResults();
    for (let batch = Math.ceil(roundRobin.matches / 5) - 1; batch >= 0; batch--) {
      const part = list.batchAt(5 * batch, 5);
      list.store(part, runners[batch % 2].play(part), pieced);
    }
    expect(pieced).toEqual(results);
  });

  it('lets equal points share a rank, and skips the next', () => {
    const staged = emptyResults(12);
    // The last entrant loses every match as Blue, and all else is drawn.
    staged.winners.fill(2, 9);
    const played = new Tournament({ ...lineup, arenas: [RANKED_ARENAS[0]], starts: 1 }, staged);
    expect(played.standings.map(({ rank, points }) => [rank, points])).toEqual([
      [1, 8],
      [1, 8],
      [1, 8],
      [4, 3],
    ]);
    expect(played.headToHead(3, 0)).toEqual({ points: 1, wins: 0, draws: 1, losses: 1 });
  });
});

describe('CSV', () => {
  it('has the mark, the line ends and the quotes that Excel needs', () => {
    expect(
      toCsv([
        ['Zoë', 'Lee, "Al"\nJr'],
        [3, true],
      ]),
    ).toBe('\ufeffZoë,"Lee, ""Al""\nJr"\r\n3,true\r\n');
  });

  it.each([
    '=1+1',
    '+1',
    '-1',
    '@x',
    ' =A1',
    '\tx',
    '=a\nb',
    '＝1',
    '#N/A',
    'TRUE',
    '007',
    '1.5',
    '1E5',
    '50%',
    '(3)',
    '$5',
    '1-2',
    '2025-03-01',
    '3 Mar',
    'SEPT2',
    '9:30 pm',
  ])('keeps %j as text', (name) => {
    expect(rowsOf(toCsv([[name, 1]]))).toEqual([[`'${name}`, '1']]);
  });

  it.each(['Ann', 'April', 'tank2', 'R2-D2', 'Mark 2', 'a=b', 'Trueman', 'e2'])('leaves %j alone', (name) => {
    expect(rowsOf(toCsv([[name, 1]]))).toEqual([[name, '1']]);
  });

  it('lists the rejected after the standings', () => {
    const rows = rowsOf(standingsCsv(tournament, entries.slice(-1), ruleset));
    expect(rows.slice(1, 5).map((row) => row.slice(0, 3).join())).toEqual(
      tournament.standings.map(({ name, rank, points }) => [name, rank, points].join()),
    );
    expect(rows[5]).toEqual([
      'typo',
      '',
      '',
      '',
      '',
      '',
      'typo',
      expect.stringContaining('MOV_F'),
      'typo',
      '',
      'false',
      '',
    ]);
  });
});

it('grades a class, with a row for a broken entry', async () => {
  const [lesson] = ruleset.content(LESSONS);
  const handed = await classOf({ 'a.asm': lesson.solution, 'b.asm': lesson.starter, 'c.asm': 'MOVF' });
  const [header, ...rows] = rowsOf(
    gradesCsv(
      handed.map((entry) => gradeOf(ruleset, lesson, entry)),
      ruleset,
    ),
  );
  expect(rows.map((row) => Object.fromEntries(header.map((column, i) => [column, row[i]])))).toMatchObject([
    { name: 'a', passed: 'true', stars: '3', size: String(lesson.par.size), file: 'a.asm' },
    { name: 'b', passed: 'false', stars: '0', message: expect.stringMatching(/^Layout 1: /) },
    { name: 'c', passed: 'false', stars: '0', message: expect.stringMatching(/^Line 1: .*MOV_F/) },
  ]);
});
