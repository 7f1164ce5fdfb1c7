// Which folders are one student's, and which hold several students. Each is judged beside its neighbours.
import { type Folder, namedFoldersOf } from './folder-tree.ts';
import { isGenericFile, isGenericFolder, isTankName, likeness } from './generic-names.ts';
import { MOST_OWN_PROGRAMS } from './limits.ts';
import { distinct, groupBy, isZipName, nameOf, sharedStart, stemOf, withoutZip } from './paths.ts';
import { isSetAside, withoutVersion } from './versions.ts';

/** The parts of a program's path that could be a student's name. A folder's ends in a slash. */
type Clues = readonly string[];

/** A folder with programs, and a name that could be a student's. */
interface Candidate {
  readonly folder: Folder;
  /** Whom it would hold if it were a class. */
  readonly names: readonly string[];
  /** Nothing in it could be a student's name. */
  readonly isNameless: boolean;
}

/** The outermost folders that are each one student's. */
export function studentFoldersIn(parent: Folder): Folder[] {
  const own = new Set(studentsAmong(parent));
  // Beside loose programs or a site's layout, a folder with no program is the teacher's, and not a missing student.
  const isClassOfFolders =
    own.size > 0 || !(parent.hasSiteWork || parent.programs.some((path) => path.length === 1));

  return parent.folders.flatMap((folder) => {
    if (own.has(folder)) return [folder];
    if (folder.programs.length > 0 || folder.hasSiteWork) return studentFoldersIn(folder);
    if (!isClassOfFolders) return [];
    const isGroup = own.size === 0 && namedFoldersOf(folder).length > 1;
    return isGenericFolder(folder.name) || isGroup ? studentFoldersIn(folder) : [folder];
  });
}

/** Of the folders with programs that lie directly in `parent`. */
function studentsAmong(parent: Folder): Folder[] {
  const named = parent.folders.filter(({ name, hasSiteWork }) => !hasSiteWork && !isGenericFolder(name));
  const candidates = candidatesOf(named.filter(({ programs }) => programs.length > 0));
  const signsOf = signsAmong(candidates);
  const mostPrograms = named.length === 1 ? 1 : Math.max(MOST_OWN_PROGRAMS, candidates.length);
  const students = candidates
    .filter(
      ({ folder, names }) => programsOf(folder).length <= mostPrograms && names.length <= MOST_OWN_PROGRAMS,
    )
    .filter((each) => each.names.length < 2 || signsOf(each) > Math.max(...each.names.map(weightOf)))
    .map(({ folder }) => folder);

  // Where most programs are in classes, "Jones/Dee Poe.asm" is a class of one.
  const areMostInClasses = 2 * students.flatMap(({ programs }) => programs).length <= parent.programs.length;
  const isClassOfOne = ({ name, programs }: Folder): boolean =>
    likeness(name) < 2 && programs.every((path) => likeness(stemOf(path[0])) === 2);
  return students.filter((folder) => !(areMostInClasses && isClassOfOne(folder)));
}

/** How strongly a name inside a folder suggests a student. A subfolder does so more than a file. */
const weightOf = (clue: string): number => likeness(clue) + Number(clue.endsWith('/'));

/** Counts the signs that a folder with several names in it is one student's all the same. */
function signsAmong(candidates: readonly Candidate[]): (candidate: Candidate) => number {
  const nameless = candidates.filter(({ isNameless }) => isNameless).length;
  const single = candidates.filter(({ names }) => names.length < 2).length;
  const byNames = groupBy(candidates, ({ names }) => names.join());
  return ({ folder: { name, depth, files }, names }) => {
    // Two downloads of one class hold the same names too.
    const mayBeDownload = likeness(name) === 0 && (depth === 1 || isZipName(files[0].path[depth - 1]));
    return [
      likeness(name) === 2,
      likeness(name) > 0 && 2 * names.filter(isTankName).length >= names.length,
      nameless >= names.length - 1 && 2 * nameless >= candidates.length - 1,
      single > MOST_OWN_PROGRAMS && 2 * single > candidates.length,
      byNames.get(names.join())?.length !== 1 && !mayBeDownload,
    ].filter(Boolean).length;
  };
}

function candidatesOf(folders: readonly Folder[]): Candidate[] {
  const clues = folders.map(cluesOf);
  const holders = groupBy(
    clues.flatMap((paths) => distinct(paths.flat())),
    (clue) => clue,
  );
  // What most folders have is the assignment's. A few classes may each have an Ann, so a likelier name takes more.
  const isCommon = (clue: string): boolean =>
    (holders.get(clue)?.length ?? 0) > Math.max(folders.length / 2, 2 + 2 * weightOf(clue));

  return folders.map((folder, at) => {
    const paths = clues[at]
      .map((path) => path.filter((clue) => !isCommon(clue)))
      .filter((path) => path.length > 0);
    const shared = sharedStart(paths);
    const names = new Set(paths.flatMap((path) => path[shared] ?? []));
    // "hunter2" is a version of "hunter".
    const isNumbered = (name: string): boolean =>
      /\d$/.test(name) && names.has(name.replace(/[ _-]?\d+$/, ''));
    return {
      folder,
      names: [...names].filter((name) => !isNumbered(name)).sort(),
      isNameless: paths.length === 0,
    };
  });
}

function cluesOf(folder: Folder): Clues[] {
  const ofPrograms = programsOf(folder).map((path) => {
    const folders = path
      .slice(0, -1)
      .map(withoutZip)
      .filter((name) => !isGenericFolder(name));
    const stem = withoutVersion(stemOf(nameOf(path)));
    const isClue = !isGenericFile(stem) && stem.toLowerCase() !== folder.name.toLowerCase();
    return [...folders.map((name) => `${name}/`), ...(isClue ? [stem] : [])];
  });
  // Beside a subfolder with a program, one with none may be a student who has handed in something else.
  const named = namedFoldersOf(folder);
  const empty = named.filter(({ programs }) => programs.length === 0);
  return empty.length < named.length ? [...ofPrograms, ...empty.map(({ name }) => [`${name}/`])] : ofPrograms;
}

/** Without those in `examples` or `old`, unless there are no others. */
function programsOf({ programs }: Folder): Folder['programs'] {
  const main = programs.filter((path) => !isSetAside(path.slice(0, -1).filter(isGenericFolder)));
  return main.length > 0 ? main : programs;
}
