// What the checker makes. Names have become what they stand for, every expression has a type, constants are folded,
// and shorthand is spelled out: `a[i]` is `*(a + i)`, and a pointer's arithmetic counts words.
import type { Span } from '../errors.ts';
import type { BuiltIn } from '../tank-h.ts';
import type { FunctionType, Type } from './types.ts';

export interface Variable {
  readonly kind: 'variable';
  readonly name: string;
  readonly at: Span;
  type: Type;
  /** It lasts for the whole run, in the data. Any other belongs to one call of its function. */
  readonly isStatic: boolean;
  readonly isGlobal?: true;
  /** For a static one, once it is defined. The words left out are 0. */
  words?: readonly Word[];
  /** For a string literal: its text. */
  readonly text?: string;
  /** How often its address is taken. A register has no address. */
  addressUses: number;
  /** A built-in function stores to it, as in `scan(&distance)`. */
  isStoredByBuiltIn?: true;
}

/** One word of a variable's first value. */
export interface Word {
  readonly offset: number;
  readonly value: Value;
}

export interface CFunction {
  readonly kind: 'function';
  readonly name: string;
  type: FunctionType;
  definition?: Definition;
}

export interface Definition {
  readonly head: Span;
  readonly closingBrace: Span;
  readonly parameters: readonly Variable[];
  readonly body: Step;
}

export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=';
/** `exact/` is a division known to leave nothing over, as between two pointers. */
export type Arithmetic = '+' | '-' | '*' | '/' | '%' | '&' | '|' | '^' | '<<' | '>>' | 'exact/';

/** Text to print as it is, or the conversion that prints the argument at `index`. */
export type Piece = string | { readonly conversion: 'd' | 'c' | 's' | 'x'; readonly index: number };

interface Pair {
  readonly left: Value;
  readonly right: Value;
}

export type Value = {
  readonly type: Type;
} & ( // A number's name is how the assembly spells it: `ENEMY` or `'A'`.
  | { readonly kind: 'number'; readonly value: number; readonly name?: string }
  | { readonly kind: 'variable' | 'address'; readonly variable: Variable }
  | { readonly kind: 'dereference' | 'cast' | 'complement'; readonly operand: Value }
  | ({ readonly kind: 'arithmetic'; readonly operator: Arithmetic } & Pair)
  | ({ readonly kind: 'comparison'; readonly operator: Comparison } & Pair)
  | ({ readonly kind: 'and' | 'or' | 'comma' } & Pair)
  | ({ readonly kind: 'assign'; readonly operator?: Arithmetic; readonly isPostfix?: boolean } & Pair)
  | ({ readonly kind: 'conditional'; readonly test: Value } & Pair)
  | { readonly kind: 'call'; readonly callee: CFunction; readonly args: readonly Value[] }
  | { readonly kind: 'builtIn'; readonly builtIn: BuiltIn; readonly args: readonly Value[] }
  | { readonly kind: 'print'; readonly pieces: readonly Piece[]; readonly args: readonly Value[] }
);

export type ValueOf<Kind extends Value['kind']> = Value & { readonly kind: Kind };

/** A value, with its place in the C text. */
export type Checked = Value & { readonly at: Span };

/** `default` has no value. */
export interface Case {
  readonly value?: ValueOf<'number'>;
}

export interface Loop {
  readonly kind: 'while' | 'do' | 'for';
  readonly at: Span;
  readonly test?: Checked;
  readonly step?: Checked;
  readonly body: Step;
}

/** A statement. `declare` with no `words` leaves the variable as it finds it. */
export type Step =
  | Loop
  | { readonly kind: 'block'; readonly steps: readonly Step[] }
  | { readonly kind: 'cases'; readonly cases: readonly Case[]; readonly body: Step }
  | ({ readonly at: Span } & (
      | { readonly kind: 'declare'; readonly variable: Variable; readonly words?: readonly Word[] }
      | { readonly kind: 'evaluate'; readonly value: Value }
      | { readonly kind: 'return'; readonly value?: Value }
      | { readonly kind: 'break' | 'continue' }
      | { readonly kind: 'if'; readonly test: Value; readonly body: Step; readonly otherwise?: Step }
      | {
          readonly kind: 'switch';
          readonly value: Value;
          readonly cases: readonly Case[];
          readonly body: Step;
        }
    ));

export interface Program {
  /** Those that are defined, in source order. */
  readonly functions: readonly CFunction[];
  /** Globals and static locals. */
  readonly statics: readonly Variable[];
}

export function operandsOf(value: Value): readonly Value[] {
  if ('args' in value) return value.args;
  if ('test' in value) return [value.test, value.left, value.right];
  if ('left' in value) return [value.left, value.right];
  return 'operand' in value ? [value.operand] : [];
}

/** Whether it, or any part of it, passes the test. */
export function contains(value: Value, test: (part: Value) => boolean): boolean {
  return test(value) || operandsOf(value).some((operand) => contains(operand, test));
}
