import { isGenericFolder } from './generic-names.ts';
import type { HandedFile } from './handed-file.ts';
import { groupBy, withoutZip } from './paths.ts';

/** A folder or a zip among what was handed in. */
export interface Folder {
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

/** `fromSites` are the files that a course site's layout has claimed. */
export function treeOf(
  files: readonly HandedFile[],
  programs: ReadonlySet<HandedFile>,
  fromSites: ReadonlySet<HandedFile>,
): Folder {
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
  return folderOf('', 0, files);
}

/** The nearest folders inside it that could be named after somebody. */
export function namedFoldersOf({ folders }: Folder): Folder[] {
  return folders.flatMap((folder) => (isGenericFolder(folder.name) ? namedFoldersOf(folder) : folder));
}
