// The pass that lays the data out in memory, and sizes the stack.
import { DEFAULT_STACK_SIZE, MEMORY_WORDS } from '../machine/memory.ts';
import { type Context, UNKNOWN } from './context.ts';
import { between, isProblem, type Problem, quote, type Report, replaceWith } from './diagnostics.ts';
import { checkDirective, reservedName } from './directive-checks.ts';
import { STACK, STRING, WORD, ZERO } from './directives.ts';
import type { Definition } from './names.ts';
import type { DirectiveLine, Outline } from './outline.ts';
import { isString, readQuoted } from './text/quoted.ts';
import { readFixedValue } from './values.ts';

export interface Layout {
  readonly data: readonly number[];
  /** Missing unless the program gives one. */
  readonly stackSize?: number;
  /** The line of each directive that makes data, with the address of its first word. */
  readonly dataLines: readonly { readonly address: number; readonly line: number }[];
  /** The labels that stand in the data, as those of a jump table do. */
  readonly stored: readonly Definition[];
}

/** The words of one directive. Those of a `.word` are read later, when every label has its address. */
interface Block {
  readonly statement: DirectiveLine;
  readonly address: number;
  readonly size: number;
  readonly words?: readonly number[];
}

const count = (words: number): string => words.toLocaleString('en');

export function layOutData(outline: Outline, report: Report): Layout {
  const blocks = placeBlocks(outline, report);
  const stack = readStack(outline, report);
  const stackSize = stack?.size ?? DEFAULT_STACK_SIZE;

  const last = blocks.at(-1);
  const total = last ? last.address + last.size : 0;
  const tooMuch = blocks.find(({ address, size }) => address + size + stackSize > MEMORY_WORDS);
  if (tooMuch) {
    const { line, mnemonic } = stack && total < MEMORY_WORDS ? stack.statement : tooMuch.statement;
    const advice =
      total < MEMORY_WORDS
        ? `Use less data, or a smaller stack: .stack ${MEMORY_WORDS - total} would fit.`
        : 'Use less data.';
    const message = `The data takes ${count(total)} words and the stack ${count(stackSize)}, but memory has only ${count(MEMORY_WORDS)}. ${advice}`;
    report(line, { at: mnemonic, message });
  }

  const data = new Array<number>(Math.min(total, MEMORY_WORDS)).fill(0);
  const stored: Definition[] = [];
  for (const { statement, address, words } of blocks) {
    const values = statement.directive === WORD ? readWords(statement, stored, outline, report) : words;
    for (const [i, value] of values?.entries() ?? [])
      if (address + i < data.length) data[address + i] = value;
  }
  const dataLines = blocks.map(({ address, statement }) => ({ address, line: statement.line.number }));
  return { data, stackSize: stack?.size, dataLines, stored };
}

/** Gives each label on data its address and its size. */
function placeBlocks(outline: Outline, report: Report): Block[] {
  const blocks: Block[] = [];
  let address = 0;
  let labels: readonly Definition[] = [];
  const closeLabels = (): void => {
    for (const label of labels) label.size = address - (label.value ?? 0);
  };
  for (const statement of outline.directives) {
    const { directive, defines, line } = statement;
    if (!directive.makesData) continue;
    if (defines.length > 0) {
      closeLabels();
      labels = defines;
    }
    for (const label of defines) {
      label.value = address;
      const reserved = outline.language.core ? undefined : reservedName(label, outline);
      if (reserved) label.kind = 'broken';
      report(label.line, reserved);
    }
    const contents = checkDirective(statement, outline) ?? contentsOf(statement, outline);
    if (isProblem(contents)) report(line, contents);
    else {
      blocks.push({ statement, address, ...contents });
      address += contents.size;
    }
  }
  closeLabels();
  return blocks;
}

function contentsOf(statement: DirectiveLine, context: Context): Pick<Block, 'size' | 'words'> | Problem {
  const { directive, operands, mnemonic } = statement;
  const [first] = operands;
  if (directive === ZERO) {
    const size = readSize(statement, 0, context);
    return isProblem(size) ? size : { size: size || 0 };
  }
  if (directive === WORD) {
    const isText =
      isString(first) &&
      operands
        .slice(1)
        .map(({ key }) => key)
        .join() === (operands.length > 1 ? '0' : '');
    if (!isText || first.unclosed) return { size: operands.length };
    const at = between(mnemonic, operands[operands.length - 1]);
    const message = `Text goes in memory with ${STRING.name}, which puts a 0 after it.`;
    return { at, message, fix: replaceWith(at, `${STRING.name} ${first.text}`, `Change to ${STRING.name}`) };
  }
  if (!isString(first)) {
    const inside = first.text.slice(1, -1);
    const fix =
      first.kind === 'quoted' && !inside.includes('"')
        ? replaceWith(first, `"${inside}"`, 'Use double quotes')
        : undefined;
    return { at: first, message: `${STRING.name} needs ${STRING.needs}, as in ${STRING.example}.`, fix };
  }
  const units = readQuoted(first);
  return isProblem(units) ? units : { size: units.length + 1, words: units };
}

function readWords(
  statement: DirectiveLine,
  stored: Definition[],
  context: Context,
  report: Report,
): number[] {
  return statement.operands.map((token) => {
    const value = readFixedValue(token, statement, context);
    if (isProblem(value)) report(statement.line, value);
    else if (value.label) stored.push(value.label);
    return isProblem(value) ? UNKNOWN : value.value;
  });
}

function readStack(outline: Outline, report: Report): { statement: DirectiveLine; size: number } | undefined {
  const [statement, ...others] = outline.directives.filter(({ directive }) => directive === STACK);
  if (!statement) return undefined;
  for (const other of others) {
    const message = `The stack's size is already given on line ${statement.line.number}. Keep one of the two.`;
    report(other.line, checkDirective(other, outline) ?? { at: other.mnemonic, message });
  }
  const size = checkDirective(statement, outline) ?? readSize(statement, 1, outline);
  if (isProblem(size)) report(statement.line, size);
  return { statement, size: isProblem(size) ? UNKNOWN : size };
}

function readSize(statement: DirectiveLine, least: number, context: Context): number | Problem {
  const [token] = statement.operands;
  const { name } = statement.directive;
  const size = readFixedValue(token, statement, context);
  if (isProblem(size)) return size;
  if (size.label && size.label.value === undefined) {
    const message = `The address of ${quote(size.label.token.text)} depends on this ${name}, so it cannot be its size.`;
    return { at: token, message };
  }
  if (size.value < least || size.value > MEMORY_WORDS) {
    return {
      at: token,
      message: `${name} takes from ${least} to ${count(MEMORY_WORDS)} words, not ${size.value}.`,
    };
  }
  return size.value;
}
