import { translateProgramFile } from '../../compiler/index.ts';
import type { Ruleset } from '../../engine/index.ts';
import { type Diagnostic, InstructionSet, type Language, MAX_SOURCE_BYTES, refusal } from '../../vm/index.ts';
import { readUpTo, UnreadableFile } from '../files/files.ts';
import { listDiagnostics, printable } from '../terminal/diagnostics.ts';
import { print } from '../terminal/streams.ts';

export interface CheckOptions {
  readonly json?: boolean;
  readonly core?: boolean;
}

interface Checked {
  readonly file: string;
  readonly ok: boolean;
  readonly source: string;
  readonly instructions: number;
  readonly diagnostics: readonly Diagnostic[];
}

/** Returns the exit code. A file that cannot be read is one more error, and does not stop the rest. */
export function check(ruleset: Ruleset, files: readonly string[], { json, core }: CheckOptions): number {
  const language = { set: InstructionSet.of(ruleset), core };
  const results = files.map((file) => checkFile(file, language));
  print(json ? `${JSON.stringify(results.map(forScripts))}\n` : results.map(forPeople).join(''));
  return results.every(({ ok }) => ok) ? 0 : 1;
}

function checkFile(file: string, language: Language): Checked {
  try {
    const { bytecode, source, lines, diagnostics } = translateProgramFile(
      file,
      readUpTo(file, MAX_SOURCE_BYTES),
      language,
    );
    return { file, ok: bytecode !== undefined, source, instructions: lines.length, diagnostics };
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    return { file, ok: false, source: '', instructions: 0, diagnostics: [refusal(error.why)] };
  }
}

function forScripts({ file, ok, diagnostics }: Checked): object {
  return {
    file,
    ok,
    diagnostics: diagnostics.map(({ severity, line, column, message }) => ({
      severity,
      line,
      column,
      message,
    })),
  };
}

function forPeople({ file, ok, source, instructions, diagnostics }: Checked): string {
  const summary = `${file}: ok, ${instructions} instruction${instructions === 1 ? '' : 's'}\n`;
  return listDiagnostics(file, source, diagnostics) + (ok ? printable(summary) : '');
}
