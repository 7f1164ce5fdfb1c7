import { COURSE_SITES, type Match, type Reading } from './course-sites.ts';
import type { Claim, HandedFile } from './handed-file.ts';
import { groupBy, nameOf } from './paths.ts';

/** Whose each file is, where a course site's layout says. `above` is the folder that the paths start from. */
export async function siteClaims(files: readonly HandedFile[], above: readonly string[]): Promise<Claim[]> {
  const pathOf = (file: HandedFile): string => [...above, ...file.path].join('/');
  const byPath = new Map(files.map((file) => [`${file.batch}:${pathOf(file)}`, file]));
  const tops = new Set(files.map(({ path }) => path[0])).size;
  const claims = new Map<HandedFile, Claim>();

  for (const site of COURSE_SITES) {
    const pattern = new RegExp(`(?<=^|/)${site.pattern.source}$`, 's');
    // macOS keeps a file's attributes beside it, under its name with `._` in front.
    const found = files.flatMap((file): Match | [] => {
      const match =
        claims.has(file) || nameOf(file.path).startsWith('._') ? null : pattern.exec(pathOf(file));
      return match ? { file, folder: match.input.slice(0, match.index), parts: match.groups ?? {} } : [];
    });
    for (const [key, matches] of groupBy(found, ({ file, folder }) => `${file.batch}:${folder}`)) {
      const depth = matches[0].folder.split('/').length - 1;
      const isGiven =
        depth <= above.length || (depth === above.length + 1 && (tops === 1 || /\.zip\/$/i.test(key)));
      const download = { matches, isGiven, file: (name: string) => byPath.get(key + name) };
      if (site.isSure?.(download) === false) continue;
      const read = await site.reader(download);
      for (const match of matches) claims.set(match.file, claimOf(match, read(match), key));
    }
  }
  return [...claims.values()];
}

function claimOf({ file, parts }: Match, reading: Reading, download: string): Claim {
  const { name, id = null, late = false, ...rest } = reading;
  const ownPath = parts.own?.split('/') ?? [parts.entry ?? 'text'];
  return { file, student: { name, id, late }, owner: id ?? name, download, ownPath, ...rest };
}
