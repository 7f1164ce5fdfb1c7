// Word processors, chat apps, PDFs and East Asian keyboards all swap plain characters for look-alikes.

/** Word's manual line break is a vertical tab, and a PDF's page break a form feed. */
export const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/g;

/** Zero-width marks, soft hyphens, direction marks, and the end-of-file mark of old editors. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: 1A is that mark
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u001a]/u;
/** Hangul fillers and the blank Braille cell are what chat users indent with. */
const SPACE = /[\s\u2800\u3164\uffa0]/u;
const MINUS = /[\p{Pd}\u2212\u02d7\u2043\u207b\u208b\u2796]/u;
const COMMA = /[、､،]/u;
/** A Japanese keyboard's minus key types this letter, the long-vowel mark. */
const LONG_VOWEL = /(?<![\p{L}\p{M}])ー(?=\d)/gu;
/** Markdown escapes an underscore with a backslash, so a line that has one is not plain. */
const PLAIN = /^[ -[\]-~]*$/;

export interface PlainLine {
  readonly text: string;
  /** Where a place in `text` is in the line as it was typed. */
  readonly origin: (index: number) => number;
}

/** A line as its writer meant it. */
export function plainLine(line: string): PlainLine {
  if (PLAIN.test(line)) return { text: line, origin: (index) => index };

  let text = '';
  const origins: number[] = [];
  let at = 0;
  for (const character of line) {
    if (!line.startsWith('\\_', at)) text += plainCharacter(character);
    while (origins.length < text.length) origins.push(at);
    at += character.length;
  }
  return { text: text.replace(LONG_VOWEL, '-'), origin: (index) => origins[index] ?? line.length };
}

function plainCharacter(character: string): string {
  if (character >= ' ' && character <= '~') return character;
  if (character !== '\ufeff' && SPACE.test(character)) return ' ';
  if (INVISIBLE.test(character)) return '';
  if (MINUS.test(character)) return '-';
  if (COMMA.test(character)) return ',';
  // Folding would turn 10² into 102.
  if (/\p{No}/u.test(character)) return character;
  // Only a ligature may become several characters: a token has to be whole characters of the line as typed.
  const folded = character.normalize('NFKC');
  return folded.length === 1 || /^[\p{L}\p{M}]+$/u.test(folded) ? folded : character;
}

/** The form in which two names are compared. A Turkish keyboard's capital of i has a dot. */
export function nameKey(name: string): string {
  if (/^[\w.]*$/.test(name)) return name.toUpperCase();
  // Normalising takes time by the square of a run of accents.
  return (name.length > 200 ? name : name.normalize('NFC'))
    .toLowerCase()
    .toUpperCase()
    .replaceAll('I\u0307', 'I');
}

export interface SourceLine {
  /** Counted from 1. */
  readonly number: number;
  /** Where the line starts in the source. */
  readonly offset: number;
  readonly text: string;
}

export function* linesOf(source: string): Generator<SourceLine> {
  let offset = 0;
  let number = 1;
  for (const ending of source.matchAll(LINE_BREAK)) {
    yield { number: number++, offset, text: source.slice(offset, ending.index) };
    offset = ending.index + ending[0].length;
  }
  yield { number, offset, text: source.slice(offset) };
}
