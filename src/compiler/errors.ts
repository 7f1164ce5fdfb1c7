import { type Fix, MAX_INSTRUCTIONS, MEMORY_WORDS } from '../vm/index.ts';

/** A stretch of the C text, as offsets in it. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export function spanOf(first: Span, last: Span = first): Span {
  return { from: first.from, to: last.to };
}

/** Something wrong with the program. The message is for its writer. */
export class CompileError extends Error {
  constructor(
    readonly at: Span,
    message: string,
    readonly fix?: Fix,
  ) {
    super(message);
  }
}

export function refuse(at: Span, message: string, fix?: Fix): never {
  throw new CompileError(at, message, fix);
}

export function changeTo(at: Span, insert: string): Fix {
  return { ...spanOf(at), insert, title: `Change to ${insert}` };
}

export function addAfter({ to }: Span, insert: string): Fix {
  return { from: to, to, insert, title: `Add ${insert}` };
}

export function removal(at: Span, what: string): Fix {
  return { ...spanOf(at), insert: '', title: `Remove ${what}` };
}

export const TOO_LONG = `This program is too long: it needs more than the machine's ${MAX_INSTRUCTIONS.toLocaleString('en')} instructions.`;

export const MEMORY_LIMIT = `the machine has ${MEMORY_WORDS.toLocaleString('en')} words of memory`;

export const MAX_NESTING = 300;

/** Counts how deep a recursive walk has gone, so that no program can overflow the compiler's own stack. */
export class Nesting {
  private depth = 0;

  inside<T>(at: Span, walk: () => T): T {
    if (this.depth === MAX_NESTING) {
      refuse(at, `This is nested or chained more than ${MAX_NESTING} deep. Split it into smaller parts.`);
    }
    this.depth++;
    try {
      return walk();
    } finally {
      this.depth--;
    }
  }
}
