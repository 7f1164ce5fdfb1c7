// A class may be added more than once. This finds each student in every download, and which has their newest work.
import { textOf } from './contents.ts';
import { classLabel } from './generic-names.ts';
import { type Claim, type HandedFile, wasNamed } from './handed-file.ts';
import { groupBy, sharedStart, withoutZip } from './paths.ts';

/** One student's files in one download. */
export type Work = readonly Claim[];

/** Zips keep times only roughly, and making one takes a while. */
const SAME_TIME_MS = 60_000;

const nameKey = ([{ student }]: Work): string => student.name.toLowerCase();
const downloadOf = ([{ download }]: Work): string => download;
const idOf = ([{ student }]: Work): string | null => student.id;

/** Two files with the same key are copies of each other. */
export function copyKey(path: readonly string[], file: HandedFile): string {
  return JSON.stringify([path, file.problem, file.removed, textOf(file)]);
}

/** The files of each zip or folder that was given, where the very same class was given before. */
export function repeatedFiles(files: readonly HandedFile[], claims: readonly Claim[]): Set<HandedFile> {
  const inFolders = files.filter((file) => !wasNamed(file));
  const given = [...groupBy(inFolders, ({ batch, path }) => `${batch}:${path[0]}`).values()];
  if (given.length < 2) return new Set();
  const claimOf = new Map(claims.map((claim) => [claim.file, claim]));
  // Two students may hand in the very same zip, so whose each file is counts too.
  const keyOf = (file: HandedFile): string => {
    const { name = '', id = '' } = claimOf.get(file)?.student ?? {};
    return copyKey([name, id ?? '', ...file.path.slice(1)], file);
  };
  const alike = groupBy(given, (group) => group.map(keyOf).sort().join());
  return new Set([...alike.values()].flatMap((copies) => copies.slice(1).flat()));
}

/** For each student, their work in every download, the newest first. `claims` are in the order of their adding. */
export function worksByStudent(claims: readonly Claim[]): Work[][] {
  const students: Work[][] = [];
  const byName = new Map<string, Work[][]>();
  const sizes = new Map<string, number>();

  for (const [key, download] of groupBy(claims, (claim) => claim.download)) {
    const works = [...groupBy(download, ({ owner }) => owner).values()];
    sizes.set(key, works.length);
    const namesakes = groupBy(works, nameKey);
    const matches = works.map((work) => {
      const isAlone = namesakes.get(nameKey(work))?.length === 1;
      return findStudent(work, byName.get(nameKey(work)) ?? [], isAlone) ?? renamed(work, students);
    });
    const shared = groupBy(
      matches.flatMap((known) => known ?? []),
      downloadOf,
    );
    // Another class may have an Ann too. The largest download that she is in shows her class best.
    const isSameClass = (known: readonly Work[]): boolean => {
      const sizeOf = (download: string): number => sizes.get(download) ?? 0;
      const [earlier] = known.map(downloadOf).sort((a, b) => sizeOf(b) - sizeOf(a));
      const [label, otherLabel] = [key, earlier].map(classLabel);
      if (label && otherLabel && label !== otherLabel) return false;
      return 2 * (shared.get(earlier)?.length ?? 0) > Math.min(works.length, sizeOf(earlier));
    };

    works.forEach((work, at) => {
      const known = matches[at];
      if (known && ((idOf(work) && idOf(known[0])) || isSameClass(known))) {
        known.splice(isOlder(work, known[0]) ? 1 : 0, 0, work);
        return;
      }
      const student = [work];
      students.push(student);
      byName.set(nameKey(work), [...(byName.get(nameKey(work)) ?? []), student]);
    });
  }
  return students;
}

/** Namesakes are told apart by their ids, or else by the folder that each is in. */
function findStudent(work: Work, namesakes: readonly Work[][], isAlone: boolean): Work[] | undefined {
  const id = idOf(work);
  const byId = id && namesakes.find((works) => works.some((other) => idOf(other) === id));
  if (byId) return byId;
  const possible = namesakes.filter((works) => !id || !works.some(idOf));
  if (isAlone && possible.length === 1) return possible[0];
  const placeOf = ([{ owner }]: Work): string => owner.slice(owner.indexOf('/'));
  return possible.find(([other]) => !idOf(other) && placeOf(other) === placeOf(work));
}

/** Blackboard gives a name only in its receipt, and falls back on the id. */
function renamed(work: Work, students: readonly Work[][]): Work[] | undefined {
  const id = idOf(work);
  const isNameless = (each: Work): boolean => each[0].student.name === id;
  return id
    ? students.find(([other]) => idOf(other) === id && (isNameless(work) || isNameless(other)))
    : undefined;
}

/** "class.zip" was downloaded before "class (1).zip". It counts only in a folder, where the order is not the user's. */
function isEarlierCopy({ path }: HandedFile, other: HandedFile): boolean {
  const depth = sharedStart([path.slice(0, -1), other.path.slice(0, -1)]);
  const [mine, theirs] = [path[depth], other.path[depth]];
  const numberOf = (zip: string): number => Number(/\((\d)\)\.zip$/i.exec(zip)?.[1] ?? 0);
  return depth > 0 && withoutZip(mine) === withoutZip(theirs) && numberOf(mine) < numberOf(theirs);
}

/** By the site's own dates, or else the zips', or else a browser's numbers. With none, the work that was added later is the newer. */
function isOlder(work: Work, other: Work): boolean {
  const lead = (measure: (claim: Claim) => number | undefined): number => {
    const [mine, theirs] = [work, other].map((each) =>
      each.reduce((most, claim) => Math.max(most, measure(claim) ?? 0), 0),
    );
    return mine && theirs ? mine - theirs : 0;
  };
  const bySite = lead(({ attempt }) => attempt) || lead(({ serial }) => serial);
  if (bySite) return bySite < 0;
  const byZip = lead(({ file }) => file.zippedAt);
  if (Math.abs(byZip) > SAME_TIME_MS) return byZip < 0;
  return isEarlierCopy(work[0].file, other[0].file);
}
