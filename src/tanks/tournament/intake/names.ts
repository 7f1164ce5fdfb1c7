import type { Submission } from './intake.ts';
import { sharedStart, withoutExtension } from './paths.ts';
import { tidyFolder, withStudents } from './students.ts';

export interface NamedSubmission {
  /** For people: it says whose the file is. No two in a class are the same, whatever their letter case. */
  readonly name: string;
  /** As unique, for scripts: the file's name, with folders only where it has a namesake. */
  readonly shortName: string;
  /** Its path, from the folder that holds the whole class. */
  readonly file: string;
  readonly submission: Submission;
}

const foldersOf = ({ path }: Submission): string[] => path.slice(0, -1);
const fileOf = ({ path }: Submission): string => path.at(-1) ?? 'unnamed';
const compare = <T>(a: T, b: T): number => Number(a > b) - Number(a < b);

/** Names every file, and sorts them by name. Neither depends on the order in which they came. */
export function nameAll(submissions: readonly Submission[]): NamedSubmission[] {
  const sorted = submissions.toSorted(compareSubmissions);
  const names = new Map<Submission, string>();
  for (const namesakes of groupsOf(sorted, (submission) => withoutExtension(fileOf(submission)))) {
    for (const [submission, name] of tellApart(namesakes)) names.set(submission, name);
  }
  const shortNames = numbered(sorted.map((submission) => names.get(submission) ?? ''));
  const root = sharedStart(sorted.map(foldersOf));
  const paths = sorted.map(({ path }) => path);
  return numbered(withStudents(paths, shortNames, root))
    .map((name, index) => {
      const submission = sorted[index];
      const file = submission.path.slice(root).join('/');
      return { key: sortKey(name), named: { name, shortName: shortNames[index], file, submission } };
    })
    .sort((a, b) => compare(a.key, b.key) || compare(a.named.name, b.named.name))
    .map(({ named }) => named);
}

/** Files of one name get the folders in which they differ and, where that is not enough, more of their paths. */
function tellApart(namesakes: readonly Submission[]): [Submission, string][] {
  const start = sharedStart(namesakes.map(foldersOf));
  const end = sharedStart(namesakes.map((submission) => foldersOf(submission).slice(start).reverse()));
  const folders = (submission: Submission): string[] => submission.path.slice(start, -1 - end);
  const styles: ((submission: Submission) => string[])[] = [
    (submission) => [...folders(submission).map(tidyFolder), withoutExtension(fileOf(submission))],
    (submission) => [...folders(submission), withoutExtension(fileOf(submission))],
    (submission) => [...folders(submission).map(tidyFolder), fileOf(submission)],
    (submission) => [...folders(submission), fileOf(submission)],
  ];
  return groupsOf(namesakes, (submission) => styles[0](submission).join('/')).flatMap((alike) => {
    const kinds = styles.map((style) => groupsOf(alike, (submission) => style(submission).join('/')).length);
    const plainest = styles[kinds.indexOf(Math.max(...kinds))];
    return alike.map((submission): [Submission, string] => [submission, plainest(submission).join('/')]);
  });
}

/** The last resort, for files whose whole paths are alike: "tank", "tank (2)". */
function numbered(wanted: readonly string[]): string[] {
  const reserved = new Set(wanted.map((name) => name.toLowerCase()));
  const copies = new Map<string, number>();
  return wanted.map((name) => {
    const key = name.toLowerCase();
    let copy = (copies.get(key) ?? 0) + 1;
    while (copy > 1 && reserved.has(`${key} (${copy})`)) copy++;
    copies.set(key, copy);
    return copy === 1 ? name : `${name} (${copy})`;
  });
}

function groupsOf<T>(things: readonly T[], nameOf: (thing: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const thing of things) {
    const key = nameOf(thing).toLowerCase();
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(thing);
  }
  return [...groups.values()];
}

/** By path, then by contents. */
export function compareSubmissions(a: Submission, b: Submission): number {
  return compare(a.path.join('/'), b.path.join('/')) || compareContents(a, b);
}

function compareContents(a: Submission, b: Submission): number {
  const at = a.bytes.findIndex((byte, index) => byte !== b.bytes[index]);
  const byBytes = at < 0 ? a.bytes.length - b.bytes.length : a.bytes[at] - (b.bytes[at] ?? -1);
  return byBytes || compare(a.problem ?? '', b.problem ?? '');
}

/** Puts "Émile" among the Es and "tank2" before "tank10", alike in every locale. */
function sortKey(name: string): string {
  return name
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/\d+/g, (digits) => digits.padStart(12, '0'));
}
