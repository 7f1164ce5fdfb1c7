import { closest, type Language, quote } from '../../vm/index.ts';
import { changeTo, refuse, type Span } from '../errors.ts';
import { type BuiltIn, TANK_H } from '../tank-h.ts';
import type { CFunction, ValueOf, Variable } from './checked-tree.ts';
import { type FunctionType, INT, pointerTo, type Type, VOID } from './types.ts';

/** What a name stands for. A type is as much as this scope has been told, which may be less than another knows. */
export type Meaning =
  | { readonly kind: 'variable'; readonly variable: Variable; readonly type: Type }
  | { readonly kind: 'function'; readonly callee: CFunction; readonly type: FunctionType }
  | { readonly kind: 'builtIn'; readonly builtIn: BuiltIn }
  | { readonly kind: 'constant'; readonly value: ValueOf<'number'> }
  | { readonly kind: 'tag'; readonly type: Type }
  | { readonly kind: 'refused'; readonly why: string };

type Name = Span & { readonly text: string };

/** What beginners expect to find, and what Tank C has in its place. */
const MISSING: readonly [RegExp, string, string?][] = [
  [/^(true|TRUE)$/, 'In C, true is 1.', '1'],
  [/^(false|FALSE)$/, 'In C, false is 0.', '0'],
  [/^(scanf|getchar|gets)$/, 'Read a number with input().'],
  [/^rand$/, 'Use random(n), which gives 0 to n - 1.', 'random'],
  [/^(malloc|calloc|free)$/, 'Tank C has no heap. Use an array.'],
  [/^(abs|exit|str(len|cmp|cpy|cat)|mem(set|cpy|cmp))$/, "Tank C does not have C's standard library."],
];

/** Bounds the search for likely names in a huge program. */
const MAX_CANDIDATES = 2000;

/** The names in force, innermost last. The built-in ones lie outside the file's, so a program's own hide them. */
export class Scopes {
  private readonly scopes: Map<string, Meaning>[];

  constructor({ set }: Language) {
    const builtIns = new Map<string, Meaning>(
      TANK_H.map((builtIn) => [builtIn.name, { kind: 'builtIn', builtIn }]),
    );
    const constant = (text: string, value: number, type: Type, name?: string): void => {
      builtIns.set(text, { kind: 'constant', value: { kind: 'number', value, type, name } });
    };
    for (const { name, value } of set.values) constant(name, value, INT, name);
    constant('NULL', 0, pointerTo(VOID));
    constant('EOF', -1, INT);
    this.scopes = [builtIns, new Map()];
  }

  get isFileScope(): boolean {
    return this.scopes.length === 2;
  }

  inNew<T>(walk: () => T): T {
    this.scopes.push(new Map());
    try {
      return walk();
    } finally {
      this.scopes.pop();
    }
  }

  find(text: string): Meaning | undefined {
    return this.scopes.findLast((scope) => scope.has(text))?.get(text);
  }

  findInnermost(text: string): Meaning | undefined {
    return this.scopes[this.scopes.length - 1].get(text);
  }

  set(text: string, meaning: Meaning): void {
    this.scopes[this.scopes.length - 1].set(text, meaning);
  }

  /** The same for a name that may be declared only once in a scope. */
  add(name: Name, meaning: Meaning): void {
    if (this.findInnermost(name.text)) alreadyDeclared(name);
    this.set(name.text, meaning);
  }

  undeclared(name: Name, isCalled: boolean): never {
    const missing = `${quote(name.text)} is not declared.`;
    const [, advice, ours] = MISSING.find(([pattern]) => pattern.test(name.text)) ?? [];
    if (advice) refuse(name, `${missing} ${advice}`, ours ? changeTo(name, ours) : undefined);

    const all = this.scopes.flatMap((scope) => [...scope]).slice(0, MAX_CANDIDATES);
    const fitting = all.filter(([, { kind }]) => (kind === 'function' || kind === 'builtIn') === isCalled);
    const spellings = new Map(fitting.map(([text]) => [text.toLowerCase(), text]));
    // A tank's instruction, written as a call.
    for (const { name: text, instruction } of isCalled ? TANK_H : []) {
      if (instruction) spellings.set(instruction.toLowerCase(), text);
    }
    const likely = spellings.get(closest(name.text.toLowerCase(), spellings.keys()) ?? '');
    if (likely) refuse(name, `${missing} Did you mean ${quote(likely)}?`, changeTo(name, likely));
    const example = isCalled
      ? 'Define the function above this line.'
      : 'Declare it first, as in "int count = 0;".';
    return refuse(name, `${missing} ${example}`);
  }
}

export function alreadyDeclared(name: Name): never {
  return refuse(name, `${quote(name.text)} is already declared here. Give this one another name.`);
}
