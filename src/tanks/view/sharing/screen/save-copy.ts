// Copies from a link. Each is added beside the student's own work, under a name that is free.
import { storage } from '../../../../ui/index.ts';
import { LINE_BREAK } from '../../../../vm/index.ts';
import type { Arena } from '../../../index.ts';
import { arenaLibrary } from '../../arena-editor/own-arenas.ts';
import { announceArenaSaved, announceProgramSaved } from '../../save-notices.ts';
import { ProgramLibrary, tidyName } from '../../state/program-library.ts';

export interface Listing {
  readonly name: string;
  readonly source: string;
}

/** A program as an editor would hold it. */
export function tidyProgram({ name, source }: Listing): Listing {
  return { name: tidyName(name) || 'untitled', source: source.replace(LINE_BREAK, '\n') };
}

export async function saveProgramCopy(program: Listing): Promise<void> {
  const { name, source } = tidyProgram(program);
  const library = new ProgramLibrary(storage);
  await library.refresh();
  const twin = library.bySource(source);
  if (twin) announceProgramSaved(twin, `This is already in your library, as "${twin.name}".`);
  else announceProgramSaved(await library.put(library.freeName(name), source));
}

export async function saveArenaCopy(arena: Arena): Promise<void> {
  await arenaLibrary.refresh();
  const unnamed = (each: Arena): string => JSON.stringify({ ...each, name: '' });
  const twin = arenaLibrary.saved.value.find((other) => unnamed(other.arena) === unnamed(arena));
  if (twin) announceArenaSaved(twin, `This is already in your arenas, as "${twin.arena.name}".`);
  else announceArenaSaved(await arenaLibrary.put(arena));
}
