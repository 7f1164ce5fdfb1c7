// Whose each file is where no course site says: by the folder that is one student's alone, or else by its name.
import { isProgram } from './contents.ts';
import { kindOf } from './file-kinds.ts';
import { isGenericFile, isGenericFolder } from './generic-names.ts';
import type { Claim, HandedFile } from './handed-file.ts';
import { groupBy, isZipName, nameOf, sharedStart, withoutZip } from './paths.ts';

/** A folder with more programs than this is taken for a class. */
const MOST_OWN_PROGRAMS = 5;

interface Folder {
  readonly name: string;
  /** How many parts its path has. */
  readonly depth: number;
  /** All that is in it, at any depth. */
  readonly files: readonly HandedFile[];
  /** The paths of the programs among them, from here. */
  readonly programs: readonly (readonly string[])[];
  readonly folders: readonly Folder[];
  readonly hasSiteWork: boolean;
}

/** "student.one" is a name, so only an ending that a program could have is left off. */
export function stemOf(file: string): string {
  return file.replace(
    /(?<=.)(\.(asm|s|c|as|tank|txt|text|html?|docx?|odt|pages|rtf|gdoc|pdf|zip|7z|rar|tar|t?gz))+$/is,
    '',
  );
}

/** `fromSites` are the files that a course site's layout has claimed, and `pages` the web pages that show a program. */
export function folderClaims(
  files: readonly HandedFile[],
  fromSites: ReadonlySet<HandedFile>,
  pages: ReadonlySet<HandedFile>,
): Claim[] {
  const programs = new Set(
    files.filter((file) => !fromSites.has(file) && (pages.has(file) || isProgram(file))),
  );

  function folderOf(name: string, depth: number, inside: readonly HandedFile[]): Folder {
    const deeper = groupBy(
      inside.filter(({ path }) => path.length > depth + 1),
      ({ path }) => withoutZip(path[depth]),
    );
    const paths = inside.filter((file) => programs.has(file)).map(({ path }) => path.slice(depth));
    return {
      name,
      depth,
      files: inside,
      programs: [...new Map(paths.map((path) => [path.join('/'), path])).values()],
      folders: [...deeper].map(([each, its]) => folderOf(each, depth + 1, its)),
      hasSiteWork: inside.some((file) => fromSites.has(file)),
    };
  }

  const root = folderOf('', 0, files);
  // The one folder or zip that the teacher gave is the class, however few are in it.
  const [only] = root.folders;
  const homes = homesIn(only?.files.length === files.length ? only : root);
  const housed = new Set(homes.flatMap((home) => home.files));
  const loose = files.filter((file) => !fromSites.has(file) && !housed.has(file));
  const looseClaims = claimLoose(loose, programs);
  return [...claimHomes(homes, programs, looseClaims), ...looseClaims];
}

/** The outermost folders that are each one student's. */
function homesIn(parent: Folder): Folder[] {
  const { folders } = parent;
  const working = folders.filter(({ programs }) => programs.length > 0);
  const hasOneEach = 2 * working.filter(({ programs }) => programs.length === 1).length > working.length;
  const own = working.filter((folder) => isOneStudents(folder, working.length > 1, hasOneEach));
  // Beside loose programs or a site's layout, a folder with no program is the teacher's, and not a missing student.
  const isClassOfFolders =
    own.length > 0 || !(parent.hasSiteWork || parent.programs.some((path) => path.length === 1));

  return folders.flatMap((folder) => {
    if (own.includes(folder)) return [folder];
    if (folder.programs.length > 0 || folder.hasSiteWork) return homesIn(folder);
    if (!isClassOfFolders) return [];
    const isGroup = own.length === 0 && namedFoldersOf(folder).length > 1;
    return isGenericFolder(folder.name) || isGroup ? homesIn(folder) : [folder];
  });
}

/** The nearest folders inside it that could be named after somebody. */
function namedFoldersOf({ folders }: Folder): Folder[] {
  return folders.flatMap((folder) => (isGenericFolder(folder.name) ? namedFoldersOf(folder) : folder));
}

function isOneStudents(folder: Folder, hasNeighbours: boolean, hasOneEach: boolean): boolean {
  const { programs } = folder;
  if (folder.hasSiteWork || isGenericFolder(folder.name)) return false;
  const named = namedFoldersOf(folder);
  const holders = named.filter((inner) => inner.programs.length > 0);
  if (programs.length === 1) return holders.length === 0 || named.length === 1;
  if (!hasNeighbours || programs.length > MOST_OWN_PROGRAMS) return false;
  if (holders.length > 0)
    return holders[0].programs.length === programs.length && isOneStudents(holders[0], true, hasOneEach);
  const stems = programs.map((path) => stemOf(nameOf(path))).filter((stem) => !isGenericFile(stem));
  return (
    hasOneEach || stems.length === 0 || stems.some((first) => stems.every((stem) => isVersionOf(first, stem)))
  );
}

/** "hunter_b" is a version of "hunter". "anna" is not one of "ann", nor "s10" of "s1". */
function isVersionOf(first: string, stem: string): boolean {
  return stem === first || (stem.startsWith(first) && /^\D\P{L}/u.test(stem.slice(first.length - 1)));
}

function claimHomes(
  homes: readonly Folder[],
  programs: ReadonlySet<HandedFile>,
  loose: readonly Claim[],
): Claim[] {
  // A folder that several students have, such as one named after the assignment, is not theirs alone.
  const ownersByFolder = new Map<string, Set<string>>();
  for (const { name, depth, files } of homes)
    for (const folder of files.flatMap(({ path }) => path.slice(depth, -1)).map(withoutZip))
      ownersByFolder.set(folder, (ownersByFolder.get(folder) ?? new Set<string>()).add(name));
  const looseNames = new Set(loose.map(({ student }) => student.name));

  return homes.flatMap(({ name: homeName, depth, files }) => {
    const telling = files.some((file) => programs.has(file))
      ? files.filter((file) => programs.has(file))
      : files;
    const { path } = telling[0];
    const inner = path
      .slice(depth, sharedStart(telling.map((file) => file.path.slice(0, -1).map(withoutZip))))
      .map(withoutZip);
    const folderName =
      inner.findLast((each) => !isGenericFolder(each) && ownersByFolder.get(each)?.size === 1) ?? homeName;
    // A second download may hold just one of the class's files.
    const stem = stemOf(nameOf(path));
    const isLoose = depth === 1 && isZipName(path[0]) && looseNames.has(stem) && !isGenericFile(stem);
    return files.map((file) => ({
      file,
      student: { name: isLoose ? stem : folderName, id: null, late: false },
      owner: file.path.slice(0, depth).join('/'),
      download: downloadOf(file, depth === 1 ? 1 : depth - 1),
      ownPath: file.path.slice(depth),
      isLoose,
    }));
  });
}

/** Files of one name in one folder are one student's. */
function claimLoose(files: readonly HandedFile[], programs: ReadonlySet<HandedFile>): Claim[] {
  const folderOf = ({ path }: HandedFile): string => path.slice(0, -1).join('/');
  const classFolders = new Set(files.filter((file) => programs.has(file)).map(folderOf));
  return files.flatMap((file): Claim | [] => {
    const { is } = kindOf(nameOf(file.path));
    const name = stemOf(nameOf(file.path));
    const isDocument =
      is === 'document' &&
      (programs.size === 0 || (classFolders.has(folderOf(file)) && !isGenericFile(name)));
    if (!(is === 'text' || is === 'zip' || isDocument || programs.has(file))) return [];
    return {
      file,
      student: { name, id: null, late: false },
      owner: `${folderOf(file)}//${name}`,
      download: downloadOf(file, file.path.length - 1),
      ownPath: file.path.slice(-1),
      isLoose: true,
    };
  });
}

/** The innermost zip among the first `depth` parts of the path, or else what the teacher gave. */
function downloadOf({ batch, path }: HandedFile, depth: number): string {
  const outer = path.slice(0, depth);
  return `${batch}:${outer.slice(0, Math.max(1, outer.findLastIndex(isZipName) + 1)).join('/')}`;
}
