// Which of the files that are in no student's folder stand for a student.
import { kindOf } from './file-kinds.ts';
import { hasGenericWord, isGenericFile, isTeachersFile, likeness } from './generic-names.ts';
import type { HandedFile } from './handed-file.ts';
import { groupBy, nameOf, stemOf, withoutExtension } from './paths.ts';

/** Each with the student's name. One that is no program makes a rejected row, unless a program has its name. */
export function looseStudents(
  files: readonly HandedFile[],
  programs: ReadonlySet<HandedFile>,
): [HandedFile, string][] {
  return [...groupBy(files, ({ path }) => path.slice(0, -1).join('/')).values()].flatMap((folder) => {
    const classmates = folder.filter((file) => programs.has(file)).map(({ path }) => stemOf(nameOf(path)));
    const leastLikeness = Math.min(...classmates.map(likeness));

    function studentOf(file: HandedFile): string | false {
      const name = nameOf(file.path);
      const { is } = kindOf(name);
      const stem = stemOf(is === 'mistaken' ? withoutExtension(name.replace(/~$/, '')) : name);
      if (programs.has(file) || is === 'zip') return stem;
      if (isTeachersFile(stem)) return false;
      if (is === 'document')
        return (programs.size === 0 || (classmates.length > 0 && !isGenericFile(stem))) && stem;
      if (is === 'mistaken')
        return /^[\p{L}\d]/u.test(stem) && !hasGenericWord(stem) && likeness(stem) >= leastLikeness && stem;
      return is === 'text' && stem;
    }

    return folder.flatMap((file): [HandedFile, string][] => {
      const name = studentOf(file);
      return name ? [[file, name]] : [];
    });
  });
}
