import type { Language } from '../../vm/index.ts';
import type { Nesting } from '../errors.ts';
import type { Expression } from '../parsing/syntax-tree.ts';
import type { CFunction, Checked, Variable } from './checked-tree.ts';
import type { Scopes } from './scopes.ts';

/** What all parts of the checker share. */
export interface Context {
  readonly language: Language;
  readonly scopes: Scopes;
  readonly nesting: Nesting;
  /** The names of the functions that have a body anywhere in the file. */
  readonly defined: ReadonlySet<string>;
  /** The functions and globals by name: every declaration of one, in whatever scope, means the same thing. */
  readonly linked: Map<string, { readonly entity: Variable | CFunction; readonly isInternal: boolean }>;
  readonly statics: Variable[];
  /** Checks that must wait for the end of the file. */
  readonly atEnd: (() => void)[];
  /** Checks an expression whose value is used, so that an array becomes a pointer, and `void` is refused. */
  value(expression: Expression): Checked;
}
