// A game as it is stored, and as it is exported: its world, with the maps apart.
import * as v from 'valibot';
import { AbsentModError, frozen, type Ruleset, SnapshotError } from '../../../engine/index.ts';
import {
  checksumOf,
  decodeJson,
  FILE_KINDS,
  NewerFormatError,
  pack,
  type Stored,
  TOMBS_MAP,
  TOMBS_SAVE,
  unpack,
} from '../../../storage/index.ts';
import { Campaign } from '../../rules/campaign.ts';
import type { DungeonMap } from '../../rules/maps.ts';
import { Atlas } from '../../rules/state/resources.ts';

export const MAX_BACKUP_BYTES = 16 * 1024 * 1024;
const BACKUP_KIND = FILE_KINDS.tombs;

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

/** A save that is whole, and only waits for a mod. */
export class SaveNeedsMod extends UnreadableSave {}

const keys = new WeakMap<DungeonMap, string>();
/** Saves share their maps, which are most of the bulk, so each is opened once. */
const opened = new WeakMap<object, DungeonMap>();

function keyOf(map: DungeonMap): string {
  const key = keys.get(map) ?? checksumOf(map);
  keys.set(map, key);
  return key;
}

export function takeApart(campaign: Campaign): SaveParts {
  const snapshot = campaign.snapshot();
  const { [Atlas.name]: atlas, ...resources } = snapshot.resources;
  const maps = Object.entries(atlas as Record<string, DungeonMap>);
  return {
    save: {
      savedAt: Date.now(),
      world: { ...snapshot, resources },
      maps: Object.fromEntries(maps.map(([id, map]) => [id, keyOf(map)])),
    },
    maps: new Map(maps.map(([, map]) => [keyOf(map), map])),
  };
}

/** A map's own seal shows that it is whole. Its key shows that it is the one that the save means. */
function openMap(key: string, stored: unknown): DungeonMap {
  const envelope = stored as { sum: string };
  if (envelope.sum !== key) throw new Error('It is another map.');
  const map = opened.get(envelope) ?? frozen(unpack(TOMBS_MAP, stored) as DungeonMap);
  opened.set(envelope, map);
  // The earliest maps were summed unsorted, and get a new key when they are next saved.
  if (Object.keys(map).every((name, i, names) => i === 0 || names[i - 1] < name)) keys.set(map, key);
  return map;
}

function explained<T>(open: () => T): T {
  try {
    return open();
  } catch (error) {
    if (error instanceof AbsentModError) throw new SaveNeedsMod(`cannot be opened yet. ${error.message}`);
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
export function unseal(stored: unknown): SaveParts['save'] {
  return explained(() => unpack(TOMBS_SAVE, stored));
}

/** Throws an `UnreadableSave`. `maps` are the keys of those that it has read. */
export function putTogether(
  ruleset: Ruleset,
  stored: unknown,
  storedMap: (key: string) => unknown,
): { campaign: Campaign; savedAt: number; maps: string[] } {
  const { savedAt, world, maps } = unseal(stored);
  const campaign = explained(() => {
    const atlas = Object.fromEntries(
      Object.entries(maps).map(([id, key]) => [id, openMap(key, storedMap(key))]),
    );
    const snapshot = world as { resources: object };
    return Campaign.resume(ruleset, {
      ...snapshot,
      resources: { ...snapshot.resources, [Atlas.name]: atlas },
    });
  });
  return { campaign, savedAt, maps: Object.values(maps) };
}

export function exportBackup(campaign: Campaign): string {
  const { save, maps } = takeApart(campaign);
  const packed = [...maps].map(([key, map]) => [key, pack(TOMBS_MAP, map)]);
  return JSON.stringify({
    kind: BACKUP_KIND,
    save: pack(TOMBS_SAVE, save),
    maps: Object.fromEntries(packed),
  });
}

const BackupSchema = v.object({
  kind: v.literal(BACKUP_KIND),
  save: v.unknown(),
  maps: v.record(v.string(), v.unknown()),
});

/** Checks a backup whole. A hardcore game comes back marked as restored. Throws an `UnreadableSave`. */
export function importBackup(ruleset: Ruleset, bytes: Uint8Array): Campaign {
  const text = decodeJson(bytes);
  const backup = v.safeParse(v.pipe(v.string(), v.parseJson(), BackupSchema), text);
  if (!backup.success && text.includes(FILE_KINDS.everything))
    throw new UnreadableSave('holds everything, and not the Tombs alone. Import it from Settings.');
  if (bytes.length > MAX_BACKUP_BYTES)
    throw new UnreadableSave(`is too large: the limit is ${MAX_BACKUP_BYTES / 2 ** 20} MiB.`);
  if (!backup.success)
    throw new UnreadableSave(
      text.includes(BACKUP_KIND) ? 'is damaged or cut short.' : 'is not a backup of the Tombs.',
    );

  const { campaign } = putTogether(ruleset, backup.output.save, (key) => backup.output.maps[key]);
  campaign.send({ type: 'markRestored' });
  return campaign;
}
