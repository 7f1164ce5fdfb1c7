// Which of the files that are in no student's folder stand for a student.
import { kindOf } from './file-kinds.ts';
import type { Folder } from './folder-tree.ts';
import { isGenericFile, isTeachersFile, likeness, startsGeneric } from './generic-names.ts';
import type { HandedFile } from './handed-file.ts';
import { groupBy, isZipName, nameOf, stemOf, withoutExtension } from './paths.ts';

/** Each with the student's name. One that is no program makes a rejected row, unless a program has its name. */
export function looseStudents(
  files: readonly HandedFile[],
  programs: ReadonlySet<HandedFile>,
  homes: readonly Folder[],
): [HandedFile, string][] {
  // A student's zip is one file that they handed in, as a loose program is.
  const zips = groupBy(
    homes.filter(({ files, depth }) => isZipName(files[0].path[depth - 1])),
    ({ files, depth }) => files[0].path.slice(0, depth - 1).join('/'),
  );
  return [...groupBy(files, ({ path }) => path.slice(0, -1).join('/'))].flatMap(([place, folder]) => {
    const classmates = [
      ...folder.filter((file) => programs.has(file)).map(({ path }) => stemOf(nameOf(path))),
      ...(zips.get(place) ?? []).map(({ name }) => name),
    ];
    const needsCapital = classmates.every((name) => likeness(name) > 0);

    function studentOf(file: HandedFile): string | false {
      const name = nameOf(file.path);
      const { is } = kindOf(name);
      const stem = stemOf(is === 'mistaken' ? withoutExtension(name.replace(/~$/, '')) : name);
      if (programs.has(file) || is === 'zip') return stem;
      if (isTeachersFile(stem)) return false;
      if (is === 'text') return stem;
      if (is === 'document' && programs.size === 0) return stem;
      if (classmates.length === 0 || isGenericFile(stem)) return false;
      const couldBeName =
        /^[\p{L}\d]/u.test(stem) && !startsGeneric(stem) && (!needsCapital || likeness(stem) > 0);
      const isWork = is === 'document' || (is === 'mistaken' && couldBeName);
      return isWork && (classmates.find((classmate) => isExtraOf(classmate, stem)) ?? stem);
    }

    return folder.flatMap((file): [HandedFile, string][] => {
      const name = studentOf(file);
      return name ? [[file, name]] : [];
    });
  });
}

/** "Ann report" and "Ann - Demo" are Ann's. "Ann Main" may be somebody else. */
function isExtraOf(student: string, stem: string): boolean {
  if (!stem.startsWith(student)) return false;
  const rest = stem.slice(student.length);
  const mayBeSurname = likeness(student) < 2 && /^ \p{Lu}/u.test(rest);
  return /^[ _-]/.test(rest) && isGenericFile(rest) && !mayBeSurname;
}
