import type { Syntax } from './assembler/language.ts';

export const SYNTAXES = ['asm', 'c'] as const satisfies readonly Syntax[];
export const SYNTAX_NAMES: Readonly<Record<Syntax, string>> = { asm: 'Assembly', c: 'C' };

/** A program as it was written. Whatever holds or passes one keeps these two together. */
export interface ProgramText {
  readonly source: string;
  /** Missing means assembly. It is never guessed from the text. */
  readonly syntax?: Syntax;
}

/** The text alone, without the other fields of whatever holds it. Assembly has no `syntax`. */
export function textOf({ source, syntax = 'asm' }: ProgramText): ProgramText {
  return syntax === 'asm' ? { source } : { source, syntax };
}

export function isSameText(one: ProgramText, other: ProgramText): boolean {
  return one.source === other.source && (one.syntax ?? 'asm') === (other.syntax ?? 'asm');
}

/** Notepad and some course sites put `.txt` after a file's own ending. */
export function syntaxOfFile(name: string): Syntax {
  return /\.c(\.txt)?$/i.test(name) ? 'c' : 'asm';
}

/** A program's name, from its file's. */
export function withoutProgramEnding(name: string): string {
  return name.replace(/(\.(asm|c|txt|s))+$/i, '');
}

export function fileNameOf({
  name,
  syntax = 'asm',
}: {
  readonly name: string;
  readonly syntax?: Syntax;
}): string {
  return `${name.replace(/\.(asm|c)$/i, '')}.${syntax}`;
}

/** Whether two texts differ at most as Format can change one: in spaces, commas and case, each line by itself. */
export function isSameButForLayout(one: ProgramText, other: ProgramText): boolean {
  const bare = (text: ProgramText): ProgramText => ({
    syntax: text.syntax,
    source: text.source.replace(/[^\S\n]|,/g, '').toUpperCase(),
  });
  return isSameText(bare(one), bare(other));
}
