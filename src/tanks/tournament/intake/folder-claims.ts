// Whose each file is where no course site says: by the folder that is one student's alone, or else by its name.
import { isProgram } from './contents.ts';
import { type Folder, treeOf } from './folder-tree.ts';
import { isGenericFile, isGenericFolder, isTankName, likeness } from './generic-names.ts';
import { type Claim, type HandedFile, wasNamed } from './handed-file.ts';
import { looseStudents } from './loose-files.ts';
import { joinVersions, keepApart } from './owners.ts';
import { groupBy, isZipName, nameOf, sharedStart, stemOf, withoutZip } from './paths.ts';
import { studentFoldersIn } from './student-folders.ts';

/** `siteClaims` are those of a course site's layout, and `pages` the web pages that show a program. */
export function folderClaims(
  files: readonly HandedFile[],
  siteClaims: readonly Claim[],
  pages: ReadonlySet<HandedFile>,
): Claim[] {
  const fromSites = new Set(siteClaims.map(({ file }) => file));
  const others = files.filter((file) => !fromSites.has(file));
  const programs = new Set(others.filter((file) => pages.has(file) || isProgram(file)));

  const root = treeOf(files, programs, fromSites);
  // The one folder or zip that the teacher gave is the class, however few are in it.
  const [only] = root.folders;
  const homes = studentFoldersIn(only?.files.length === files.length ? only : root);
  const housed = new Set(homes.flatMap((home) => home.files));
  const loose = looseStudents(
    others.filter((file) => !housed.has(file)),
    programs,
    homes,
  ).map(([file, name]) => claimOf(file, name));

  const names = studentNames(homes, programs);
  const known = new Set(
    [
      ...[...siteClaims, ...loose].map(({ student }) => student.name),
      ...names.filter((_, at) => homes[at].depth > 1),
    ].map((name) => name.toLowerCase()),
  );
  const inHomes = homes.flatMap((home, at) => {
    const name = correctedStudent(home, known) ?? names[at];
    return home.files.map((file) => claimOf(file, name, home));
  });
  return keepApart(joinVersions([...inHomes, ...loose]), programs);
}

/** The deepest folder that is the student's alone, unless the neighbours show that students are not so deep. */
function studentNames(homes: readonly Folder[], programs: ReadonlySet<HandedFile>): string[] {
  // A folder that several students have, such as one named after the assignment, is not theirs alone.
  const ownersByFolder = new Map<string, Set<string>>();
  for (const { name, depth, files } of homes)
    for (const folder of files.flatMap(({ path }) => path.slice(depth, -1)).map(withoutZip))
      ownersByFolder.set(folder, (ownersByFolder.get(folder) ?? new Set<string>()).add(name));

  const rows = homes.map(({ name, depth, files }) => {
    const own = files.filter((file) => programs.has(file));
    const paths = (own.length > 0 ? own : files).map(({ path }) => path.slice(depth, -1).map(withoutZip));
    const couldBeStudent = (folder: string): boolean =>
      !isGenericFolder(folder) && !isTankName(folder) && (likeness(name) < 2 || likeness(folder) === 2);
    const inner = paths[0]
      .slice(0, sharedStart(paths))
      .findLast((each) => couldBeStudent(each) && ownersByFolder.get(each)?.size === 1);
    return { name, inner, level: files[0].path.slice(0, depth - 1).join('/'), hasProgram: own.length > 0 };
  });
  const working = rows.filter(({ hasProgram }) => hasProgram);
  const shallowLevels = new Set(
    [...groupBy(working, ({ level }) => level)]
      .filter(([, neighbours]) => 2 * neighbours.filter(({ inner }) => !inner).length >= neighbours.length)
      .map(([level]) => level),
  );
  return rows.map(({ name, inner, level }) => (inner && !shallowLevels.has(level) ? inner : name));
}

/** A second download may hold just one program, named after a student of the first or in that student's folder. */
function correctedStudent(home: Folder, known: ReadonlySet<string>): string | undefined {
  const { name, depth, files, programs } = home;
  if (depth > 1 || programs.length !== 1) return undefined;
  return programs[0]
    .map(stemOf)
    .filter((part) => known.has(part.toLowerCase()) && !isGenericFile(part))
    .find((part) => isZipName(files[0].path[0]) || likeness(part) >= likeness(name));
}

/** A file with no `home` is loose. */
function claimOf(file: HandedFile, name: string, home?: Folder): Claim {
  const { path } = file;
  const depth = home?.depth ?? path.length - 1;
  const folder = path.slice(0, depth).join('/');
  return {
    file,
    student: { name, id: null, late: false },
    owner: home ? folder : `${folder}//${name}`,
    download: downloadOf(file, home ? Math.max(1, depth - 1) : depth),
    ownPath: path.slice(depth),
    isLoose: !home || (name !== home.name && name === stemOf(nameOf(path))),
  };
}

/** The innermost zip among the first `depth` parts of the path, or else what the teacher gave. */
function downloadOf(file: HandedFile, depth: number): string {
  const outer = wasNamed(file) ? [] : file.path.slice(0, depth);
  return `${file.batch}:${outer.slice(0, Math.max(1, outer.findLastIndex(isZipName) + 1)).join('/')}`;
}
