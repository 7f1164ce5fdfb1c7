import { nameKey, plainLine } from './characters.ts';
import { DOUBLE_QUOTES, endOfQuoted, SINGLE_QUOTES } from './quoted.ts';

/**
 * A `word` is anything that could be a name or a number: which it is depends on where it stands.
 * `quoted` is a character or a string, with its quotes. An `address` is a pair of square brackets and all in them.
 * A `fence` is a run of backticks or tildes from Markdown. `stray` is any other character.
 */
type TokenKind = 'word' | 'quoted' | 'address' | 'colon' | 'comma' | 'comment' | 'fence' | 'stray';

export interface Token {
  readonly kind: TokenKind;
  /** The text with look-alike characters made plain. Quoted text is as it was typed. */
  readonly text: string;
  /** `text` as it is compared, whatever its letter case. */
  readonly key: string;
  /** The token's place in its line, as typed. */
  readonly from: number;
  readonly to: number;
  /** What is between an address's brackets. Its signs are strays. */
  readonly parts?: readonly Token[];
  /** The closing bracket or quote is missing. */
  readonly unclosed?: true;
}

const LETTERS = String.raw`[\p{L}\p{M}\p{Nd}_]+`;
const QUOTES = `[${DOUBLE_QUOTES}${SINGLE_QUOTES}]`;

/** The kinds in the order of the pattern's groups. */
const KINDS: readonly TokenKind[] = ['comment', 'word', 'colon', 'comma', 'fence', 'quoted', 'stray'];

function tokenPattern(word: string): RegExp {
  // An escaped quote opens nothing, so that no part of a line is searched for a closing one again and again.
  const patterns = ['(?:;|#|//)[^]*', word, ':', ',', '`+|~{3,}', QUOTES, String.raw`\\${QUOTES}|\\\\|[^ ]`];
  return new RegExp(patterns.map((pattern) => `(${pattern})`).join('|'), 'gu');
}

// A word takes in inner dots and hyphens, and a leading $, so that 1.5, MOV-F and $FF each get one clear error.
const TOKEN = tokenPattern(String.raw`(?:[-+](?=\d)|[$.])?${LETTERS}(?:[-.]${LETTERS})*`);
/** In an address, a hyphen subtracts. */
const TOKEN_IN_ADDRESS = tokenPattern(String.raw`[$.]?${LETTERS}(?:\.${LETTERS})*`);

/** Splits one line, without its ending, into tokens. The assembler and the editor's colours both start here. */
export function tokenize(line: string): Token[] {
  const { text, origin } = plainLine(line);
  let at = 0;

  const next = (pattern: RegExp): Token | undefined => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (!match) return undefined;
    at = pattern.lastIndex;
    const [found] = match;
    const kind = KINDS[match.indexOf(found, 1) - 1];
    const from = origin(match.index);
    if (kind === 'quoted') return quoted(from);
    return { kind, text: found, key: kind === 'word' ? nameKey(found) : found, from, to: origin(at) };
  };

  const quoted = (from: number): Token => {
    const end = endOfQuoted(line, from);
    // One single quote alone is more likely an apostrophe.
    const isStray = end === undefined && !DOUBLE_QUOTES.includes(line[from]);
    const to = end ?? (isStray ? from + 1 : line.length);
    while (at < text.length && origin(at) < to) at++;
    const typed = line.slice(from, to);
    const token: Token = { kind: isStray ? 'stray' : 'quoted', text: typed, key: typed, from, to };
    return end === undefined && !isStray ? { ...token, unclosed: true } : token;
  };

  const address = (open: Token): Token => {
    const start = at - 1;
    const parts: Token[] = [];
    let end = at;
    let part = next(TOKEN_IN_ADDRESS);
    for (; part && part.kind !== 'comment' && part.text !== ']'; part = next(TOKEN_IN_ADDRESS)) {
      parts.push(part);
      end = at;
    }
    const isClosed = part?.text === ']';
    if (!isClosed) at = end;
    const whole = text.slice(start, at);
    const token: Token = { kind: 'address', text: whole, key: whole, from: open.from, to: origin(at), parts };
    return isClosed ? token : { ...token, unclosed: true };
  };

  const tokens: Token[] = [];
  for (let token = next(TOKEN); token; token = next(TOKEN)) {
    tokens.push(token.text === '[' ? address(token) : token);
  }
  return tokens;
}

/** Whether a word may name a label or a constant. */
export function isName(word: string): boolean {
  return !/[-+.$]/.test(word);
}

/** Whether a word is the name of a label that is local to the plain one above it. */
export function isLocal({ text }: Pick<Token, 'text'>): boolean {
  return text.startsWith('.');
}
