/** Where a C variable lives. A `frame` offset counts from the address of its call's return address. */
export type CHome =
  | { readonly kind: 'register'; readonly name: string }
  | { readonly kind: 'address'; readonly address: number }
  | { readonly kind: 'frame'; readonly offset: number };

export interface CVariable {
  readonly name: string;
  /** As C writes it: `char *[3]`. */
  readonly type: string;
  /** What each of its words holds. An enum is an `int`. */
  readonly holds: 'int' | 'char' | 'pointer';
  /** For an array, its length in each dimension. Otherwise empty. */
  readonly lengths: readonly number[];
  /** Where it is declared. */
  readonly line: number;
  readonly isGlobal: boolean;
  /** It is in scope, and in its home, while the next instruction's index is at least `from` and below `to`. */
  readonly from: number;
  readonly to: number;
  readonly home: CHome;
}

/** The way back from a C program's instructions to its assembly, its functions and its variables. */
export interface Compiled {
  /** The generated text. */
  readonly assembly: string;
  /** Each instruction's line in that text, counted from 1. */
  readonly assemblyLines: readonly number[];
  /** For each line of that text, its C line, or 0. The first line is at index 0. */
  readonly origins: readonly number[];
  /** By instruction index, `to` left out. The routines that print are listed too. */
  readonly functions: readonly { readonly name: string; readonly from: number; readonly to: number }[];
  /** Globals first. Of two that are in scope with one name, the later hides the earlier. */
  readonly variables: readonly CVariable[];
}
