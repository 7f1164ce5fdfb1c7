import {
  type Assembly,
  decodeText,
  type Language,
  MAX_SOURCE_BYTES,
  type ProgramText,
  refusal,
  type Syntax,
  syntaxOfFile,
  TextFileError,
  textOf,
} from '../vm/index.ts';
import { syntaxResembled } from './resemblance.ts';
import { translate } from './translate.ts';

export interface Translation extends Assembly {
  /** The other syntax, if the program failed because it is plainly written in that. */
  readonly resembles?: Syntax;
}

const MISREAD: Readonly<Record<Syntax, string>> = {
  c: 'This looks like C, but it is being read as assembly. C needs an editor that is set to C, or a file whose name ends in .c.',
  asm: 'This looks like assembly, but it is being read as C. Assembly needs an editor that is set to it, or a file whose name ends in .asm.',
};

/** Translates a program in its own syntax. One that is plainly in the other gets one error, and not one for each line. */
export function translateProgram({ source, syntax = 'asm' }: ProgramText, language: Language): Translation {
  const assembly = translate(source, { ...language, syntax });
  const resembles = assembly.bytecode ? undefined : syntaxResembled(source, language.set);
  if (!resembles || resembles === syntax) return assembly;
  return { lines: [], symbols: [], diagnostics: [refusal(MISREAD[resembles])], resembles };
}

/** The same for a file, whose name gives its syntax. `source` is empty if it holds no text. */
export function translateProgramFile(
  name: string,
  bytes: Uint8Array,
  language: Language,
): Translation & ProgramText {
  const syntax = syntaxOfFile(name);
  try {
    const text = textOf({ source: decodeText(bytes, MAX_SOURCE_BYTES), syntax });
    return { ...translateProgram(text, language), ...text };
  } catch (error) {
    if (!(error instanceof TextFileError)) throw error;
    return {
      lines: [],
      symbols: [],
      diagnostics: [refusal(error.message)],
      ...textOf({ source: '', syntax }),
    };
  }
}
