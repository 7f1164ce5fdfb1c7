// A game as it is stored: its world, with the maps apart.
import { AbsentModError, frozen, type Ruleset, type Snapshot, SnapshotError } from '../../../engine/index.ts';
import {
  checksumOf,
  NewerFormatError,
  type Stored,
  TOMBS_MAP,
  TOMBS_SAVE,
  unpack,
} from '../../../storage/index.ts';
import { Campaign, type DungeonMap, Maps, type ReducedGame } from '../../rules/view.ts';

export interface SaveParts {
  readonly save: Stored<typeof TOMBS_SAVE>;
  /** By key. */
  readonly maps: ReadonlyMap<string, DungeonMap>;
}

/** A save that cannot be opened. The message finishes the sentence "This save…". */
export class UnreadableSave extends Error {
  constructor(
    message: string,
    readonly isNewer: boolean = false,
  ) {
    super(message);
  }
}

/** A valid save that needs a mod that is off. `reduced` is the game without the mod's content. */
export class SaveNeedsMod extends UnreadableSave {
  constructor(
    message: string,
    readonly parts: SaveParts,
    readonly reduced?: ReducedGame,
  ) {
    super(message);
  }
}

export interface OpenedSave {
  readonly campaign: Campaign;
  readonly savedAt: number;
  readonly parts: SaveParts;
  /** The keys under which its maps were found. */
  readonly maps: readonly string[];
}

const keys = new WeakMap<DungeonMap, string>();
/** Saves share their maps, which are most of the bulk, so each is opened once. */
const opened = new WeakMap<object, DungeonMap>();

function keyOf(map: DungeonMap): string {
  const key = keys.get(map) ?? checksumOf(map);
  keys.set(map, key);
  return key;
}

export function toSaveParts(campaign: Campaign): SaveParts {
  return partsOf(campaign.snapshot(), Date.now());
}

function partsOf(snapshot: Snapshot, savedAt: number): SaveParts {
  const { [Maps.name]: mapsById, ...resources } = snapshot.resources;
  const maps = Object.entries(mapsById as Record<string, DungeonMap>);
  return {
    save: {
      savedAt,
      world: { ...snapshot, resources },
      maps: Object.fromEntries(maps.map(([id, map]) => [id, keyOf(map)])),
    },
    maps: new Map(maps.map(([, map]) => [keyOf(map), map])),
  };
}

/** The map's checksum shows that it is undamaged, and its key that it is the one that the save refers to. */
function openMap(key: string, stored: unknown): DungeonMap {
  const envelope = stored as { sum: string };
  if (envelope.sum !== key) throw new Error('It is another map.');
  const map = opened.get(envelope) ?? frozen(unpack(TOMBS_MAP, stored) as DungeonMap);
  opened.set(envelope, map);
  keys.set(map, key);
  return map;
}

function withSaveErrors<T>(open: () => T): T {
  try {
    return open();
  } catch (error) {
    if (error instanceof SaveNeedsMod) throw error;
    if (error instanceof NewerFormatError)
      throw new UnreadableSave('is from a newer version of the game.', true);
    throw new UnreadableSave(
      error instanceof SnapshotError
        ? `cannot be opened. ${error.message}`
        : 'is damaged, or has been edited.',
    );
  }
}

/** Checks only the version and the checksum. Throws an `UnreadableSave`. */
export function unpackSave(stored: unknown): SaveParts['save'] {
  return withSaveErrors(() => unpack(TOMBS_SAVE, stored));
}

function reducedIfSound(ruleset: Ruleset, snapshot: Snapshot): ReducedGame | undefined {
  try {
    return Campaign.resumeWithoutMods(ruleset, snapshot);
  } catch {
    // It may still open once the mod is on, so it must not be taken for a damaged save.
    return undefined;
  }
}

/** Throws an `UnreadableSave`. */
export function openSave(ruleset: Ruleset, stored: unknown, storedMap: (key: string) => unknown): OpenedSave {
  const { savedAt, world, maps } = unpackSave(stored);
  return withSaveErrors(() => {
    const mapsById = Object.fromEntries(
      Object.entries(maps).map(([id, key]) => [id, openMap(key, storedMap(key))]),
    );
    const saved = world as Snapshot;
    const snapshot = { ...saved, resources: { ...saved.resources, [Maps.name]: mapsById } };
    const parts = partsOf(snapshot, savedAt);
    try {
      return { campaign: Campaign.resume(ruleset, snapshot), savedAt, parts, maps: Object.values(maps) };
    } catch (error) {
      if (!(error instanceof AbsentModError)) throw error;
      throw new SaveNeedsMod(
        `cannot be opened yet. ${error.message}`,
        parts,
        reducedIfSound(ruleset, snapshot),
      );
    }
  });
}

/** Like `openSave`, but returns a `SaveNeedsMod` instead of throwing it. */
export function openSaveOrNeedsMod(...given: Parameters<typeof openSave>): OpenedSave | SaveNeedsMod {
  try {
    return openSave(...given);
  } catch (error) {
    if (error instanceof SaveNeedsMod) return error;
    throw error;
  }
}
