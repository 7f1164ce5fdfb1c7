// Turns a class's files into one submission for each student.
import { choose, isLitter, whyNoProgram } from './choosing.ts';
import { looksLikeProgram, shownText, textOf } from './contents.ts';
import { copyKey, repeatedFiles, type Work, worksByStudent } from './downloads.ts';
import { kindOf } from './file-kinds.ts';
import { folderClaims } from './folder-claims.ts';
import type { Claim, HandedFile, Skipped } from './handed-file.ts';
import { Limits } from './limits.ts';
import { type NamedSubmission, nameAll, type Submission } from './names.ts';
import { compare, nameOf, sharedStart, sortKey } from './paths.ts';
import { siteClaims } from './site-claims.ts';

export interface SkippedFile {
  /** Its path, from the folder that holds the whole class. */
  readonly file: string;
  readonly reason: string;
}

export interface Roster {
  /** In the order of their names. */
  readonly submissions: readonly NamedSubmission[];
  /** Every other file, but for system litter and exact copies from another download. */
  readonly skipped: readonly SkippedFile[];
  /** What the teacher should know about the names. */
  readonly warning?: string;
}

const UNSURE_NAMES =
  'Some names could not be read for certain, and may show the wrong letters: their zip does not say which alphabet they are in. Unzip it on the computer that made it, and add the folder.';

/** `files` are in the order of their adding, with paths from the folder `above`. It may throw `ClassTooLarge`. */
export async function rosterOf(
  handed: readonly HandedFile[],
  above: readonly string[] = [],
): Promise<Roster> {
  const everyClaim = await claimsOf(handed, above);
  const repeated = repeatedFiles(handed, everyClaim);
  const files = handed.filter((file) => !repeated.has(file));
  const claims = repeated.size > 0 ? await claimsOf(files, above) : everyClaim;

  const limits = new Limits();
  for (const { bytes } of files) limits.count('bytes', bytes.length);
  const claimed = new Set(claims.map(({ file }) => file));
  const unclaimed = files.filter((file) => !claimed.has(file) && !isLitter(file));
  const skipped: Skipped[] = withoutCopies(unclaimed, ({ path }) => path.slice(path.length > 1 ? 1 : 0)).map(
    (file) => ({ file, reason: whyNoProgram(file) }),
  );
  const submissions: Submission[] = [];
  for (const works of worksByStudent(claims)) {
    const { claim, bytes, problem, skipped: passedOver } = await choose(works[0]);
    if (!problem) limits.count('entries');
    const { student, ownPath, isLoose, file } = claim;
    const path = isLitter(file) ? file.path.slice(0, -1) : file.path;
    const ownName = isLoose || isLitter(file) ? undefined : nameOf(ownPath);
    submissions.push({
      student,
      path,
      ownName,
      bytes,
      problem,
      files: works.flat().map((each) => each.file),
    });
    for (const each of [...passedOver, ...replacedIn(works)]) skipped.push(each);
  }

  const warnings = claims.flatMap(({ file, warning }) => warning ?? (file.isNameUnsure ? UNSURE_NAMES : []));
  const root = sharedStart(
    [...submissions, ...skipped.map(({ file }) => file)].map(({ path }) => path.slice(0, -1)),
  );
  return {
    submissions: nameAll(submissions, root),
    skipped: skipped
      .map(({ file, reason }) => ({ file: file.path.slice(root).join('/'), reason }))
      .sort((a, b) => compare(sortKey(a.file), sortKey(b.file)) || compare(a.reason, b.reason)),
    warning: [...new Set(warnings)].join(' ') || undefined,
  };
}

/** In the order of their files. */
async function claimsOf(files: readonly HandedFile[], above: readonly string[]): Promise<Claim[]> {
  const fromSites = await siteClaims(files, above);
  const claimed = new Set(fromSites.map(({ file }) => file));
  const pages = new Set<HandedFile>();
  for (const file of files) {
    if (claimed.has(file) || kindOf(nameOf(file.path)).is !== 'page') continue;
    if (looksLikeProgram(await shownText(textOf(file)))) pages.add(file);
  }
  const byFile = new Map(
    [...fromSites, ...folderClaims(files, claimed, pages)].map((claim) => [claim.file, claim]),
  );
  return files.flatMap((file) => byFile.get(file) ?? []);
}

function withoutCopies(
  files: readonly HandedFile[],
  pathOf: (file: HandedFile) => readonly string[],
): HandedFile[] {
  return [...new Map(files.map((file) => [copyKey(pathOf(file), file), file])).values()];
}

function replacedIn([newest, ...older]: readonly Work[]): Skipped[] {
  if (older.length === 0) return [];
  const keyOf = ({ ownPath, file }: Claim): string => copyKey(ownPath, file);
  const seen = new Set(newest.map(keyOf));
  return older
    .flat()
    .filter((claim) => !isLitter(claim.file) && !seen.has(keyOf(claim)) && seen.add(keyOf(claim)))
    .map(({ file, student }) => ({ file, reason: `Newer work by ${student.name} counts instead.` }));
}
