import Papa from 'papaparse';
import type { Ruleset } from '../../engine/index.ts';
import { CSV_COLUMNS } from './csv-kinds.ts';
import { type Entry, whyRejected } from './entries.ts';
import type { Grade } from './grades.ts';
import type { Ranking } from './standings.ts';

type Cell = string | number | boolean;

const MONTH =
  'jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?';
const FORMULA = '[=+\\-@＝＋－＠]';
const TRUTH = '(true|false)\\s*$';
const NUMBER_OR_DATE = `(?=.*\\d)([\\d\\s.,:/()%$£€¥+\\-]|(?<=[\\d.])[et](?=[\\d+\\-])|[ap]m?\\s*$|${MONTH})+$`;

/** Text that a spreadsheet would take for something else. Papa Parse puts an apostrophe before it. */
const NOT_TAKEN_AS_TEXT = new RegExp(
  `^([\\t\\r]|[\\s\\0"]*${FORMULA}|\\s*(#|${TRUTH})|${NUMBER_OR_DATE})`,
  'i',
);

/** A run of what a spreadsheet may split at or drop, and the sign of a formula if one comes next. */
const GAP = new RegExp(`([;\\s\\0"]+)(${FORMULA})?`, 'g');

/**
 * A spreadsheet that splits at semicolons or tabs takes no notice of quotes that follow a comma. So a cell
 * may start after any semicolon, tab or line break in the text, and a formula there needs its own apostrophe.
 */
function withNoInnerFormula(text: string): string {
  return text.replace(GAP, (whole, gap: string, sign?: string) =>
    sign && /[;\t\r\n]/.test(gap) ? `${gap}'${sign}` : whole,
  );
}

/** Excel needs the byte-order mark to read accents. */
export function toCsv(rows: Cell[][]): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? withNoInnerFormula(cell) : cell)),
  );
  const quotes = (cell: Cell): boolean => /[;\t]/.test(String(cell));
  return `\ufeff${Papa.unparse(cells, { newline: '\r\n', quotes, escapeFormulae: NOT_TAKEN_AS_TEXT })}\r\n`;
}

/** How results name the mods that they were played with: "mines (version 1)". */
export function modsOf({ mods }: Ruleset): string[] {
  return mods.map(({ id, version }) => `${id} (version ${version})`);
}

function lastCells({ student }: Entry, ruleset: Ruleset): Cell[] {
  return [student.name, student.id ?? '', student.late, modsOf(ruleset).join(', ')];
}

/** The rejected entries follow the standings, so that nobody is missing from the sheet. */
export function standingsCsv(
  { standings, lineup }: Ranking,
  rejected: readonly Entry[],
  ruleset: Ruleset,
): string {
  return toCsv([
    CSV_COLUMNS.standings,
    ...standings.map(({ name, rank, points, wins, draws, losses, entrant }) => {
      const entry = lineup.entrants[entrant];
      return [name, rank, points, wins, draws, losses, entry.file, '', ...lastCells(entry, ruleset)];
    }),
    ...rejected.map((entry) => [
      entry.name,
      '',
      '',
      '',
      '',
      '',
      entry.file,
      whyRejected(entry),
      ...lastCells(entry, ruleset),
    ]),
  ]);
}

export function gradesCsv(grades: readonly Grade[], ruleset: Ruleset): string {
  return toCsv([
    CSV_COLUMNS.grades,
    ...grades.map(({ entry, passed, size, turns, stars, message }) => {
      return [entry.name, passed, size, turns, stars, message, entry.file, ...lastCells(entry, ruleset)];
    }),
  ]);
}
