// Turns a class's files into one submission for each student.
import { choose, isLitter, starterFiles, whyNoProgram } from './choosing.ts';
import { looksLikeProgram, textOf } from './contents.ts';
import { copyKey, repeatedFiles, type Work, worksByStudent } from './downloads.ts';
import { kindOf } from './file-kinds.ts';
import { folderClaims } from './folder-claims.ts';
import type { Claim, HandedFile, Skipped } from './handed-file.ts';
import { Limits } from './limits.ts';
import { type NamedSubmission, nameAll, type Submission } from './names.ts';
import { compare, nameOf, sharedStart, sortKey } from './paths.ts';
import { shownText } from './shown-text.ts';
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
  const unclaimed = files.filter((file) => !claimed.has(file) && !isLitter(file) && !file.removed);
  const skipped: Skipped[] = withoutCopies(unclaimed, ({ path }) => path.slice(path.length > 1 ? 1 : 0)).map(
    (file) => ({ file, reason: whyNoProgram(file) }),
  );
  const submissions: Submission[] = [];
  const students = worksByStudent(claims)
    .map((works) =>
      works.map((work) => work.filter(({ file }) => !file.removed)).filter(({ length }) => length > 0),
    )
    .filter(({ length }) => length > 0);
  const starters = starterFiles(students.map(([newest]) => newest));
  for (const works of students) {
    const { claim, bytes, problem, skipped: passedOver } = await choose(withoutOlderCopies(works), starters);
    if (!problem) limits.count('entries');
    const { ownPath, isLoose, file } = claim;
    // A corrected file has only a name, and the course site has said more.
    const { student } = [claim, ...works.flat()].find((each) => each.student.id) ?? claim;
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
    for (const each of passedOver) skipped.push(each);
  }

  const warnings = students
    .flat(2)
    .flatMap(({ file, warning }) => warning ?? (file.isNameUnsure ? UNSURE_NAMES : []));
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
    [...fromSites, ...folderClaims(files, fromSites, pages)].map((claim) => [claim.file, claim]),
  );
  return files.flatMap((file) => byFile.get(file) ?? []);
}

function withoutCopies(
  files: readonly HandedFile[],
  pathOf: (file: HandedFile) => readonly string[],
): HandedFile[] {
  return [...new Map(files.map((file) => [copyKey(pathOf(file), file), file])).values()];
}

function withoutOlderCopies([newest, ...older]: readonly Work[]): Work[] {
  if (older.length === 0) return [newest];
  const keyOf = ({ ownPath, file }: Claim): string => copyKey(ownPath, file);
  const seen = new Set(newest.map(keyOf));
  return [
    newest,
    ...older.map((work) => work.filter((claim) => !seen.has(keyOf(claim)) && seen.add(keyOf(claim)))),
  ];
}
