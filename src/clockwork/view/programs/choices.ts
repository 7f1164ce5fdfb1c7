// The programs that the player can choose from.

import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { DRAFT } from '../../../storage/index.ts';
import { SIDE_NAMES, SIDES } from '../../../tanks/index.ts';
import { ProgramLibrary } from '../../../tanks/view/parts/index.ts';
import { dateText, storage } from '../../../ui/index.ts';
import { isSameText, textOf } from '../../../vm/index.ts';
import type { ScoutProgram } from '../../rules/view.ts';

export interface ProgramChoice extends ScoutProgram {
  readonly id: string;
  readonly summary: string;
}

export interface ProgramGroup {
  readonly title: string;
  /** Whether these are the player's own. */
  readonly isOwn?: boolean;
  /** Missing while they are being read. */
  readonly programs?: readonly ProgramChoice[];
}

/** The editors come first, since the latest work may never have been saved. */
async function readOwnPrograms(): Promise<ProgramChoice[]> {
  const library = new ProgramLibrary(storage);
  const drafts = await Promise.all(
    SIDES.map(async (side): Promise<ProgramChoice[]> => {
      const draft = await storage.read(DRAFT, side, (stored) => stored);
      if (!draft?.source.trim()) return [];
      return [{ id: side, name: draft.name, ...textOf(draft), summary: `In ${SIDE_NAMES[side]}'s editor` }];
    }),
  );
  await library.refresh();
  const saved = library.saved.value.map(({ id, name, savedAt, ...text }) => ({
    ...{ id: `library ${id}`, name, ...textOf(text) },
    summary: `Saved ${dateText(savedAt)}`,
  }));
  // One that is saved as it stands is listed once.
  const unsaved = drafts.flat().filter((draft) => !saved.some((offer) => isSame(offer, draft)));
  return [...unsaved, ...saved];
}

/** What the player has written in the arena. It is read again on coming back from another tab. */
export function useOwnPrograms(): readonly ProgramChoice[] | undefined {
  const programs = useSignal<readonly ProgramChoice[] | undefined>(undefined);
  useLayoutEffect(() => {
    async function read(): Promise<void> {
      programs.value = await readOwnPrograms();
    }
    void read();
    addEventListener('focus', read);
    return () => removeEventListener('focus', read);
  }, []);
  return programs.value;
}

/** The chosen program, and how to choose another. At first it is the `usual` one if that is on offer. */
export function useChoice(
  groups: readonly ProgramGroup[],
  usual?: ScoutProgram | null,
): [ProgramChoice, (offer: ProgramChoice) => void] {
  const chosen = useSignal<string | undefined>(undefined);
  const all = groups.flatMap(({ programs }) => programs ?? []);
  const offer =
    all.find(({ id }) => id === chosen.value) ?? all.find((each) => isSame(each, usual)) ?? all[0];
  return [offer, ({ id }) => Object.assign(chosen, { value: id })];
}

export function isSame(one: ScoutProgram, other?: ScoutProgram | null): boolean {
  return one.name === other?.name && isSameText(one, other);
}
