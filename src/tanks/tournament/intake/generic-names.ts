// What the name of a folder or a file says of whose it is.

const WORDS = new Set(
  `my the a of and new old final latest first second late fixed corrected updated copy backup draft original
  src source sources code work files file folder archive download downloads export upload uploads desktop documents
  doc docs notes report instructions rubric images img pictures screenshots media videos assets resources
  bin build dist lib out output results tmp temp misc other extra test tests example examples sample samples
  main master repo repos repositories submission submissions students solution solutions answer answers
  starter template untitled program programs asm assembly tank tanks bot bots robot treads
  mytank opponent enemy demo video film movie recording photo picture screenshot logo arena map
  resubmission resubmissions resubmitted revised handout worksheet screen shot
  monday tuesday wednesday thursday friday saturday sunday`.split(/\s+/),
);

/** These are generic with a number too: "Lab 3", "Period 2". "submission_31" may be all that tells two students apart. */
const NUMBERED_WORDS = new Set(
  'lab hw homework assignment exercise lesson task project part week unit period section block class v version attempt'.split(
    ' ',
  ),
);

/** What people call a tank, and not a child. "Hunter" is both. */
const TANK_NAME =
  /^(sniper|spinner|rammer|camper|chaser|dodger|turret|shooter|sentry|patrol|panzer|killer|destroyer|crusher|terminator|attack(er)?|defend(er)?|defen[cs]e|aggressive|defensive|fighter)(bot|tank)?$/;

/** These make "Robotics Club" or "Red Team" the name of several people. */
const GROUP_WORD = /^(club|team|group|course|school|grade|year|room|science|computing|robotics|programming)$/;

export function wordsOf(name: string): string[] {
  const spaced = name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').toLowerCase();
  return spaced.match(/\p{L}+|\d+/gu) ?? [];
}

const isWord = (word: string): boolean => WORDS.has(word) || NUMBERED_WORDS.has(word);
const isNumber = (word: string): boolean => /^\d/.test(word);

export function isGenericFolder(name: string): boolean {
  const words = wordsOf(name);
  return (
    /^\d\d?[a-z]$/i.test(name) ||
    (words.length > 0 &&
      words.every((word, at) => isWord(word) || (isNumber(word) && NUMBERED_WORDS.has(words[at - 1]))))
  );
}

/** For a name less its extension, such as "tank2" or "final (1)". */
export function isGenericFile(stem: string): boolean {
  const words = wordsOf(stem).filter((word) => !isNumber(word));
  return words.length > 0 && words.every(isWord);
}

export const isTankName = (name: string): boolean => wordsOf(name).some((word) => TANK_NAME.test(word));

/** A surname may be a generic word, as in "Cody Main", so only the first word is judged. */
export const startsGeneric = (name: string): boolean => wordsOf(name).slice(0, 1).some(isWord);

/** What a teacher keeps beside a class's files. */
export function isTeachersFile(stem: string): boolean {
  return /^(class[ _-]?)?(instructions|roster|rubric|notes|grades|marks|names|list|students|syllabus|handout|feedback)[\d\W_]*$/i.test(
    stem,
  );
}

/** How much a name looks like a person's: 2 for "Ann Lee", 1 for "Ann", "Mr Lee" or "s1041", 0 for "ann" or "hunter". */
export function likeness(name: string): number {
  if (!/^[\p{Lu}\p{Lo}]|^\p{L}{0,2}\d{4,}$/u.test(name)) return 0;
  const isFull = /^\D{2,} \p{Lu}\D+$/u.test(name) && !/^(Mrs?|Ms|Miss|Dr|Prof|Herr|Frau|Mme)\b/.test(name);
  return isFull && !wordsOf(name).some((word) => isWord(word) || GROUP_WORD.test(word)) ? 2 : 1;
}

/** "Period 2" or "9b", in the name of a download, as text to compare. */
export function classLabel(name: string): string | undefined {
  const label =
    /(?<![a-z\d])((period|section|block|group|room)[ _-]?(\d+|[a-z])|\d\d?[a-z])(?![a-z\d])/i.exec(name);
  return label?.[0].toLowerCase().replace(/[ _-]/, '');
}
