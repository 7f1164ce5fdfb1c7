// Each change may be applied more than once, and to a class that another tab has changed meanwhile.
import { strFromU8, strToU8 } from 'fflate';
import { type Arena, MELEE_ARENAS, RANKED_ARENAS, SIDES, startOf, toArena } from '../../../index.ts';
import { asRemoved, type HandedFile } from '../../../tournament/index.ts';
import type { SavedArena } from '../../arena-editor/arena-library.ts';
import { originalOf } from '../../state/arena-choice.ts';
import type { ClassChange, StoredClass } from './class-store.ts';

type StoredFile = StoredClass['files'][number];

const toStored = (file: HandedFile): StoredFile => ({
  ...file,
  path: [...file.path],
  bytes: strFromU8(file.bytes, true),
});

export const fromStored = (file: StoredFile): HandedFile => ({ ...file, bytes: strToU8(file.bytes, true) });

/** Two students' files may have one path. */
const keyOf = ({ batch, path, removed, bytes }: StoredFile): string =>
  `${batch}:${path.join('/')}\0${removed}\0${bytes}`;

export function areSameFiles(a: readonly StoredFile[], b: readonly StoredFile[]): boolean {
  return a.length === b.length && a.every((file, at) => keyOf(file) === keyOf(b[at]));
}

/** The paths of removed students are kept only while there are others to be judged by them. */
export function withFiles(old: StoredClass, files: StoredFile[]): StoredClass {
  return { ...old, files: files.every(({ removed }) => removed) ? [] : files };
}

export function adding(files: readonly HandedFile[]): ClassChange {
  const added = files.map(toStored);
  // The time, so that the batch has the same number whatever another tab has added first.
  const now = Date.now();
  return (old) => {
    const taken = new Set(old.files.map(({ batch }) => batch));
    let batch = now;
    while (taken.has(batch)) batch++;
    return { ...old, files: [...old.files, ...added.map((file) => ({ ...file, batch }))] };
  };
}

/** Puts each of `to` in the place of the same one of `from`, where the class has that. */
function replacing(from: readonly StoredFile[], to: readonly StoredFile[]): ClassChange {
  return (old) => {
    const places = from.map(keyOf);
    const files = old.files.map((file) => {
      const at = places.indexOf(keyOf(file));
      if (at < 0) return file;
      places[at] = '';
      return to[at];
    });
    return withFiles(old, files);
  };
}

export interface Removal {
  readonly remove: ClassChange;
  /** It changes nothing once the class that the student was in has gone. */
  readonly undo: ClassChange;
}

/** `files` are one student's, in the class `before`. */
export function removalOf(files: readonly HandedFile[], before: StoredClass): Removal {
  const [present, removed] = [files.map(toStored), files.map(asRemoved).map(toStored)];
  const remove = replacing(present, removed);
  if (remove(before).files.length > 0) return { remove, undo: replacing(removed, present) };
  return { remove, undo: (old) => (old.files.length === 0 ? { ...old, files: before.files } : old) };
}

/** Duels, or melees of a size. Each of the two kinds keeps its own arenas and results. */
export function choosingKind(melee: number | undefined): ClassChange {
  return (old) => {
    if (!old.melee === !melee) return { ...old, melee };
    const { arenas, arenaIds, results, otherKind } = old;
    return {
      ...old,
      melee,
      arenas: otherKind?.arenas.map(toArena) ?? [...(melee ? MELEE_ARENAS : RANKED_ARENAS)],
      arenaIds: otherKind?.arenaIds,
      results: otherKind?.results,
      otherKind: { arenas, arenaIds, results },
    };
  };
}

/** The teacher may have chosen the other kind while these were played. */
export function keepingResults(melee: number | undefined, results: StoredClass['results']): ClassChange {
  return (old) =>
    !old.melee === !melee
      ? { ...old, results }
      : { ...old, otherKind: old.otherKind && { ...old.otherKind, results } };
}

/** Whether they differ in no more than a description, further start pairs and spawns, which a built-in arena may gain. */
function isVersionOf(builtIn: Arena, arena: Arena): boolean {
  const outline = (each: Arena): string =>
    JSON.stringify([each.name, each.rows, SIDES.map((side) => startOf(each, side))]);
  return outline(builtIn) === outline(arena);
}

/** Brings the stored copies of built-in arenas up to date. They are the ones with no id. */
export function followingBuiltInArenas(builtIn: readonly Arena[]): ClassChange {
  return (old) => ({
    ...old,
    arenas: old.arenas.map((arena, at) =>
      old.arenaIds?.[at] ? arena : (builtIn.find((each) => isVersionOf(each, arena)) ?? arena),
    ),
  });
}

/** Makes each of the teacher's own arenas like its saved original. One that was deleted stays. */
export function followingArenas(saved: readonly SavedArena[], builtIn: readonly Arena[]): ClassChange {
  return (old) => {
    const originals = old.arenas.map((arena, at) => {
      const id = old.arenaIds?.[at];
      return originalOf({ arena, arenaFrom: id ? { id } : undefined }, saved, builtIn);
    });
    if (!originals.some(Boolean)) return old;
    const arenas = old.arenas.map((arena, at) => originals[at]?.arena ?? arena);
    return {
      ...old,
      arenas,
      arenaIds: originals.map((original, at) => original?.id ?? old.arenaIds?.[at] ?? null),
    };
  };
}
