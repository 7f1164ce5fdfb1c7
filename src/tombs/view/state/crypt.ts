import type { Ruleset } from '../../../engine/index.ts';
import { type Change, type Shelf, TOMBS_MAP, TOMBS_SAVE } from '../../../storage/index.ts';
import type { Campaign } from '../../rules/campaign.ts';
import {
  putTogether,
  SaveNeedsMod,
  type SaveParts,
  takeApart,
  UnreadableSave,
  unseal,
} from './save-files.ts';

export type SaveSlot = 'auto' | 'manual';

/** The autosave before the latest is kept, in case the latest is ever damaged. */
const COPIES: Readonly<Record<SaveSlot, number>> = { auto: 2, manual: 1 };

export interface SlotContents {
  /** The newest save that opens. */
  readonly good?: { readonly campaign: Campaign; readonly savedAt: number };
  /** What is wrong with a later one. */
  readonly problem?: UnreadableSave;
}

const idOf = (slot: SaveSlot, serial: number): string => `${slot}-${String(serial).padStart(10, '0')}`;
const serialOf = (id: string): number => Number(/\d+/.exec(id)?.[0] ?? 0);

/**
 * Where games of the Tombs are kept. Each save is written under a new id, together with any maps that are not
 * stored yet, and older ones are removed in the same transaction. One that cannot be read is never written over.
 */
export class Crypt {
  private serial = 0;
  /** Ids, oldest first. */
  private replaceable: string[] = [];
  private damaged: string[] = [];
  private holdsNewer = false;
  /** Until storage has been read, a new id might be one that is taken. */
  private isRead = false;
  private readonly storedMaps = new Set<string>();
  /** Every map that storage may hold, counting writes that have not finished. */
  private readonly sentMaps = new Set<string>();
  /** A purge that is not yet known to be stored: the game that asked for it, and the last save that it removes. */
  private purgeDue?: { readonly campaign: Campaign; upTo?: number };

  constructor(
    private readonly shelf: Shelf,
    private readonly ruleset: Ruleset,
  ) {}

  /** Reads both slots. It rejects if storage cannot be read. */
  async open(): Promise<Record<SaveSlot, SlotContents>> {
    await this.shelf.finishLastCommit();
    const [saves, mapEntries] = await Promise.all([
      this.shelf.rawEntries(TOMBS_SAVE),
      this.shelf.rawEntries(TOMBS_MAP),
    ]).catch((error) => {
      this.isRead = false;
      throw error;
    });
    this.isRead = true;
    const maps = new Map(mapEntries);
    const slots: Record<SaveSlot, SlotContents> = { auto: {}, manual: {} };
    this.replaceable = [];
    this.damaged = [];
    this.storedMaps.clear();
    for (const key of maps.keys()) this.sentMaps.add(key);

    for (const [id, stored] of saves.toReversed()) {
      const slot = id.startsWith('manual') ? 'manual' : 'auto';
      this.serial = Math.max(this.serial, serialOf(id));
      // To play on from an older save would bury one that is whole, and only waits for a mod.
      const isSettled = slots[slot].good !== undefined || slots[slot].problem instanceof SaveNeedsMod;
      try {
        if (isSettled) {
          unseal(stored);
          this.replaceable.unshift(id);
          continue;
        }
        const good = putTogether(this.ruleset, stored, (key) => maps.get(key));
        slots[slot] = { ...slots[slot], good };
        this.replaceable.unshift(id);
        // Only a map that has been read whole is trusted to be there.
        for (const key of good.maps) this.storedMaps.add(key);
      } catch (problem) {
        if (!(problem instanceof UnreadableSave)) throw problem;
        if (!isSettled && (!slots[slot].problem || problem instanceof SaveNeedsMod))
          slots[slot] = { problem };
        if (problem.isNewer) this.holdsNewer = true;
        else this.damaged.push(id);
      }
    }
    return slots;
  }

  /**
   * Resolves to whether the game is now stored. `purge` also removes every other save and map, as New game and
   * Regenerate promise to; only what a newer version stored is spared.
   */
  async save(slot: SaveSlot, campaign: Campaign, purge: boolean = false): Promise<boolean> {
    if (purge) this.purgeDue = { campaign };
    // The game that asked was never stored, and the player has gone back to the old one.
    if (this.purgeDue?.campaign !== campaign) this.purgeDue = undefined;
    if (!this.isRead && !(await this.open().catch(() => false))) return false;
    const purging = this.purgeDue;
    if (purging) purging.upTo ??= this.serial;
    const { save, maps } = takeApart(campaign);
    const id = idOf(slot, ++this.serial);
    const older = this.replaceable.filter((other) => other.startsWith(slot));
    const oldSaves = [
      ...older.slice(0, Math.max(0, older.length + 1 - COPIES[slot])),
      ...[...this.replaceable, ...this.damaged].filter((other) => serialOf(other) <= (purging?.upTo ?? -1)),
    ];
    const oldMaps = purging && !this.holdsNewer ? [...this.sentMaps].filter((key) => !maps.has(key)) : [];
    const newMaps = [...maps].filter(([key]) => !this.storedMaps.has(key));

    const changes: Change[] = [
      ...newMaps.map(([key, data]) => ({ format: TOMBS_MAP, id: key, data })),
      { format: TOMBS_SAVE, id, data: save },
      ...oldSaves.map((other) => ({ format: TOMBS_SAVE, id: other })),
      ...oldMaps.map((key) => ({ format: TOMBS_MAP, id: key })),
    ];
    this.replaceable.push(id);
    for (const [key] of newMaps) this.sentMaps.add(key);
    for (const key of oldMaps) this.storedMaps.delete(key);

    const stored = await this.shelf.commit(changes);
    const gone = stored ? oldSaves : [id];
    this.replaceable = this.replaceable.filter((other) => !gone.includes(other));
    if (!stored) return false;
    for (const [key] of newMaps) this.storedMaps.add(key);
    for (const key of oldMaps) this.storedMaps.delete(key);
    if (this.purgeDue === purging) this.purgeDue = undefined;
    return this.restoreLostMaps(maps);
  }

  /** What an autosave of this game would add to storage, maps and all. */
  changesFor(campaign: Campaign): Change[] {
    const { save, maps } = takeApart(campaign);
    return [
      { format: TOMBS_SAVE, id: idOf('auto', this.serial + 1), data: save },
      ...[...maps].map(([id, data]) => ({ format: TOMBS_MAP, id, data })),
    ];
  }

  /** A browser may clear its storage in mid-game, and a save is no use without its maps. */
  private async restoreLostMaps(maps: SaveParts['maps']): Promise<boolean> {
    const present = await this.shelf.idsOf(TOMBS_MAP);
    const lost = [...maps].filter(([key]) => present && !present.includes(key) && this.storedMaps.has(key));
    return (
      lost.length === 0 || this.shelf.commit(lost.map(([id, data]) => ({ format: TOMBS_MAP, id, data })))
    );
  }
}
