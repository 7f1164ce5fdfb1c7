import { type Bytecode, encode, MAX_INSTRUCTIONS, type Operation } from '../machine/bytecode.ts';
import { linesOf, type SourceLine } from './characters.ts';
import { between, type Diagnostic, diagnose, firstErrors, type Problem, refusal } from './diagnostics.ts';
import { flowWarnings } from './flow-warnings.ts';
import { Labels } from './labels.ts';
import { instructionInComment, instructionsAsLabels } from './line-warnings.ts';
import { type Statement, unknownInstruction } from './mistakes.ts';
import { LBL, type ParsedLine, skimLine } from './parser.ts';
import { checkCount, type Language, LBL_FORM, readStatement } from './statements.ts';
import { strayCharacter } from './strays.ts';
import { decodeText, TextFileError } from './text-file.ts';

export const MAX_SOURCE_BYTES = 256 * 1024;

export interface Assembly {
  /** Missing if there is any error. */
  readonly bytecode?: Bytecode;
  /** The source line of each instruction, counted from 1. */
  readonly lines: readonly number[];
  /** In source order. */
  readonly diagnostics: readonly Diagnostic[];
}

type Line = ParsedLine & { readonly line: SourceLine };

const refused = (diagnostic: Diagnostic): Assembly => ({ lines: [], diagnostics: [diagnostic] });

/** Turns source text into bytecode, or reports all that is wrong with it. It never throws. */
export function assemble(source: string, language: Language): Assembly {
  const tooLarge = sourceSizeProblem(source);
  return tooLarge ? refused(refusal(tooLarge)) : assembleText(source, language);
}

export function sourceSizeProblem(source: string): string | undefined {
  const bytes = source.length > MAX_SOURCE_BYTES ? source.length : new TextEncoder().encode(source).length;
  return bytes > MAX_SOURCE_BYTES
    ? `A program may be ${MAX_SOURCE_BYTES / 1024} KiB at most, and this is larger.`
    : undefined;
}

/** The same for a file's bytes. `source` is the text that they hold, or empty if they were refused. */
export function assembleFile(bytes: Uint8Array, language: Language): Assembly & { readonly source: string } {
  try {
    const source = decodeText(bytes, MAX_SOURCE_BYTES);
    return { ...assemble(source, language), source };
  } catch (error) {
    if (!(error instanceof TextFileError)) throw error;
    return { ...refused(refusal(error.message)), source: '' };
  }
}

function assembleText(source: string, language: Language): Assembly {
  const { set, mostErrors = Infinity } = language;
  const diagnostics: Diagnostic[] = [];
  const report = (
    severity: Diagnostic['severity'],
    { line }: Line,
    problems: (Problem | undefined)[],
  ): void => {
    for (const problem of problems) if (problem) diagnostics.push(diagnose(severity, line, problem));
  };

  // First the labels, so that a jump can go forward.
  const labels = new Labels(set);
  const lines: Line[] = [];
  const statements: Statement[] = [];
  const garbled: Line[] = [];
  const unknown: Statement[] = [];
  let givesUp = false;
  for (const sourceLine of linesOf(source)) {
    if (sourceLine.text === '') continue;
    const line: Line = { ...skimLine(sourceLine.text, set), line: sourceLine };
    const { mnemonic, operands, strays } = line;
    const names = mnemonic?.key === LBL ? [...line.labels, ...operands.slice(0, 1)] : line.labels;
    lines.push(line);
    report(
      'error',
      line,
      names.map((name) => labels.define(name, sourceLine.number, statements.length)),
    );

    if (strays.length > 0) garbled.push(line);
    else if (mnemonic?.key === LBL) report('error', line, checkCount({ ...line, mnemonic }, LBL_FORM, set));
    else if (mnemonic) (set.find(mnemonic.key) ? statements : unknown).push({ ...line, mnemonic });

    if (statements.length + unknown.length + garbled.length > MAX_INSTRUCTIONS) {
      const message = `This program is too long: it may have ${MAX_INSTRUCTIONS.toLocaleString('en')} instructions.`;
      return refused(diagnose('error', sourceLine, { at: mnemonic ?? strays[0], message }));
    }
    givesUp = diagnostics.length + unknown.length + garbled.length > mostErrors;
    if (givesUp) break;
  }

  // A label without its colon gets one error, and not another for each jump to it.
  const jumps = statements.filter(({ mnemonic }) => set.find(mnemonic.key)?.operands.at(-1) === 'label');
  const targets = new Set(jumps.map(({ operands }) => operands.at(-1)?.key));
  const takeAsLabel = ({ mnemonic, operands, line }: Line): boolean => {
    const standsAlone = operands.length === 0 || set.find(operands[0].key) !== undefined;
    const isLabel = mnemonic && targets.has(mnemonic.key) && standsAlone && !labels.has(mnemonic);
    if (isLabel) labels.define(mnemonic, line.number, 0);
    return isLabel === true;
  };
  for (const line of garbled) {
    takeAsLabel(line);
    report('error', line, [strayCharacter(line, set)]);
  }
  for (const statement of unknown) {
    report('error', statement, [unknownInstruction(statement, set, takeAsLabel(statement))]);
  }

  const operations: Operation[] = [];
  for (const statement of statements) {
    const instruction = set.find(statement.mnemonic.key);
    // A label may be in the part that was not read.
    if (!instruction || (givesUp && instruction.operands.at(-1) === 'label')) continue;
    const { operation, problems } = readStatement(statement, instruction, labels, language);
    operations.push(operation);
    report('error', statement, problems);
  }

  const sound = diagnostics.length === 0;
  let marked: Line['mnemonic'];
  for (const line of lines.toReversed()) {
    marked = line.mnemonic ?? marked;
    report('warning', line, instructionsAsLabels(line, line.line, marked, labels, set));
  }
  // Second, since reading a comment's jump marks its label as used.
  for (const line of lines) report('warning', line, instructionInComment(line, line.line, labels, set));
  // With a line missing, the shape of the program would mislead.
  for (const { at, message } of sound ? flowWarnings(operations, set) : []) {
    const { mnemonic, operands } = statements[at];
    report('warning', statements[at], [{ at: between(mnemonic, operands.at(-1) ?? mnemonic), message }]);
  }

  diagnostics.sort((a, b) => a.from - b.from);
  if (!sound) return { lines: [], diagnostics: firstErrors(diagnostics, mostErrors) };
  return { bytecode: encode(operations, set), lines: statements.map(({ line }) => line.number), diagnostics };
}
