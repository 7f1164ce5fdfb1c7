import type { SourceLine } from './text/characters.ts';

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Replaces a span of the source. */
export interface Fix extends Span {
  /** What the button says: "Change to MOV_F". */
  readonly title: string;
  readonly insert: string;
}

/** `line` and `column` count from 1, for people. `from` and `to` are offsets in the source, for editors. */
export interface Diagnostic extends Span {
  readonly severity: 'error' | 'warning';
  readonly line: number;
  readonly column: number;
  readonly message: string;
  readonly fix?: Fix;
}

/** Something wrong in one line. Its spans count from the start of that line. */
export interface Problem {
  readonly at: Span;
  readonly message: string;
  readonly fix?: Fix;
}

export function diagnose(severity: Diagnostic['severity'], line: SourceLine, problem: Problem): Diagnostic {
  const { at, message, fix } = problem;
  const { offset } = line;
  return {
    severity,
    line: line.number,
    column: at.from + 1,
    from: offset + at.from,
    to: offset + at.to,
    message,
    ...(fix && { fix: { ...fix, from: offset + fix.from, to: offset + fix.to } }),
  };
}

export function isProblem(result: unknown): result is Problem {
  return typeof result === 'object' && result !== null && 'message' in result;
}

/** Takes a problem that was found in a line. There may be none. */
export type Report = (line: SourceLine, problem: Problem | undefined) => void;

/** An error about the source as a whole. */
export function refusal(message: string): Diagnostic {
  return { severity: 'error', line: 1, column: 1, from: 0, to: 0, message };
}

/** Cuts a list short, and says so in place of the first error that is one too many. */
export function firstErrors(diagnostics: readonly Diagnostic[], most: number): readonly Diagnostic[] {
  let errors = 0;
  const cut = diagnostics.findIndex(({ severity }) => severity === 'error' && ++errors > most);
  if (cut < 0) return diagnostics;
  const message = 'There are too many errors to list them all. Is this file a program?';
  return [...diagnostics.slice(0, cut), { ...diagnostics[cut], message, fix: undefined }];
}

export function replaceWith({ from, to }: Span, insert: string, title: string = `Change to ${insert}`): Fix {
  return { from, to, insert, title };
}

export function between(first: Span, last: Span): Span {
  return { from: first.from, to: last.to };
}

/** The user's text in quotes, cut short if long, with control characters spelled out. */
export function quote(text: string): string {
  const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  const spell = (character: string): string =>
    `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  return `"${shown.replace(/\p{C}/gu, spell)}"`;
}
