// Which of one student's files counts.
import { isProgram, looksLikeProgram, shownText, textOf } from './contents.ts';
import { kindOf } from './file-kinds.ts';
import { isSetAside } from './generic-names.ts';
import type { Claim, HandedFile, Skipped } from './handed-file.ts';
import { compare, groupBy, nameOf, sortKey } from './paths.ts';

/** From the least likely to be the student's program to the most. */
const RANK = { other: 0, unreadable: 1, text: 2, program: 3 } as const;

export interface Choice {
  readonly claim: Claim;
  readonly bytes: Uint8Array;
  /** Why there is no program to assemble. */
  readonly problem?: string;
  readonly skipped: readonly Skipped[];
}

interface Candidate extends Omit<Choice, 'skipped'> {
  readonly rank: number;
}

/** Why a file is no program, whoever's it is. */
export function whyNoProgram({ path, problem }: HandedFile): string {
  const kind = kindOf(nameOf(path));
  if ('reason' in kind) return kind.reason;
  if (kind.is === 'receipt') return "This is the course site's own record, not a program.";
  return kind.is === 'page' ? 'This is a web page that shows no program.' : (problem ?? '');
}

export const isLitter = ({ path }: HandedFile): boolean => kindOf(nameOf(path)).is === 'litter';

async function candidateOf(claim: Claim): Promise<Candidate> {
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
  ({ claim }) => !isSetAside(claim.ownPath.map((part) => part.replace(/\.\w+$/, ''))),
  ({ claim }) => claim.serial ?? 0,
  ({ bytes }) => bytes.length > 0,
  ({ claim }) => claim.typed === undefined,
  ({ claim }) => /final/i.test(claim.ownPath.join('/')),
  ({ claim }) => /\.asm$/i.test(nameOf(claim.ownPath)),
  ({ claim }) => -claim.ownPath.length,
  ({ claim }) => sortKey(claim.file.path.join('/').replace(/\.\w+$/, '')),
  ({ claim }) => `${claim.file.path.join('/')}\n${textOf(claim.file)}`,
];

function byPreference(a: Candidate, b: Candidate): number {
  return PREFERENCES.reduce((order, measure) => order || compare(measure(b), measure(a)), 0);
}

/** An attempt that holds only a read-me adds to the one before it, and does not replace it. */
function earlierAttempts(candidates: readonly Candidate[]): Set<Candidate> {
  const attempts = candidates.filter(({ claim, rank }) => claim.attempt !== undefined && rank > RANK.other);
  return new Set(
    [...groupBy(attempts, ({ claim }) => claim.assignment ?? '').values()].flatMap((group) => {
      const latest = group.reduce((most, { claim }) => Math.max(most, claim.attempt ?? 0), 0);
      return group.filter(({ claim }) => claim.attempt !== latest);
    }),
  );
}

/** `claims` are all of one student's, from one download. */
export async function choose(claims: readonly Claim[]): Promise<Choice> {
  const candidates = await Promise.all(claims.map(candidateOf));
  const earlier = earlierAttempts(candidates);
  const [best] = candidates.filter((candidate) => !earlier.has(candidate)).sort(byPreference);
  const isNothing = best.rank === RANK.other;

  const skipped = candidates
    .filter((each) => (each !== best || isNothing) && !isLitter(each.claim.file))
    .map((each): Skipped => {
      const reason = earlier.has(each)
        ? 'A later attempt counts instead.'
        : (each.problem ??
          `Only one program counts for a student, and that is ${best.claim.ownPath.join('/')}.`);
      return { file: each.claim.file, reason };
    });
  if (!isNothing) return { ...best, skipped };
  const found = isLitter(best.claim.file)
    ? 'The folder is empty.'
    : `${nameOf(best.claim.ownPath)}: ${best.problem}`;
  return { ...best, problem: `No program was handed in. ${found}`, skipped };
}
