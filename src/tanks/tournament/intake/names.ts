import { strFromU8 } from 'fflate';
import { syntaxOfFile } from '../../../vm/index.ts';
import type { HandedFile, Student } from './handed-file.ts';
import { compare, groupBy, nameOf, sharedStart, sortKey, withoutExtension } from './paths.ts';

/** The work of one student that counts. */
export interface Submission {
  readonly student: Student;
  /** Of the file that counts. */
  readonly path: readonly string[];
  /** What the student called it, unless that is also what the student is called. */
  readonly ownName?: string;
  readonly bytes: Uint8Array;
  /** Why there is no program to assemble. */
  readonly problem?: string;
  /** All the student's files, from every attempt and download. */
  readonly files: readonly HandedFile[];
}

export interface NamedSubmission {
  /** For people: it says whose the file is. No two in a class are the same, whatever their letter case. */
  readonly name: string;
  /** As unique, for scripts: the file's name, with folders only where it has a namesake. */
  readonly shortName: string;
  /** Its path, from the folder that holds the whole class. */
  readonly file: string;
  readonly student: Student;
  readonly submission: Submission;
}

/** The same for two submissions that translate alike. */
export function contentKey({ path, bytes, problem }: Submission): string {
  return problem ?? `${syntaxOfFile(nameOf(path))}:${strFromU8(bytes, true)}`;
}

const foldersOf = ({ path }: Submission): string[] => path.slice(0, -1);
const stemOf = ({ path }: Submission): string => withoutExtension(nameOf(path));
const tidyFolder = (folder: string): string =>
  folder.replace(/(?<=.)(\.zip|_\d+_assignsubmission_[a-z]+_?)$/i, '');

function groupsOf<T>(things: readonly T[], keyOf: (thing: T) => string): T[][] {
  return [...groupBy(things, (thing) => keyOf(thing).toLowerCase()).values()];
}

/** Names every submission, and sorts them by name. `root` is how many folders all the class's paths share. */
export function nameAll(submissions: readonly Submission[], root: number): NamedSubmission[] {
  const sorted = submissions.toSorted(
    (a, b) => compare(a.path.join('/'), b.path.join('/')) || compare(a.bytes.join(), b.bytes.join()),
  );
  const inOrder = (pairs: [Submission, string][]): string[] => {
    const names = new Map(pairs);
    return numbered(sorted.map((submission) => names.get(submission) ?? ''));
  };
  const shortNames = inOrder(groupsOf(sorted, stemOf).flatMap(tellFilesApart));
  return inOrder(groupsOf(sorted, ({ student }) => student.name).flatMap(tellStudentsApart))
    .map((name, index) => {
      const submission = sorted[index];
      const { student, path } = submission;
      const named = {
        name,
        shortName: shortNames[index],
        file: path.slice(root).join('/'),
        student,
        submission,
      };
      return { key: sortKey(name), named };
    })
    .sort((a, b) => compare(a.key, b.key) || compare(a.named.name, b.named.name))
    .map(({ named }) => named);
}

/** The folders in which each differs from its namesakes. */
function differingFolders(namesakes: readonly Submission[]): (submission: Submission) => string[] {
  const start = sharedStart(namesakes.map(foldersOf));
  const end = sharedStart(namesakes.map((submission) => foldersOf(submission).slice(start).reverse()));
  return (submission) => submission.path.slice(start, -1 - end);
}

/** "Ann Lee/tank". Two students of one name get their ids, or else their folders. */
function tellStudentsApart(namesakes: readonly Submission[]): [Submission, string][] {
  const folders = differingFolders(namesakes);
  return namesakes.map((submission) => {
    const { student, ownName } = submission;
    const { name, id } = student;
    const others = folders(submission)
      .map(tidyFolder)
      .filter((folder) => folder !== name);
    const owner = namesakes.length > 1 && id ? [`${name} (${id})`] : [...others, name];
    return [submission, [...owner, ...(ownName ? [withoutExtension(ownName)] : [])].join('/')];
  });
}

/** Files of one name get the folders in which they differ and, where that is not enough, more of their paths. */
function tellFilesApart(namesakes: readonly Submission[]): [Submission, string][] {
  const folders = differingFolders(namesakes);
  const styles: ((submission: Submission) => string[])[] = [
    (submission) => [...folders(submission).map(tidyFolder), stemOf(submission)],
    (submission) => [...folders(submission), stemOf(submission)],
    (submission) => [...folders(submission).map(tidyFolder), nameOf(submission.path)],
    (submission) => [...folders(submission), nameOf(submission.path)],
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
