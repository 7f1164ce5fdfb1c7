// What the parser makes: the program as it was written, with no names looked up and no types worked out.
import type { Span } from '../errors.ts';
import type { Token } from '../text/tokenize.ts';

export type Expression = Span & { readonly inParentheses?: true } & (
    | { readonly kind: 'number'; readonly value: number; readonly isCharacter?: boolean }
    | { readonly kind: 'string'; readonly text: string }
    | { readonly kind: 'name'; readonly text: string }
    | { readonly kind: 'prefix' | 'postfix'; readonly operator: string; readonly operand: Expression }
    | {
        readonly kind: 'binary' | 'assign';
        readonly operator: string;
        readonly left: Expression;
        readonly right: Expression;
      }
    | {
        readonly kind: 'conditional';
        readonly test: Expression;
        readonly ifTrue: Expression;
        readonly ifFalse: Expression;
      }
    | { readonly kind: 'call'; readonly callee: Expression; readonly args: readonly Expression[] }
    | { readonly kind: 'index'; readonly array: Expression; readonly index: Expression }
    | { readonly kind: 'cast'; readonly type: TypeName; readonly operand: Expression }
    | { readonly kind: 'sizeofType'; readonly type: TypeName }
  );

export interface Enumerator {
  readonly name: Token;
  readonly value?: Expression;
}

/** The words that start a declaration, such as `static const int`. */
export interface Specifiers extends Span {
  /** `int`, `char`, `void` or `enum`. */
  readonly base: Token;
  readonly tag?: Token;
  readonly enumerators?: readonly Enumerator[];
  readonly isConst: boolean;
  /** `static` or `extern`. */
  readonly storage?: Token;
}

/** A `*`, `[]` or `()`, which makes a new type of another. Empty parentheses leave out `parameters`. */
export type Layer = Span &
  (
    | { readonly kind: 'pointer'; readonly isConst: boolean }
    | { readonly kind: 'array'; readonly length?: Expression }
    | { readonly kind: 'function'; readonly parameters?: readonly TypeName[]; readonly isVariadic: boolean }
  );

export interface Declarator {
  readonly name?: Token;
  /** In the order that they apply: `*a[3]` is a pointer, and then an array of those. */
  readonly layers: readonly Layer[];
}

/** A parameter, or the type in a cast or a `sizeof`. */
export interface TypeName extends Declarator {
  readonly specifiers: Specifiers;
}

export type Initializer =
  Expression | (Span & { readonly kind: 'list'; readonly items: readonly Initializer[] });

export interface Declared extends Declarator {
  readonly name: Token;
  readonly initializer?: Initializer;
}

export interface Declaration extends Span {
  readonly kind: 'declaration';
  readonly specifiers: Specifiers;
  readonly declared: readonly Declared[];
}

export interface Block extends Span {
  readonly kind: 'block';
  readonly statements: readonly (Statement | Declaration)[];
}

/** `default` has no value. */
export interface CaseLabel extends Span {
  readonly value?: Expression;
}

/** The span of a statement that holds others is that of its head: `while (x)`. */
export type Statement =
  | Block
  | (Span &
      (
        | { readonly kind: 'expression' | 'return'; readonly value?: Expression }
        | { readonly kind: 'break' | 'continue' }
        | {
            readonly kind: 'if';
            readonly test: Expression;
            readonly body: Statement;
            readonly otherwise?: Statement;
          }
        | {
            readonly kind: 'while' | 'do' | 'for';
            readonly start?: Statement | Declaration;
            readonly test?: Expression;
            readonly step?: Expression;
            readonly body: Statement;
          }
        | { readonly kind: 'switch'; readonly value: Expression; readonly body: Statement }
        | { readonly kind: 'cases'; readonly labels: readonly CaseLabel[]; readonly body: Statement }
      ));

export interface FunctionDefinition extends Declared {
  readonly kind: 'function';
  readonly specifiers: Specifiers;
  readonly body: Block;
}

export type SyntaxTree = readonly (Declaration | FunctionDefinition)[];
