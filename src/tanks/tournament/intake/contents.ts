// What a file that has been read holds.
import { decodeText, InstructionSet, LINE_BREAK, plainLine } from '../../../vm/index.ts';
import { tanksRuleset } from '../../plugin.ts';
import { kindOf, PROGRAM_ENDING } from './file-kinds.ts';
import type { HandedFile } from './handed-file.ts';
import { MAX_RECEIPT_BYTES } from './limits.ts';
import { nameOf } from './paths.ts';

const LINES_SAMPLED = 50;

let builtIn: InstructionSet | undefined;

/** A class that an earlier version stored may hold files that are not text. */
export function textOf({ bytes }: HandedFile): string {
  try {
    return decodeText(bytes, MAX_RECEIPT_BYTES);
  } catch {
    return '';
  }
}

/** Whether at least half its lines begin with an instruction. So a program with mistakes is one, and an essay is not. */
export function looksLikeProgram(text: string): boolean {
  builtIn ??= InstructionSet.of(tanksRuleset());
  const words = text
    .split(LINE_BREAK)
    .map((line) =>
      plainLine(line)
        .text.replace(/(;|#|\/\/).*|^\s*\S+:/gs, '')
        .trim(),
    )
    .filter(Boolean)
    .slice(0, LINES_SAMPLED)
    .map((line) => line.split(/\s/, 1)[0].toUpperCase());
  return words.length > 0 && 2 * words.filter((word) => builtIn?.find(word)).length >= words.length;
}

export function isProgram(file: HandedFile): boolean {
  if (file.removed) return file.removed === 'program';
  const name = nameOf(file.path);
  return kindOf(name).is === 'text' && (PROGRAM_ENDING.test(name) || looksLikeProgram(textOf(file)));
}

/** What is kept of a file when its student is removed. */
export function asRemoved(file: HandedFile): HandedFile {
  const { path, batch } = file;
  const mayBeProgram = isProgram(file) || kindOf(nameOf(path)).is === 'page';
  return { path, batch, bytes: new Uint8Array(), removed: mayBeProgram ? 'program' : 'other' };
}
