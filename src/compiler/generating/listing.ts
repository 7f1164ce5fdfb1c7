// Writes the assembly's text, and notes which C line each part of it comes from.
import { type CHome, type Compiled, type CVariable, MEMORY_WORDS } from '../../vm/index.ts';
import type { Definition, Program, Variable } from '../checking/checked-tree.ts';
import { spellType } from '../checking/types.ts';
import type { Span } from '../errors.ts';
import type { Generated } from '../generate.ts';
import type { SourceLines } from '../source-lines.ts';
import { indexAt, isLabel, type Label, spellLine, targetOf } from './code.ts';
import { type Data, layOutData } from './data.ts';
import type { FunctionCode } from './frame.ts';

export interface Listed extends Compiled {
  /** The C of each instruction. For a routine's, it is that of its first call. */
  readonly spans: readonly Span[];
  readonly mnemonics: readonly string[];
}

const LONGEST_COMMENT = 80;
/** Of a statement that runs over many lines, such as a table, only the start is quoted. */
const MOST_QUOTED_LINES = 4;
/** How many of the functions that are never called get a comment that says so. */
const MOST_UNUSED = 20;

class Text {
  readonly lines: string[] = [];
  readonly origins: number[] = [];
  readonly assemblyLines: number[] = [];
  readonly spans: Span[] = [];
  readonly mnemonics: string[] = [];
  /** The C line that the latest comment quotes. */
  quoted = 0;

  constructor(readonly source: SourceLines) {}

  add(line: string, origin = 0): void {
    this.lines.push(line);
    this.origins.push(origin);
  }

  addInstruction(instruction: string, at: Span, origin = this.source.lineAt(at.from)): void {
    this.add(`  ${instruction}`, origin);
    this.assemblyLines.push(this.lines.length);
    this.spans.push(at);
    this.mnemonics.push(instruction.split(' ', 1)[0]);
  }

  startParagraph(): void {
    if (this.lines.length > 0) this.add('');
    this.quoted = 0;
  }

  /** Adds the C as a comment, unless it is the last that was added. */
  quote({ from, to }: Span, indent = ''): void {
    const first = this.source.lineAt(from);
    if (first === this.quoted) return;
    this.quoted = first;
    const last = Math.min(this.source.lineAt(to - 1), first + MOST_QUOTED_LINES - 1);
    for (let line = first; line <= last; line++) {
      const text = this.source.textOf(line).trim();
      const shown = text.length > LONGEST_COMMENT ? `${text.slice(0, LONGEST_COMMENT)}…` : text;
      this.add(`${indent}; ${shown.replace(/\p{C}/gu, ' ')}`.trimEnd(), line);
    }
  }
}

export function listProgram(program: Program, { functions, labels }: Generated, source: SourceLines): Listed {
  const firstUses = firstUsesIn(functions);
  const used = [...firstUses.keys()].flatMap((label) => labels.owners.get(label) ?? []);
  const data = layOutData(
    program.statics,
    used.filter((named) => named.kind === 'variable'),
    labels,
  );

  const text = new Text(source);
  const ranges: Compiled['functions'][number][] = [];
  const locals: CVariable[] = [];
  const [main] = functions;
  if (main.isCalled) {
    const { head, closingBrace } = main.owner.definition as Definition;
    text.add('; main is recursive, so it is called like any other function.');
    text.addInstruction(`CALL ${main.label.name}`, head);
    if (main.lines.some(({ mnemonic }) => mnemonic === 'RET')) text.addInstruction('HALT', closingBrace);
  }
  for (const code of functions) {
    const from = text.spans.length;
    listFunction(text, code);
    ranges.push({ name: code.owner.name, from, to: text.spans.length });
    const instructions = code.lines.filter((line) => !isLabel(line));
    for (const { variable, scope, home } of code.locals) {
      const [start, end] = [scope.from, scope.to].map((position) => from + indexAt(instructions, position));
      locals.push({ ...describe(variable, data, source, home), isGlobal: false, from: start, to: end });
    }
  }
  for (const routine of used.filter((named) => named.kind === 'routine')) {
    const label = labels.of(routine);
    const from = text.spans.length;
    text.startParagraph();
    for (const line of [`; ${routine.summary}`, `${label.name}:`, ...routine.lines]) {
      if (/^ +[A-Z]/.test(line)) text.addInstruction(line.trim(), firstUses.get(label) as Span, 0);
      else text.add(line);
    }
    ranges.push({ name: label.name, from, to: text.spans.length });
  }

  const written = new Set(functions.map(({ owner }) => owner));
  const unused = program.functions.filter((owner) => !written.has(owner)).slice(0, MOST_UNUSED);
  if (unused.length > 0) text.startParagraph();
  for (const owner of unused) text.add(`; ${labels.of(owner).name} is never called, so it has no code.`);
  listData(text, data, labels);

  const { lines, origins, assemblyLines, spans, mnemonics } = text;
  const globals = program.statics
    .filter(({ isGlobal }) => isGlobal)
    .map((variable) => ({
      ...describe(variable, data, source),
      isGlobal: true,
      from: 0,
      to: spans.length + 1,
    }));
  const variables = [...globals, ...locals];
  return {
    assembly: `${lines.join('\n')}\n`,
    origins,
    assemblyLines,
    spans,
    mnemonics,
    functions: ranges,
    variables,
  };
}

/** Each label that the code names, with the C that first does. */
function firstUsesIn(functions: readonly FunctionCode[]): Map<Label, Span> {
  const firstUses = new Map<Label, Span>();
  for (const { lines } of functions) {
    for (const { operands, at } of lines) {
      for (const operand of operands) {
        const label = operand.kind === 'address' ? operand.label : operand;
        if (label?.kind === 'label' && !firstUses.has(label)) firstUses.set(label, at);
      }
    }
  }
  return firstUses;
}

function listFunction(text: Text, { owner, label, lines }: FunctionCode): void {
  const { head } = owner.definition as Definition;
  text.startParagraph();
  text.quote(head);
  text.add(`${label.name}:`, text.quoted);
  for (const line of lines) {
    if (isLabel(line)) {
      text.add(`${targetOf(line).name}:`);
    } else {
      text.quote(line.at, '  ');
      text.addInstruction(spellLine(line), line.at);
    }
  }
}

function listData(text: Text, data: Data, labels: Generated['labels']): void {
  if (data.addresses.size > 0) {
    text.startParagraph();
    text.add('; Address 0 is kept for NULL.');
    text.add('  .zero 1');
  }
  for (const variable of data.addresses.keys()) {
    if (variable.text === undefined) text.quote(variable.at);
    const origin = text.source.lineAt(variable.at.from);
    text.add(`${labels.of(variable).name}:`, origin);
    for (const directive of data.directivesOf(variable)) text.add(`  ${directive}`, origin);
  }
  // A program with no data and no use for the stack asks for none, so that a match need not keep memory for it.
  if (
    data.addresses.size > 0 ||
    text.assemblyLines.some((line) => /^ *(PUSH|CALL|SUB SP)\b/.test(text.lines[line - 1]))
  ) {
    text.startParagraph();
    text.add('; The stack has the rest of memory.');
    text.add(`  .stack ${MEMORY_WORDS - data.end}`);
  }
}

function describe(
  variable: Variable,
  data: Data,
  source: SourceLines,
  home?: CHome,
): Omit<CVariable, 'isGlobal' | 'from' | 'to'> {
  const lengths: number[] = [];
  let { type } = variable;
  for (; type.kind === 'array'; type = type.element) lengths.push(type.length ?? 0);
  return {
    name: variable.name,
    type: spellType(variable.type),
    holds: type.kind === 'pointer' || type.kind === 'char' ? type.kind : 'int',
    lengths,
    line: source.lineAt(variable.at.from),
    home: home ?? { kind: 'address', address: data.addresses.get(variable) ?? 0 },
  };
}
