import type { Ruleset } from '../../../engine/index.ts';
import { type Change, type Storage, TOMBS_MAP, TOMBS_SAVE } from '../../../storage/index.ts';
import type { Campaign } from '../../rules/view.ts';
import { type SaveParts, toSaveParts } from './save-files.ts';
import { ORIGINAL, readSlots, type SaveSlot, type Slots } from './slots.ts';

/** The autosave before the latest is kept, in case the latest is ever damaged. */
const COPIES: Readonly<Record<SaveSlot, number>> = { auto: 2, manual: 1 };

export interface SaveOptions {
  /** Also removes every other save and map, as New game and Regenerate promise to. What a newer version stored is spared. */
  readonly purge?: boolean;
  /** Saves to keep as originals. */
  readonly keep?: readonly SaveParts[];
  /** The game as it was when the save fell due, if that is not now. */
  readonly parts?: SaveParts;
}

/** Work that is repeated with each save until one is stored. `upTo` is the last save that a purge removes. */
interface Pending {
  readonly campaign: Campaign;
  readonly purge: boolean;
  readonly keep: readonly SaveParts[];
  upTo?: number;
  ids?: string[];
}

const idOf = (slot: string, serial: number): string => `${slot}-${String(serial).padStart(10, '0')}`;
const serialOf = (id: string): number => Number(/\d+/.exec(id)?.[0] ?? 0);
const mapsOf = (saves: readonly SaveParts[]): SaveParts['maps'] =>
  new Map(saves.flatMap(({ maps }) => [...maps]));
const removalOf = (id: string): Change => ({ format: TOMBS_SAVE, id });

/**
 * Writes and reads the Tombs' saves. Each save is written under a new id, together with any maps that are not
 * stored yet, and older ones are removed in the same transaction. One that cannot be read is never written over.
 */
export class SaveStore {
  private serial = 0;
  /** The ids of the saves that are known to be stored, oldest first. */
  private replaceable: string[] = [];
  private readonly writing = new Set<string>();
  /** Those that only a purge removes: the damaged, those that wait for a mod, and originals. */
  private protectedIds: string[] = [];
  /** The undamaged originals, by id and oldest first. */
  private storedOriginals = new Map<string, SaveParts>();
  private holdsNewer = false;
  /** Until storage has been read, a new id might be one that is taken. */
  private isRead = false;
  private storedMaps = new Set<string>();
  /** Every map that storage may hold, counting writes that have not finished. */
  private readonly sentMaps = new Set<string>();
  private pending?: Pending;

  constructor(
    private readonly storage: Storage,
    private readonly ruleset: Ruleset,
  ) {}

  /** The game's originals, stored or not, for its backup. */
  get originals(): SaveParts[] {
    return [...(this.pending?.purge ? [] : this.storedOriginals.values()), ...(this.pending?.keep ?? [])];
  }

  /** Reads every slot. It rejects if storage cannot be read. */
  async open(): Promise<Slots> {
    await this.storage.finishLastCommit();
    const [saves, mapEntries] = await Promise.all([
      this.storage.rawEntries(TOMBS_SAVE),
      this.storage.rawEntries(TOMBS_MAP),
    ]).catch((error) => {
      this.isRead = false;
      throw error;
    });
    this.isRead = true;
    const found = readSlots(this.ruleset, saves, new Map(mapEntries));
    this.serial = Math.max(this.serial, ...saves.map(([id]) => serialOf(id)));
    this.replaceable = found.replaceable;
    this.protectedIds = found.protectedIds;
    this.storedOriginals = new Map(found.originalParts);
    this.storedMaps = new Set(found.wholeMaps);
    this.holdsNewer ||= found.holdsNewer;
    for (const [key] of mapEntries) this.sentMaps.add(key);
    return found.slots;
  }

  /** Resolves to whether the game is now stored. */
  async save(slot: SaveSlot, campaign: Campaign, options: SaveOptions = {}): Promise<boolean> {
    const { purge = false, keep = [], parts = toSaveParts(campaign) } = options;
    if (purge || keep.length > 0) this.pending = { campaign, purge, keep };
    // The game that asked was never stored, and the player has gone back to the old one.
    if (this.pending?.campaign !== campaign) this.pending = undefined;
    if (!this.isRead && !(await this.open().catch(() => false))) return false;
    const { pending } = this;
    if (pending?.purge) pending.upTo ??= this.serial;
    if (pending) pending.ids ??= pending.keep.map(() => idOf(ORIGINAL, ++this.serial));
    const kept = new Map(pending?.ids?.map((id, index) => [id, pending.keep[index]]));
    const maps = mapsOf([parts, ...kept.values()]);
    const id = idOf(slot, ++this.serial);
    const oldSaves = [
      ...this.allBut(slot, COPIES[slot] - 1),
      ...[...this.replaceable, ...this.writing, ...this.protectedIds].filter(
        (other) => serialOf(other) <= (pending?.upTo ?? -1),
      ),
    ];
    const oldMaps =
      pending?.purge && !this.holdsNewer ? [...this.sentMaps].filter((key) => !maps.has(key)) : [];
    const newMaps = [...maps].filter(([key]) => !this.storedMaps.has(key));

    const changes: Change[] = [
      ...newMaps.map(([key, data]) => ({ format: TOMBS_MAP, id: key, data })),
      ...[...kept, [id, parts] as const].map(([key, { save }]) => ({
        format: TOMBS_SAVE,
        id: key,
        data: save,
      })),
      ...oldSaves.map(removalOf),
      ...oldMaps.map((key) => ({ format: TOMBS_MAP, id: key })),
    ];
    this.writing.add(id);
    this.protectedIds.push(...kept.keys());
    for (const [key] of newMaps) this.sentMaps.add(key);
    for (const key of oldMaps) this.storedMaps.delete(key);

    const stored = await this.storage.commit(changes);
    this.writing.delete(id);
    if (!stored) return false;
    this.forget(oldSaves);
    this.replaceable.push(id);
    for (const [key, original] of kept) this.storedOriginals.set(key, original);
    for (const [key] of newMaps) this.storedMaps.add(key);
    for (const key of oldMaps) this.storedMaps.delete(key);
    if (this.pending === pending) this.pending = undefined;
    // A save that was still being written did not count as a copy, since it might have failed.
    if (this.writing.size === 0)
      await this.remove([...this.allBut('auto', COPIES.auto), ...this.allBut('manual', COPIES.manual)]);
    return this.restoreLostMaps(parts.maps);
  }

  async remove(ids: readonly string[]): Promise<void> {
    if (ids.length > 0 && (await this.storage.commit(ids.map(removalOf)))) this.forget(ids);
  }

  /** What an autosave of this game would add to storage, maps and all. */
  changesFor(campaign: Campaign): Change[] {
    const saves = [toSaveParts(campaign), ...(this.pending?.keep ?? [])];
    return [
      ...saves.map(({ save }, index) => ({
        format: TOMBS_SAVE,
        id: idOf(index === 0 ? 'auto' : ORIGINAL, this.serial + 1 + index),
        data: save,
      })),
      ...[...mapsOf(saves)].map(([id, data]) => ({ format: TOMBS_MAP, id, data })),
    ];
  }

  /** A slot's stored saves, without the newest few. */
  private allBut(slot: SaveSlot, newest: number): string[] {
    const ids = this.replaceable.filter((id) => id.startsWith(slot));
    return ids.slice(0, Math.max(0, ids.length - newest));
  }

  private forget(ids: readonly string[]): void {
    this.replaceable = this.replaceable.filter((id) => !ids.includes(id));
    for (const id of ids) this.storedOriginals.delete(id);
  }

  /** A browser may clear its storage in mid-game, and a save is no use without its maps. */
  private async restoreLostMaps(maps: SaveParts['maps']): Promise<boolean> {
    const present = await this.storage.idsOf(TOMBS_MAP);
    const lost = [...maps].filter(([key]) => present && !present.includes(key) && this.storedMaps.has(key));
    return (
      lost.length === 0 || this.storage.commit(lost.map(([id, data]) => ({ format: TOMBS_MAP, id, data })))
    );
  }
}
