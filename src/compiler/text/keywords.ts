/** The keywords of Tank C. */
export const KEYWORDS: readonly string[] =
  'break case char const continue default do else enum extern for if int return sizeof static switch void while'.split(
    ' ',
  );

const USE_INT = 'Use int, which holds -32768 to 32767.';
const WHOLE_NUMBERS = 'It has whole numbers only: use int.';
const LEAVE_OUT = 'Leave it out.';

/** C's other keywords, and what to do without each. */
const ADVICE = new Map<string, string>([
  ['struct', 'Use separate variables, or an array for each field.'],
  ['union', 'Use separate variables.'],
  ['typedef', 'Write the type out in full.'],
  ['goto', 'Use a loop with break or continue, or a function with return.'],
  ['unsigned', USE_INT],
  ['signed', USE_INT],
  ['short', USE_INT],
  ['long', USE_INT],
  ['float', WHOLE_NUMBERS],
  ['double', WHOLE_NUMBERS],
  ['_Bool', 'Use int, with 0 for false and 1 for true.'],
  ['auto', LEAVE_OUT],
  ['register', 'Leave it out: the compiler chooses registers itself.'],
  ['volatile', LEAVE_OUT],
  ['restrict', LEAVE_OUT],
  ['inline', LEAVE_OUT],
  ...'_Alignas _Alignof _Atomic _Complex _Generic _Imaginary _Noreturn _Pragma _Static_assert _Thread_local'
    .split(' ')
    .map((word): [string, string] => [word, LEAVE_OUT]),
]);

const ALL = new Set([...KEYWORDS, ...ADVICE.keys()]);

export function isKeyword(word: string): boolean {
  return ALL.has(word);
}

/** The error for a word that belongs to C or to other compilers, and not to Tank C. */
export function unsupportedWord(word: string): string | undefined {
  const advice = ADVICE.get(word);
  if (advice) return `Tank C does not have "${word}". ${advice}`;
  return /^__[A-Za-z]\w{0,30}__$/.test(word)
    ? `Tank C does not have "${word}": C keeps such names for its compilers.`
    : undefined;
}
