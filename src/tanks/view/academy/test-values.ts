// A layout's given, expected and got, as rows of cells to draw.
import {
  expectedOf,
  type Given,
  type Got,
  isAddress,
  type Layout,
  numbersOf,
  tidyOutput,
} from '../../academy/index.ts';

export interface Cell {
  readonly text: string;
  /** It differs between what was expected and what was got. */
  readonly isWrong?: boolean;
}

/** One register, one run of memory, the input or the output. */
export interface Row {
  readonly name: string;
  readonly cells: readonly Cell[];
  /** How many cells are left out before these, and after them. */
  readonly before: number;
  readonly after: number;
}

const MOST_CELLS = 20;
const LONGEST_CELL = 60;

/** A long row is cut down to the part that has its first difference from `other`. */
function rowOf(name: string, texts: readonly string[], other?: readonly string[]): Row {
  const isWrong = (i: number): boolean => other !== undefined && texts[i] !== other[i];
  const first = [...texts, undefined].findIndex((_, i) => isWrong(i));
  const before = first < MOST_CELLS ? 0 : first - MOST_CELLS / 2;
  const cells = texts.slice(before, before + MOST_CELLS).map((text, i) => ({
    text: text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL)}…` : text,
    isWrong: isWrong(before + i),
  }));
  return { name, cells, before, after: texts.length - before - cells.length };
}

function nameOf(place: string): string {
  return isAddress(place) ? `[${place}]` : `${place}:`;
}

function characterOf(word: number): string {
  return word >= 32 && word < 127 ? `'${String.fromCharCode(word)}'` : `${word}`;
}

/** By row's name. `like` says which runs of memory are text. */
function textsOf(
  { registers = {}, memory = {}, input, output }: Given & Pick<Got, 'output'>,
  like: Given['memory'] = memory,
): Map<string, string[]> {
  const texts = new Map(Object.entries(registers).map(([name, value]) => [name, [`${value}`]]));
  for (const [place, words] of Object.entries(memory))
    texts.set(nameOf(place), numbersOf(words).map(typeof like[place] === 'string' ? characterOf : String));
  if (input) texts.set('Input', input.map(String));
  if (output !== undefined)
    texts.set('Output', tidyOutput(output) === '' ? [] : tidyOutput(output).split('\n'));
  return texts;
}

export function givenRows({ given = {}, call }: Layout): Row[] {
  const texts = textsOf(given);
  // Text that is only given has no differences to mark, and reads better whole.
  for (const [place, words] of Object.entries(given.memory ?? {}))
    if (typeof words === 'string') texts.set(nameOf(place), [JSON.stringify(words)]);
  const rows = [...texts].map(([name, cells]) => rowOf(name, cells));
  return call ? [rowOf('Call', [`${call.routine}(${(call.args ?? []).join(', ')})`]), ...rows] : rows;
}

/** `got` has only the rows that differ. */
export function resultRows(layout: Layout, got?: Got): { expected: Row[]; got: Row[] } {
  const expected = expectedOf(layout);
  const wanted = textsOf(expected);
  const held = textsOf(got ?? {}, expected.memory);
  const calls = Object.entries(expected.calls ?? {});
  const differs = (name: string): boolean => held.get(name)?.join('\n') !== wanted.get(name)?.join('\n');
  return {
    expected: [
      ...[...wanted].map(([name, texts]) => rowOf(name, texts, held.get(name))),
      ...calls.map(([label, least]) => rowOf(`CALL ${label}`, [`${least}× or more`])),
    ],
    got: [
      ...[...held]
        .filter(([name]) => differs(name))
        .map(([name, texts]) => rowOf(name, texts, wanted.get(name))),
      ...calls
        .filter(([label, least]) => (got?.calls?.[label] ?? least) < least)
        .map(([label]) => rowOf(`CALL ${label}`, [`${got?.calls?.[label]}×`], [])),
    ],
  };
}
