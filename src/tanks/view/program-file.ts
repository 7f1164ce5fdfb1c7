import { withPlainLineEnds } from '../../ui/editor/index.ts';
import { chooseFiles, readUpTo } from '../../ui/index.ts';
import { decodeText, MAX_SOURCE_BYTES, syntaxOfFile, textOf, withoutProgramEnding } from '../../vm/index.ts';
import type { DraftData } from './state/draft.ts';
import { tidyName } from './state/program-library.ts';

export async function chooseProgramFile(): Promise<File | undefined> {
  return (await chooseFiles('.asm,.c,.txt,.s,text/plain')).at(0);
}

/** The file as a draft, or else why it was not opened. */
export async function readProgramFile(file: File): Promise<DraftData | string> {
  try {
    if (/\.json$/i.test(file.name)) throw new Error('If it is an arena, open it from Match options.');
    const source = withPlainLineEnds(decodeText(await readUpTo(file, MAX_SOURCE_BYTES), MAX_SOURCE_BYTES));
    const name = tidyName(withoutProgramEnding(file.name)) || 'untitled';
    return { name, ...textOf({ source, syntax: syntaxOfFile(file.name) }), from: null };
  } catch (error) {
    return `${file.name} was not opened. ${(error as Error).message}`;
  }
}
