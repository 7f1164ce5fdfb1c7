// Names of folders and files that say nothing of whose they are.

const WORDS = new Set(
  `my the a of and new old final latest first second late fixed corrected updated copy backup draft original
  src source sources code work files file folder archive download downloads export upload uploads desktop documents
  doc docs notes report instructions rubric images img pictures screenshots media videos assets resources
  bin build dist lib out output results tmp temp misc other extra test tests example examples sample samples
  main master repo repos repositories submission submissions students solution solutions answer answers
  starter template untitled program programs asm assembly tank tanks bot bots robot treads
  monday tuesday wednesday thursday friday saturday sunday`.split(/\s+/),
);

/** These are generic with a number too: "Lab 3", "Period 2". "submission_31" may be all that tells two students apart. */
const NUMBERED_WORDS = new Set(
  'lab hw homework assignment exercise lesson task project part week unit period section block class v version attempt'.split(
    ' ',
  ),
);

function wordsOf(name: string): string[] {
  const spaced = name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').toLowerCase();
  return spaced.match(/\p{L}+|\d+/gu) ?? [];
}

const isWord = (word: string): boolean => WORDS.has(word) || NUMBERED_WORDS.has(word);
const isNumber = (word: string): boolean => /^\d/.test(word);

export function isGenericFolder(name: string): boolean {
  const words = wordsOf(name);
  return (
    words.length > 0 &&
    words.every((word, at) => isWord(word) || (isNumber(word) && NUMBERED_WORDS.has(words[at - 1])))
  );
}

/** For a name less its extension, such as "tank2" or "final (1)". */
export function isGenericFile(stem: string): boolean {
  const words = wordsOf(stem).filter((word) => !isNumber(word));
  return words.length > 0 && words.every(isWord);
}

/** Whether a file's path within a student's work says that it is not the one to mark. */
export function isSetAside(path: readonly string[]): boolean {
  const words = path.flatMap(wordsOf);
  return words.some((word) =>
    /^(old|copy|backup|draft|original|tests?|examples?|samples?|starter|template)$/.test(word),
  );
}
