// Sorts what storage holds into the slots that the title screen shows.
import type { Ruleset } from '../../../engine/index.ts';
import {
  type OpenedSave,
  openSave,
  openSaveOrNeedsMod,
  SaveNeedsMod,
  type SaveParts,
  UnreadableSave,
  unpackSave,
} from './save-files.ts';

export type SaveSlot = 'auto' | 'manual';

/** No later save replaces one whose id begins with this. */
export const ORIGINAL = 'original';

export interface SlotContents {
  /** The newest save that opens. */
  readonly good?: OpenedSave;
  /** What is wrong with a later one. */
  readonly problem?: UnreadableSave;
}

/** A save as it was before the game went on without its mods. */
export interface Original {
  readonly id: string;
  readonly save: OpenedSave | UnreadableSave;
}

export interface Slots extends Readonly<Record<SaveSlot, SlotContents>> {
  /** Newest first. */
  readonly originals: readonly Original[];
}

/** What a later save has to know of those that are stored. */
interface StoredSaves {
  /** Oldest first. */
  readonly replaceable: string[];
  readonly protectedIds: string[];
  readonly originalParts: [id: string, parts: SaveParts][];
  readonly wholeMaps: string[];
  holdsNewer: boolean;
}

/** `saves` are in the order of their ids. */
export function readSlots(
  ruleset: Ruleset,
  saves: readonly [id: string, stored: unknown][],
  maps: ReadonlyMap<string, unknown>,
): StoredSaves & { slots: Slots } {
  const slots: Record<SaveSlot, SlotContents> = { auto: {}, manual: {} };
  const originals: Original[] = [];
  const found: StoredSaves = {
    replaceable: [],
    protectedIds: [],
    originalParts: [],
    wholeMaps: [],
    holdsNewer: false,
  };
  for (const [id, stored] of saves.toReversed()) {
    const slot = id.startsWith('manual') ? 'manual' : 'auto';
    // Playing on from an older save would replace a valid one that only needs a mod.
    const isSettled = slots[slot].good !== undefined || slots[slot].problem instanceof SaveNeedsMod;
    try {
      if (id.startsWith(ORIGINAL)) {
        const save = openSaveOrNeedsMod(ruleset, stored, (key) => maps.get(key));
        originals.push({ id, save });
        found.originalParts.unshift([id, save.parts]);
        found.protectedIds.push(id);
        continue;
      }
      if (isSettled) {
        unpackSave(stored);
        found.replaceable.unshift(id);
        continue;
      }
      const good = openSave(ruleset, stored, (key) => maps.get(key));
      slots[slot] = { ...slots[slot], good };
      found.replaceable.unshift(id);
      // Only a map that has been read whole is trusted to be there.
      found.wholeMaps.push(...good.maps);
    } catch (problem) {
      if (!(problem instanceof UnreadableSave)) throw problem;
      if (id.startsWith(ORIGINAL)) originals.push({ id, save: problem });
      else if (!isSettled && (!slots[slot].problem || problem instanceof SaveNeedsMod))
        slots[slot] = { problem };
      if (problem.isNewer) found.holdsNewer = true;
      else found.protectedIds.push(id);
    }
  }
  return { ...found, slots: { ...slots, originals } };
}
