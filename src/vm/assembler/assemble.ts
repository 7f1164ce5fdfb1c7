import { type Bytecode, encode } from '../machine/bytecode.ts';
import type { Compiled } from '../tracing/compiled.ts';
import { explainUnreadable, salvageNames } from './advice/unreadable.ts';
import { defineConstants } from './constants.ts';
import { type Layout, layOutData } from './data.ts';
import { type Diagnostic, diagnose, firstErrors, type Report, refusal } from './diagnostics.ts';
import { readInstructions } from './instructions.ts';
import type { Language } from './language.ts';
import type { ProgramSymbol } from './names.ts';
import { outlineOf } from './outline.ts';
import { decodeText, TextFileError } from './text/text-file.ts';
import { warnOfFlow } from './warnings/flow-warnings.ts';
import { warnOfLines } from './warnings/line-warnings.ts';

export const MAX_SOURCE_BYTES = 256 * 1024;

export interface Assembly {
  /** Missing if there is any error. */
  readonly bytecode?: Bytecode;
  /** The source line of each instruction, counted from 1. */
  readonly lines: readonly number[];
  /** Its labels and constants, in source order. Empty if there is any error. */
  readonly symbols: readonly ProgramSymbol[];
  /** Missing if it has no data. */
  readonly dataLines?: Layout['dataLines'];
  /** In source order. */
  readonly diagnostics: readonly Diagnostic[];
  /** Only for C. */
  readonly compiled?: Compiled;
}

const refused = (diagnostic: Diagnostic): Assembly => ({ lines: [], symbols: [], diagnostics: [diagnostic] });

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
  const diagnostics: Diagnostic[] = [];
  const reporter =
    (severity: Diagnostic['severity']): Report =>
    (line, problem) => {
      if (problem) diagnostics.push(diagnose(severity, line, problem));
    };
  const [error, warning] = [reporter('error'), reporter('warning')];

  const outline = outlineOf(source, language, error);
  if ('message' in outline) return refused(outline);
  salvageNames(outline);
  defineConstants(outline, error);
  const layout = layOutData(outline, error);
  const operations = readInstructions(outline, error);
  explainUnreadable(outline, error);

  const sound = diagnostics.length === 0;
  warnOfLines(outline, warning);
  // With a line missing, the shape of the program would mislead.
  if (sound) warnOfFlow(outline, operations, layout, warning);

  diagnostics.sort((a, b) => a.from - b.from);
  if (!sound)
    return { lines: [], symbols: [], diagnostics: firstErrors(diagnostics, language.mostErrors ?? Infinity) };
  return {
    bytecode: encode(operations, language.set, layout),
    lines: outline.instructions.map(({ line }) => line.number),
    symbols: outline.names.symbols(),
    ...(layout.data.length > 0 && { dataLines: layout.dataLines }),
    diagnostics,
  };
}
