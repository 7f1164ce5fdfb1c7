// Every "Saved" notice for a program or an arena comes from here, so that none is shown after a failed write.
import { ARENA, type Format, keyOf, PROGRAM } from '../../storage/index.ts';
import { isUnstored, tell, warnWhile } from '../../ui/index.ts';
import type { SavedArena } from './arena-editor/arena-library.ts';
import type { Program } from './state/program-library.ts';

/** The function that dismisses each warning, by storage key. */
const warnings = new Map<string, () => void>();

function report(format: Format<unknown>, id: string, name: string, news: string): void {
  const key = keyOf(format, id);
  warnings.get(key)?.();
  warnings.delete(key);
  const warning = `"${name}" could not be stored, and will be gone when this page closes. Download it to keep it.`;
  const cause = (): string | undefined => (isUnstored(format, id) ? warning : undefined);
  if (cause()) warnings.set(key, warnWhile(cause));
  else tell(news);
}

/** Gives the `news` if the program is stored, or else warns until it is. */
export function announceProgramSaved(
  { id, name }: Program,
  news: string = `Saved "${name}" in your library.`,
): void {
  report(PROGRAM, id, name, news);
}

/** Tells of unsaved programs that have left a melee. */
export function announceKept(programs: readonly Program[]): void {
  for (const program of programs)
    announceProgramSaved(program, `Unsaved work is kept in your library as "${program.name}".`);
}

/** Like `announceProgramSaved`, for an arena. */
export function announceArenaSaved(
  { id, arena: { name } }: SavedArena,
  news: string = `Saved "${name}" in your arenas.`,
): void {
  report(ARENA, id, name, news);
}
