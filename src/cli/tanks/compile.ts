import { translateProgramFile } from '../../compiler/index.ts';
import type { Ruleset } from '../../engine/index.ts';
import { InstructionSet, MAX_SOURCE_BYTES, syntaxOfFile } from '../../vm/index.ts';
import { BadInput } from '../bad-input.ts';
import { readUpTo } from '../files/files.ts';
import { listDiagnostics } from '../terminal/diagnostics.ts';
import { print } from '../terminal/streams.ts';

export interface CompileOptions {
  readonly json?: boolean;
  readonly core?: boolean;
}

export function compile(ruleset: Ruleset, file: string, { json, core }: CompileOptions): void {
  if (syntaxOfFile(file) !== 'c')
    throw new BadInput(`${file}: Only C is compiled, and a C file's name ends in .c.`);
  const language = { set: InstructionSet.of(ruleset), core };
  const { compiled, source, diagnostics } = translateProgramFile(
    file,
    readUpTo(file, MAX_SOURCE_BYTES),
    language,
  );
  process.stderr.write(listDiagnostics(file, source, diagnostics));
  if (!compiled) throw new BadInput(`${file} has errors, so it was not compiled.`);
  print(json ? `${JSON.stringify({ assembly: compiled.assembly })}\n` : compiled.assembly);
}
