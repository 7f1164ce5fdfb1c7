// Copies from a link. Each is added beside the student's own work, under a name that is free.
import { storage } from '../../../../ui/index.ts';
import { LINE_BREAK } from '../../../../vm/index.ts';
import type { Arena } from '../../../index.ts';
import { arenaLibrary } from '../../arena-editor/own-arenas.ts';
import { announceArenaSaved, announceProgramSaved } from '../../save-notices.ts';
import { ProgramLibrary, tidyName, type Work } from '../../state/program-library.ts';

export interface Listing extends Work {
  readonly name: string;
}

/** A program as an editor would hold it. */
export function tidyProgram({ name, source, syntax, input }: Listing): Listing {
  return { name: tidyName(name) || 'untitled', source: source.replace(LINE_BREAK, '\n'), syntax, input };
}

export async function saveProgramCopy(given: Listing): Promise<void> {
  const program = tidyProgram(given);
  const library = new ProgramLibrary(storage);
  await library.refresh();
  const twin = library.byText(program);
  if (twin) announceProgramSaved(twin, `This is already in your library, as "${twin.name}".`);
  else announceProgramSaved(await library.put(library.freeName(program.name), program));
}

export async function saveArenaCopy(arena: Arena): Promise<void> {
  await arenaLibrary.refresh();
  const unnamed = (each: Arena): string => JSON.stringify({ ...each, name: '' });
  const twin = arenaLibrary.saved.value.find((other) => unnamed(other.arena) === unnamed(arena));
  if (twin) announceArenaSaved(twin, `This is already in your arenas, as "${twin.arena.name}".`);
  else announceArenaSaved(await arenaLibrary.put(arena));
}
