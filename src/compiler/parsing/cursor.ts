import { quote } from '../../vm/index.ts';
import { addAfter, Nesting, refuse, type Span, spanOf } from '../errors.ts';
import { unsupportedWord } from '../text/keywords.ts';
import type { Token } from '../text/tokenize.ts';
import type { TypeName } from './syntax-tree.ts';

const TYPE_WORDS = new Set(['int', 'char', 'void', 'enum', 'const', 'static', 'extern']);

/** The parser's place in the tokens. */
export class Cursor {
  readonly nesting = new Nesting();
  private at = 0;

  /** Declarations hold expressions, and a cast holds a type: `readTypeName` closes that circle. */
  constructor(
    private readonly tokens: readonly Token[],
    readonly readTypeName: (cursor: Cursor) => TypeName,
  ) {}

  peek(ahead = 0): Token {
    const token = this.tokens[Math.min(this.at + ahead, this.tokens.length - 1)];
    const problem = (token.kind === 'keyword' || token.text[0] === '_') && unsupportedWord(token.text);
    return problem ? refuse(token, problem) : token;
  }

  sees(text: string, ahead = 0): boolean {
    return this.peek(ahead).text === text;
  }

  seesType(ahead = 0): boolean {
    return TYPE_WORDS.has(this.peek(ahead).text);
  }

  next(): Token {
    const token = this.peek();
    this.at++;
    return token;
  }

  /** Moves past the next token if it is this one. */
  take(text: string): Token | undefined {
    return this.sees(text) ? this.next() : undefined;
  }

  expect(text: string): Token {
    const previous = this.tokens[this.at - 1];
    const message = `A ${text} is missing after ${quote(previous.text)}.`;
    return this.take(text) ?? refuse(previous, message, addAfter(previous, text));
  }

  /** Refuses the next token, where something else was `wanted`. */
  unexpected(wanted: string): never {
    const token = this.peek();
    if (token.kind === 'end') refuse(token, `The program ends here, but ${wanted} should come next.`);
    return refuse(token, `${quote(token.text)} cannot go here: ${wanted} should come next.`);
  }

  name(): Token {
    const token = this.peek();
    if (token.kind === 'keyword')
      refuse(token, `"${token.text}" is a keyword of C, and a name is needed here.`);
    return token.kind === 'name' ? this.next() : this.unexpected('a name');
  }

  /** From `first` to the last token that was read. */
  since(first: Span): Span {
    return spanOf(first, this.tokens[this.at - 1]);
  }

  /** Items with commas between them. In braces, a comma may follow the last. */
  list<T>(readItem: () => T, closer?: '}'): T[] {
    const items = [readItem()];
    while (this.take(',') && !(closer && this.sees(closer))) items.push(readItem());
    return items;
  }
}
