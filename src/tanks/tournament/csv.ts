import Papa from 'papaparse';
import { type Entry, whyRejected } from './entries.ts';
import type { Grade } from './grades.ts';
import type { Tournament } from './tournament.ts';

type Cell = string | number | boolean;

const MONTH =
  'jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?';
const FORMULA = '[=+\\-@＝＋－＠#]';
const TRUTH = '(true|false)\\s*$';
const NUMBER_OR_DATE = `(?=.*\\d)([\\d\\s.,:/()%$£€¥+\\-]|(?<=[\\d.])[et](?=[\\d+\\-])|[ap]m?\\s*$|${MONTH})+$`;

/** Text that a spreadsheet would take for something else. Papa Parse puts an apostrophe before it. */
const NOT_TAKEN_AS_TEXT = new RegExp(`^([\\t\\r]|\\s*(${FORMULA}|${TRUTH})|${NUMBER_OR_DATE})`, 'i');

/** Excel needs the byte-order mark to read accents. */
export function toCsv(rows: Cell[][]): string {
  return `\ufeff${Papa.unparse(rows, { newline: '\r\n', escapeFormulae: NOT_TAKEN_AS_TEXT })}\r\n`;
}

/** The rejected entries follow the standings, so that nobody is missing from the sheet. */
export function standingsCsv({ standings, lineup }: Tournament, rejected: readonly Entry[]): string {
  return toCsv([
    ['name', 'rank', 'points', 'wins', 'draws', 'losses', 'file', 'error'],
    ...standings.map(({ name, rank, points, wins, draws, losses, entrant }) => {
      return [name, rank, points, wins, draws, losses, lineup.entrants[entrant].file, ''];
    }),
    ...rejected.map((entry) => [entry.name, '', '', '', '', '', entry.file, whyRejected(entry)]),
  ]);
}

export function gradesCsv(grades: readonly Grade[]): string {
  return toCsv([
    ['name', 'passed', 'size', 'turns', 'stars', 'message', 'file'],
    ...grades.map(({ entry, passed, size, turns, stars, message }) => {
      return [entry.name, passed, size, turns, stars, message, entry.file];
    }),
  ]);
}
