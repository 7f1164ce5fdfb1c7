import { type Diagnostic, linesOf } from '../vm/index.ts';
import type { CompileError } from './errors.ts';

/** Finds the line of any offset in the C text. */
export class SourceLines {
  private readonly lines: readonly { readonly offset: number; readonly text: string }[];

  constructor(source: string) {
    this.lines = [...linesOf(source)];
  }

  /** Counted from 1. */
  lineAt(offset: number): number {
    return Math.max(
      1,
      countWhile(this.lines, (line) => line.offset <= offset),
    );
  }

  textOf(line: number): string {
    return this.lines[line - 1].text;
  }

  diagnose(
    { at: { from, to }, message, fix }: Pick<CompileError, 'at' | 'message' | 'fix'>,
    severity: Diagnostic['severity'] = 'error',
  ): Diagnostic {
    const line = this.lineAt(from);
    const column = from - this.lines[line - 1].offset + 1;
    return { severity, line, column, from, to, message, ...(fix && { fix }) };
  }
}

/** How many items pass a test that all those at the start pass, and no later ones. It halves the list each time. */
export function countWhile<T>(items: readonly T[], passes: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}
