// A word of memory, or of bytecode, as text.

export const WORD_FORMATS = ['decimal', 'hex', 'binary', 'characters'] as const;
export type WordFormat = (typeof WORD_FORMATS)[number];

const ESCAPES = new Map(Object.entries({ '\0': '\\0', '\n': '\\n', '\t': '\\t', ' ': "' '" }));

export function hex(word: number, digits: number = 4): string {
  return (word & 0xffff).toString(16).toUpperCase().padStart(digits, '0');
}

export function binary(word: number, digits: number = 16): string {
  return (word & 0xffff).toString(2).padStart(digits, '0');
}

/** Missing for a word that is no character to be seen by itself. */
export function characterOf(word: number): string | undefined {
  const character = String.fromCharCode(word);
  return ESCAPES.get(character) ?? (/[\p{L}\p{N}\p{P}\p{S}]/u.test(character) ? character : undefined);
}

export function formatWord(word: number, format: WordFormat): string {
  if (format === 'characters') return characterOf(word) ?? '·';
  if (format === 'binary') return binary(word).replace(/.{4}(?!$)/g, '$& ');
  return format === 'hex' ? hex(word) : String(word);
}
