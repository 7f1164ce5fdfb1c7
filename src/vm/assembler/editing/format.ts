// Lines a program up. Each line keeps its place, so that breakpoints stay where they are.
import type { InstructionSet } from '../../machine/instruction-set.ts';
import { sourceSizeProblem } from '../assemble.ts';
import { labelsOf } from '../outline.ts';
import { LINE_BREAK, linesOf } from '../text/characters.ts';
import { parseLine } from '../text/parser.ts';
import { type TidyLine, tidyLine } from './tidy-line.ts';

const INDENT = 2;
const COMMENT_GAP = 2;
/** Code or a label that is wider than this does not push its neighbours' column out. */
const WIDEST_ALIGNED = 32;

/** The same program in the house style. A line that cannot be read is left as it is. */
export function formatProgram(source: string, set: InstructionSet): string {
  if (sourceSizeProblem(source)) return source;
  const texts = Array.from(linesOf(source), ({ text }) => text);
  const parsed = texts.map((text) => parseLine(text, set));
  const labels = new Set(parsed.flatMap((line) => labelsOf(line).map(({ key }) => key)));
  const lines = texts.map((text, i) => tidyLine(text, parsed[i], labels, set));

  const tidy = runsOf(lines, ({ kind }) => kind !== 'blank').flatMap((block) =>
    withComments(block, codeOf(block)),
  );
  const endings = source.match(LINE_BREAK) ?? [];
  // With nothing between them, a CR and an LF would be one ending.
  const joins = (i: number): boolean => tidy[i] === '' && endings[i - 1] === '\r' && endings[i] === '\n';
  const formatted = tidy.map((text, i) => (joins(i) ? texts[i] : text) + (endings[i] ?? '')).join('');
  return sourceSizeProblem(formatted) ? source : formatted;
}

/** Splits a list wherever `test` changes its answer. */
function runsOf<T>(items: readonly T[], test: (item: T) => boolean): T[][] {
  const runs: T[][] = [];
  for (const [i, item] of items.entries()) {
    if (i === 0 || test(item) !== test(items[i - 1])) runs.push([]);
    runs[runs.length - 1].push(item);
  }
  return runs;
}

function widest(texts: readonly string[]): number {
  return texts.reduce((most, { length }) => (length > WIDEST_ALIGNED ? most : Math.max(most, length)), 0);
}

/** Each line up to its comment. The directives of neighbouring data start in one column. */
function codeOf(block: readonly TidyLine[]): string[] {
  return runsOf(block, ({ kind }) => kind === 'data' || kind === 'comment').flatMap((run) => {
    const dataColumn = Math.max(INDENT, widest(run.map(({ labels }) => labels)) + 1);
    return run.map(({ kind, labels, code }) => {
      const head = labels && code ? `${labels} ` : labels;
      if (kind === 'data') return head.padEnd(dataColumn) + code;
      return (kind === 'instruction' ? head.padEnd(INDENT) : head) + code;
    });
  });
}

/** A comment on its own line is indented as the code below it, unless it heads its block or carries on the one above. */
function withComments(block: readonly TidyLine[], codes: readonly string[]): string[] {
  const column = widest(codes.filter((code, i) => code && block[i].comment)) + COMMENT_GAP;
  const firstCode = block.findIndex(({ kind }) => kind !== 'comment');
  const indents: (number | undefined)[] = [];
  for (let i = block.length - 1; i >= 0; i--) {
    const isIndented = block[i].kind !== 'unreadable' && codes[i].startsWith(' ');
    indents[i] = block[i].kind === 'comment' ? indents[i + 1] : isIndented ? INDENT : 0;
  }

  let above: { was: number; is: number } | undefined;
  return block.map(({ kind, comment, commentColumn: was }, i) => {
    if (kind !== 'comment') {
      const is = Math.max(column, codes[i].length + COMMENT_GAP);
      above = comment ? { was, is } : undefined;
      return comment ? codes[i].padEnd(is) + comment : codes[i];
    }
    if (was !== above?.was || was <= INDENT) above = undefined;
    const isHeading = i < firstCode && was === 0;
    return ' '.repeat(above?.is ?? (isHeading ? 0 : (indents[i] ?? (was > 0 ? INDENT : 0)))) + comment;
  });
}
