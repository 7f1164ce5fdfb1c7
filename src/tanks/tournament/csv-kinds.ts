// The CSV files that we write, and how to know one again.
import Papa from 'papaparse';

const LAST_COLUMNS = ['student', 'id', 'late', 'mods'];

/** Columns are only ever added at the end, so the header of an older file is the start of today's. */
export const CSV_COLUMNS = {
  standings: ['name', 'rank', 'points', 'wins', 'draws', 'losses', 'file', 'error', ...LAST_COLUMNS],
  grades: ['name', 'passed', 'size', 'turns', 'stars', 'message', 'file', ...LAST_COLUMNS],
};

export type CsvKind = keyof typeof CSV_COLUMNS;

const SHAPES: readonly { kind: CsvKind; fewestColumns: number; afterName: RegExp }[] = [
  { kind: 'standings', fewestColumns: 8, afterName: /^(\d+(,\d+){4}|,{4}),/ },
  { kind: 'grades', fewestColumns: 7, afterName: /^(true|false)(,\d+){3},/ },
];

export interface RecognisedCsv {
  readonly kind: CsvKind;
  /** It has a column, a row or a form that we never write, so it may hold somebody's work. */
  readonly edited: boolean;
}

export function recogniseCsv(bytes: Uint8Array): RecognisedCsv | undefined {
  const start = new TextDecoder().decode(bytes.subarray(0, 100));
  const shape = SHAPES.find(({ kind, fewestColumns }) =>
    start.startsWith(CSV_COLUMNS[kind].slice(0, fewestColumns).join()),
  );
  if (!shape) return undefined;

  const { kind, afterName } = shape;
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  const { data, errors } = Papa.parse<string[]>(text.slice(0, -2), { delimiter: ',', newline: '\r\n' });
  const [header, ...rows] = data;
  const asWritten =
    text.startsWith('\ufeff') &&
    text.endsWith('\r\n') &&
    errors.length === 0 &&
    header.every((column, index) => column === CSV_COLUMNS[kind][index]) &&
    rows.every((row) => row.length === header.length && afterName.test(row.slice(1).join()));
  return { kind, edited: !asWritten };
}
