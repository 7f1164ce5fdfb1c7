import { withoutExtension } from './paths.ts';

type Path = readonly string[];

/** Moodle's folder for a student: their name, then their number. */
const MOODLE_FOLDER = /^(.+)_(\d+)_assignsubmission_[a-z]+_?$/;
/** This many folders side by side are taken to be one for each student. */
const FEWEST_STUDENT_FOLDERS = 3;

export function tidyFolder(folder: string): string {
  return folder.replace(/(?<=.)\.zip$/i, '').replace(MOODLE_FOLDER, '$1');
}

/**
 * Puts the student before each name, where a folder says who that is: "homework" alone tells a teacher nothing.
 * `root` is how many folders all the paths share.
 */
export function withStudents(paths: readonly Path[], names: readonly string[], root: number): string[] {
  const fromMoodle = moodleNames(paths);
  const folders = new Set(paths.filter((path) => path.length > root + 1).map((path) => path[root]));
  return names.map((name, index) => {
    const needsFolders = folders.size >= FEWEST_STUDENT_FOLDERS && !name.includes('/');
    const above = needsFolders ? paths[index].slice(root, -1).map(tidyFolder) : [];
    return fromMoodle[index] ?? [...above, name].join('/');
  });
}

/** "Ann Lee/tank". Two students of one name keep their numbers, and two files of one name their paths. */
function moodleNames(paths: readonly Path[]): (string | undefined)[] {
  const found = paths.map(inMoodle);
  const known = found.filter((each) => each !== undefined);
  return found.map((file) => {
    if (!file) return undefined;
    const { student, number, stem, within } = file;
    const alike = known.filter((other) => other.student === student);
    const owner = alike.some((other) => other.number !== number) ? `${student} (${number})` : student;
    const isAlone = !alike.some((other) => other !== file && other.number === number && other.stem === stem);
    return `${owner}/${isAlone ? stem : within}`;
  });
}

function inMoodle(path: Path): Record<'student' | 'number' | 'stem' | 'within', string> | undefined {
  const at = path.slice(0, -1).findLastIndex((folder) => MOODLE_FOLDER.test(folder));
  const [, student, number] = MOODLE_FOLDER.exec(path[at] ?? '') ?? [];
  if (!student) return undefined;
  const within = path.slice(at + 1);
  return { student, number, stem: withoutExtension(within[within.length - 1]), within: within.join('/') };
}
