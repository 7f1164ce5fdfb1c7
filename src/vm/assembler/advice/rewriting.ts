/** A foreign line, as it is written here. */
export interface Rewriting {
  /** One line or two. */
  readonly lines: readonly string[];
  /** A sentence on what differs. */
  readonly note?: string;
  /** It shows the way, but may not be what was meant, so it is not offered as a fix. */
  readonly isGuess?: boolean;
}

export function just(line: string): Rewriting {
  return { lines: [line] };
}

export function isAddress(operand: string): boolean {
  return operand.startsWith('[');
}

export function bracketed(operand: string): string {
  return isAddress(operand) ? operand : `[${operand}]`;
}
