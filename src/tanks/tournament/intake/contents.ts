// What a file that has been read holds.
import { decodeText, InstructionSet, LINE_BREAK, plainLine } from '../../../vm/index.ts';
import { tanksRuleset } from '../../plugin.ts';
import { kindOf } from './file-kinds.ts';
import type { HandedFile } from './handed-file.ts';
import { MAX_RECEIPT_BYTES } from './limits.ts';
import { nameOf } from './paths.ts';

const LINES_SAMPLED = 50;
const LINE_ELEMENTS = /^(p|div|pre|li|tr|h[1-6]|blockquote|ul|ol|table)$/;
const UNSHOWN_ELEMENTS = /^(head|title|script|style)$/;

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
  const name = nameOf(file.path);
  return kindOf(name).is === 'text' && (/\.asm(\.txt)?$/i.test(name) || looksLikeProgram(textOf(file)));
}

/** The text that a browser would show, line for line. */
export async function shownText(html: string): Promise<string> {
  const { Parser } = await import('htmlparser2');
  const lines = [''];
  const open: string[] = [];
  const endLine = (): void => void (lines.at(-1) && lines.push(''));
  new Parser({
    onopentagname(name: string): void {
      open.push(name);
      if (name === 'br') lines.push('');
      else if (LINE_ELEMENTS.test(name)) endLine();
    },
    onclosetag(name: string): void {
      open.pop();
      if (LINE_ELEMENTS.test(name)) endLine();
      else if (name === 'td') lines[lines.length - 1] += ' ';
    },
    ontext(text: string): void {
      if (open.some((name) => UNSHOWN_ELEMENTS.test(name))) return;
      const line = `${lines.pop()}${text}`;
      if (open.includes('pre')) for (const each of line.split(/\r?\n/)) lines.push(each);
      else lines.push(line.replace(/[ \t\r\n]+/g, ' ').replace(/^ /, ''));
    },
  }).end(html);
  return lines.join('\n').replaceAll('\u00a0', ' ').trimEnd();
}
