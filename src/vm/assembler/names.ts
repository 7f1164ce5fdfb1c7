import { closest } from './advice/spelling.ts';
import { type Problem, quote, replaceWith } from './diagnostics.ts';
import type { SourceLine } from './text/characters.ts';
import { isLocal, isName, type Token } from './text/tokenizer.ts';

/** A name that a program defines, with the number that it stands for. */
export interface ProgramSymbol {
  /** As it was written. A local label's is `outer.inner`. */
  readonly name: string;
  readonly kind: 'code' | 'data' | 'constant';
  readonly value: number;
  readonly line: number;
  /** For data: the words from here to the next label on data, or to the end. */
  readonly size?: number;
}

/** A label or a constant. The passes fill it in. */
export interface Definition {
  readonly token: Token;
  readonly line: SourceLine;
  /** The last plain label above it. */
  readonly scope?: Token;
  /** `broken` is a name whose own line has an error. It fits anywhere, so that its uses add no more. */
  kind: ProgramSymbol['kind'] | 'register' | 'broken';
  /** An index, an address, a number, or a register's number. Missing until it is known. */
  value?: number;
  size?: number;
  /** For a constant that stands for a label, whose value may not be known yet. */
  label?: Definition;
}

type Word = Pick<Token, 'key' | 'text'>;

/** Bounds the search for likely names, so that a huge file of wrong jumps is still answered at once. */
const MAX_COMPARISONS = 200_000;

/** A program's labels and constants. */
export class Names {
  private readonly all: Definition[] = [];
  private readonly plain = new Map<string, Definition>();
  /** By the plain label that they belong to. */
  private readonly locals = new Map<Token | undefined, Map<string, Definition>>();
  private readonly used = new Set<Definition>();
  private comparisons = 0;

  define(definition: Definition): Problem | undefined {
    const { token, scope, kind } = definition;
    if (isLocal(token) && !this.locals.has(scope)) this.locals.set(scope, new Map());
    const table = this.tableOf(token, scope);
    const first = table?.get(token.key);
    if (first) {
      const message = `The ${nounOf(first)} ${quote(token.text)} is already on line ${first.line.number}. Give this one another name.`;
      return { at: token, message };
    }
    table?.set(token.key, definition);
    this.all.push(definition);

    const dot = isLocal(token) && kind !== 'constant' ? '.' : '';
    const name = token.text.slice(dot.length);
    if (isName(name)) return undefined;
    return {
      at: token,
      message: `${quote(token.text)} cannot be a ${nounOf(definition)}. Names have only letters, digits and _.`,
      fix: replaceWith(token, dot + name.replace(/[-+.$]/g, '_')),
    };
  }

  find(token: Word, scope?: Token): Definition | undefined {
    return this.tableOf(token, scope)?.get(token.key);
  }

  /** As `find`, for an operand. */
  use(token: Token, scope?: Token): Definition | undefined {
    const definition = this.find(token, scope);
    if (definition) this.used.add(definition);
    return definition;
  }

  /** Those that can be used under this plain label. */
  visibleIn(scope?: Token): Definition[] {
    return [...(this.locals.get(scope)?.values() ?? []), ...this.plain.values()];
  }

  /** Of a plain label. */
  isUsed(token: Token): boolean {
    return this.used.has(this.find(token) as Definition);
  }

  /** The name that a mistyped one most likely meant, of those that `fit`. */
  likely(token: Token, scope: Token | undefined, fits: (name: Definition) => boolean): string | undefined {
    const near = this.mayCompare() ? this.visibleIn(scope).filter(fits) : [];
    const key = closest(
      token.key,
      near.map((definition) => definition.token.key),
    );
    return near.find((definition) => definition.token.key === key)?.token.text;
  }

  /** A local label with this name, under whichever plain label. */
  localElsewhere(key: string): Definition | undefined {
    return this.mayCompare() ? this.all.find(({ token }) => token.key === key) : undefined;
  }

  /** In source order. A constant that names a register stands for no number, and is left out. */
  symbols(): ProgramSymbol[] {
    return this.all.flatMap(({ token, scope, kind, line, label, value = label?.value ?? 0, size }) => {
      if (kind === 'register' || kind === 'broken') return [];
      const name = (isLocal(token) && scope ? scope.text : '') + token.text;
      return { name, kind, value, line: line.number, ...(size !== undefined && { size }) };
    });
  }

  private tableOf(token: Word, scope?: Token): Map<string, Definition> | undefined {
    return isLocal(token) ? this.locals.get(scope) : this.plain;
  }

  private mayCompare(): boolean {
    this.comparisons += this.all.length;
    return this.comparisons <= MAX_COMPARISONS;
  }
}

export function nounOf({ kind }: Definition): string {
  return kind === 'constant' || kind === 'register' ? 'constant' : 'label';
}
