// Within one download, and with no course site's layout: when two names are one student, and when one name is two.
import { copyKey } from './downloads.ts';
import { isGenericFile, isTankName, likeness } from './generic-names.ts';
import { type Claim, type HandedFile, wasNamed } from './handed-file.ts';
import { MOST_OWN_PROGRAMS } from './limits.ts';
import { distinct, groupBy, nameOf, sharedStart, withoutZip } from './paths.ts';
import { areVersions, isVersionFolder, withoutVersion } from './versions.ts';

const ownersOf = (claims: readonly Claim[]): string[] => distinct(claims.map(({ owner }) => owner));

/** The folder that holds the file or folder which is named after the student. */
function placeOf({ file, download, ownPath, student }: Claim): string {
  const above = file.path.slice(0, -ownPath.length);
  const folders = withoutZip(nameOf(above)) === student.name ? above.slice(0, -1) : above;
  return [download, ...folders.filter((folder) => !isVersionFolder(folder))].join('/');
}

/** "Ann", "Ann (1)" and "late/Ann" are one student. "battle (1)" to "battle (30)" are a class that used one name. */
export function joinVersions(claims: readonly Claim[]): Claim[] {
  return [...groupBy(claims, placeOf).values()].flatMap((place) => {
    const byName = groupBy(place, ({ student }) => withoutVersion(student.name));
    const personal = [...byName.keys()].filter((name) => !isGenericFile(name) && !isTankName(name));
    return [...byName].flatMap(([name, versions]) => {
      const { length } = ownersOf(versions);
      const isOneStudent =
        length <= MOST_OWN_PROGRAMS &&
        areVersions(distinct(versions.map(({ student }) => student.name))) &&
        personal.includes(name) &&
        // Beside "tank.asm" alone, "duel.asm" is more likely named after the task than after a student.
        (personal.length > 1 || (byName.size > 1 && likeness(name) > 0)) &&
        !versions.some(({ file }) => wasNamed(file));
      if (length === 1 || !isOneStudent) return versions;
      const [{ owner, student }] = versions;
      const shared = sharedStart(versions.map(({ file }) => file.path.slice(0, -1)));
      return versions.map((claim) => ({
        ...claim,
        owner,
        student: { ...student, name },
        ownPath: claim.file.path.slice(shared),
      }));
    });
  });
}

/** Different files with one path are different students', and so are programs that the user gave one by one. */
export function keepApart(claims: readonly Claim[], programs: ReadonlySet<HandedFile>): Claim[] {
  const byPath = split(claims, ({ file, isLoose }) => (isLoose || programs.has(file)) && file.path.join('/'));
  return split(byPath, ({ file }) => programs.has(file) && wasNamed(file) && 'named');
}

/** Of an owner's files that have one key, each after the first gets an owner of its own, unless it is a copy. */
function split(claims: readonly Claim[], keyOf: (claim: Claim) => string | false): Claim[] {
  const groups = groupBy(claims, (claim) => JSON.stringify([claim.download, claim.owner, keyOf(claim)]));
  return [...groups.values()].flatMap((group) => {
    if (group.length === 1 || !keyOf(group[0])) return group;
    return [...groupBy(group, ({ file }) => copyKey(file.path, file)).values()].flatMap((copies, at) =>
      at === 0 ? copies : copies.map((claim) => ({ ...claim, owner: `${claim.owner}//${at}` })),
    );
  });
}
