// From C to bytecode: preprocess, parse, check, generate, and hand the text to the assembler.
import {
  type Assembly,
  assemble,
  type Language,
  MAX_INSTRUCTIONS,
  refusal,
  sourceSizeProblem,
} from '../vm/index.ts';
import { check } from './check.ts';
import { CompileError, refuse, type Span, TOO_LONG } from './errors.ts';
import { generate } from './generate.ts';
import { type Listed, listProgram } from './generating/listing.ts';
import { parse } from './parse.ts';
import { SourceLines } from './source-lines.ts';
import { preprocess } from './text/preprocess.ts';
import { type Warning, warningsOf } from './warnings.ts';

const NOT_IN_CORE =
  'C needs the full machine, and only the core instructions are allowed here. Write it in assembly.';

/** As `assemble`, for C. Its `lines` and diagnostics are of the C text. It never throws. */
export function compile(source: string, language: Language): Assembly {
  const problem = language.core ? NOT_IN_CORE : sourceSizeProblem(source);
  if (problem) return { lines: [], symbols: [], diagnostics: [refusal(problem)] };

  const lines = new SourceLines(source);
  const errors: CompileError[] = [];
  try {
    const tree = parse(preprocess(source));
    const program = check(tree, language, errors);
    if (errors.length === 0) {
      const listed = listProgram(program, generate(program, language.set), lines);
      return assembleProgram(listed, warningsOf(tree), lines, language);
    }
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    errors.push(error);
  }
  const diagnostics = errors.map((error) => lines.diagnose(error)).sort((a, b) => a.from - b.from);
  return { lines: [], symbols: [], diagnostics };
}

function assembleProgram(
  { spans, mnemonics, ...compiled }: Listed,
  warnings: readonly Warning[],
  lines: SourceLines,
  language: Language,
): Assembly {
  if (spans.length > MAX_INSTRUCTIONS) refuse(spans[MAX_INSTRUCTIONS], TOO_LONG);
  for (const mnemonic of new Set(mnemonics)) {
    const mod = language.set.modOf(mnemonic);
    if (mod === undefined) continue;
    const message = `This needs the instruction ${mnemonic}, which the mod "${mod}" has replaced. Turn that mod off.`;
    refuse(spans[mnemonics.indexOf(mnemonic)], message);
  }

  const assembly = assemble(compiled.assembly, { ...language, syntax: 'asm' });
  const spanAt = (line: number): Span => spans[compiled.assemblyLines.indexOf(line)] ?? { from: 0, to: 0 };
  const error = assembly.diagnostics.find(({ severity }) => severity === 'error');
  if (error) refuse(spanAt(error.line), `The assembly for this program is refused. ${error.message}`);
  const endless = language.standalone
    ? 'This loop has no way out, so the program will never end. Leave it with break or return.'
    : 'This loop has no action and no way out, so the program will only wait. Put in one such as forward().';
  // Of the assembler's warnings, only that of an endless loop is about something that was written in C.
  const loops = assembly.diagnostics
    .filter(({ message }) => message.includes('no way out'))
    .map(({ line }) => ({ at: spanAt(line), message: endless }));
  const diagnostics = [...warnings, ...loops]
    .map((warning) => lines.diagnose(warning, 'warning'))
    .sort((a, b) => a.from - b.from);
  const inC = <T extends { line: number }>(part: T): T => ({
    ...part,
    line: compiled.origins[part.line - 1],
  });
  return {
    ...assembly,
    lines: spans.map(({ from }) => lines.lineAt(from)),
    symbols: assembly.symbols.map(inC),
    dataLines: assembly.dataLines?.map(inC),
    diagnostics,
    compiled,
  };
}
