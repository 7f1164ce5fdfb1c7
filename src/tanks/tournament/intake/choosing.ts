// Which of one student's files counts.
import { isProgram, looksLikeProgram, textOf } from './contents.ts';
import { copyKey, type Work } from './downloads.ts';
import { kindOf } from './file-kinds.ts';
import type { Claim, HandedFile, Skipped } from './handed-file.ts';
import { compare, distinct, groupBy, nameOf, sortKey, stemOf, withoutExtension } from './paths.ts';
import { shownText } from './shown-text.ts';
import { isRevised, isSetAside } from './versions.ts';

/** From the least likely to be the student's program to the most. */
const RANK = { other: 0, unreadable: 1, text: 2, program: 3 } as const;

export interface ChosenFile {
  readonly claim: Claim;
  readonly bytes: Uint8Array;
  /** Why there is no program to assemble. */
  readonly problem?: string;
  readonly skipped: readonly Skipped[];
}

interface Reading extends Omit<ChosenFile, 'skipped'> {
  readonly rank: number;
}

interface Candidate extends Reading {
  /** 0 for the student's newest download, and more for older ones. */
  readonly age: number;
  readonly isStarter: boolean;
}

/** Why a file is no program, whoever's it is. */
export function whyNoProgram({ path, problem }: HandedFile): string {
  const kind = kindOf(nameOf(path));
  if ('reason' in kind) return kind.reason;
  if (kind.is === 'receipt') return "This is the course site's own record, not a program.";
  return kind.is === 'page'
    ? 'This is a web page that shows no program.'
    : (problem ?? 'This is not a program.');
}

export const isLitter = ({ path }: HandedFile): boolean => kindOf(nameOf(path)).is === 'litter';

async function readingOf(claim: Claim): Promise<Reading> {
  const { file, typed, excluded } = claim;
  const { is } = kindOf(nameOf(file.path));
  const none = { claim, bytes: new Uint8Array(), problem: excluded ?? whyNoProgram(file) };
  if (excluded) return { ...none, rank: RANK.other };
  if (file.problem && (is !== 'page' || typed !== undefined))
    return { ...none, problem: file.problem, rank: isProgram(file) ? RANK.program : RANK.unreadable };
  if (typed !== undefined || is === 'page') {
    const text = await shownText(typed ?? textOf(file));
    const rank = looksLikeProgram(text) ? RANK.program : typed && text ? RANK.text : RANK.other;
    return rank === RANK.other ? { ...none, rank } : { claim, bytes: new TextEncoder().encode(text), rank };
  }
  if (is === 'text') return { claim, bytes: file.bytes, rank: isProgram(file) ? RANK.program : RANK.text };
  return { ...none, rank: is === 'document' ? RANK.unreadable : RANK.other };
}

/** The first of these in which two files differ decides, and the higher wins. */
const PREFERENCES: readonly ((candidate: Candidate) => number | string | boolean)[] = [
  ({ rank }) => rank,
  ({ claim }) => !isLitter(claim.file),
  ({ age }) => -age,
  ({ claim }) => claim.attempt ?? 0,
  ({ claim }) => !isSetAside(claim.ownPath.map(withoutExtension)),
  ({ claim }) => claim.serial ?? 0,
  ({ isStarter }) => !isStarter,
  ({ bytes }) => bytes.length > 0,
  ({ claim }) => claim.typed === undefined,
  ({ claim }) => isRevised(claim.ownPath),
  ({ claim }) => /\.asm$/i.test(nameOf(claim.ownPath)),
  ({ claim }) => /\.c$/i.test(nameOf(claim.ownPath)),
  ({ claim }) => -claim.ownPath.length,
  ({ claim }) => sortKey(claim.file.path.map(withoutExtension).join('\0')),
  ({ claim }) => `${claim.file.path.join('/')}\n${textOf(claim.file)}`,
];

function byPreference(a: Candidate, b: Candidate): number {
  return PREFERENCES.reduce((order, measure) => order || compare(measure(b), measure(a)), 0);
}

/** The programs that most students who have several have unchanged, and which the teacher must have given out. */
export function starterFiles(works: readonly Work[]): Set<HandedFile> {
  const several = works
    .map((work) => work.filter(({ file }) => isProgram(file)))
    .filter(({ length }) => length > 1);
  const copies = [...groupBy(several.flat(), ({ ownPath, file }) => copyKey(ownPath, file)).values()];
  const isCommon = (claims: readonly Claim[]): boolean =>
    distinct(claims.map(({ owner }) => owner)).length > Math.max(1, several.length / 2);
  return new Set(
    copies
      .filter(isCommon)
      .flat()
      .map(({ file }) => file),
  );
}

/** Only a program replaces what came before it. Text under a program's name is one too, however full of mistakes. */
function replacedAmong(candidates: readonly Candidate[]): Set<Candidate> {
  const stemOfFile = ({ claim }: Candidate): string => stemOf(nameOf(claim.ownPath));
  const stems = new Set(candidates.filter(({ rank }) => rank === RANK.program).map(stemOfFile));
  const isBroken = (each: Candidate): boolean =>
    each.rank === RANK.text && !each.claim.typed && (each.claim.isLoose || stems.has(stemOfFile(each)));
  const programs = candidates.filter((each) => each.rank === RANK.program || isBroken(each));

  const newest = Math.min(...programs.map(({ age }) => age));
  const latest = new Map<string | undefined, number>();
  for (const { age, claim } of programs)
    if (age === newest)
      latest.set(claim.assignment, Math.max(latest.get(claim.assignment) ?? 0, claim.attempt ?? 0));
  const isEarlier = ({ attempt = 0, assignment }: Claim): boolean => attempt < (latest.get(assignment) ?? 0);
  return new Set(candidates.filter(({ age, claim }) => age > newest || (age === newest && isEarlier(claim))));
}

/** `works` are all of one student's, the newest first. */
export async function choose(works: readonly Work[], starters: ReadonlySet<HandedFile>): Promise<ChosenFile> {
  const candidates = await Promise.all(
    works.flatMap((work, age) =>
      work.map(async (claim) => ({ ...(await readingOf(claim)), age, isStarter: starters.has(claim.file) })),
    ),
  );
  const replaced = replacedAmong(candidates);
  const [best] = candidates.filter((candidate) => !replaced.has(candidate)).sort(byPreference);
  const isNothing = best.rank === RANK.other;

  function whySkipped(each: Candidate): string {
    if (each.age > best.age) return `Newer work by ${each.claim.student.name} counts instead.`;
    if (replaced.has(each) && each.rank > RANK.other) return 'A later attempt counts instead.';
    const counted = best.claim.ownPath.join('/');
    const isLater = each.age < best.age || (each.claim.attempt ?? 0) > (best.claim.attempt ?? 0);
    if (isLater && each.rank > RANK.other && each.rank < best.rank)
      return `${each.problem ?? 'This is not a program.'} The earlier ${counted} counts instead.`;
    return each.problem ?? `Only one program counts for a student, and that is ${counted}.`;
  }

  const skipped = candidates
    .filter((each) => (each !== best || isNothing) && !isLitter(each.claim.file))
    .map((each) => ({ file: each.claim.file, reason: whySkipped(each) }));
  if (!isNothing) return { ...best, skipped };
  const found = isLitter(best.claim.file)
    ? 'The folder is empty.'
    : `${nameOf(best.claim.ownPath)}: ${best.problem}`;
  return { ...best, problem: `No program was handed in. ${found}`, skipped };
}
