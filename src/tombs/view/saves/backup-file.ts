// A game as it is exported: its save, the originals that are kept from before a mod was dropped, and their maps.
import * as v from 'valibot';
import { decodeFile, type Ruleset } from '../../../engine/index.ts';
import { FILE_KINDS, pack, TOMBS_MAP, TOMBS_SAVE } from '../../../storage/index.ts';
import type { Campaign, Removals } from '../../rules/view.ts';
import {
  openSaveOrNeedsMod,
  SaveNeedsMod,
  type SaveParts,
  toSaveParts,
  UnreadableSave,
} from './save-files.ts';

export const MAX_BACKUP_BYTES = 16 * 1024 * 1024;
const BACKUP_KIND = FILE_KINDS.tombs;

export interface Backup {
  readonly campaign: Campaign;
  /** What had to go, if its mods are off. The save as it was is then the last of the originals. */
  readonly removals?: Removals;
  readonly originals: readonly SaveParts[];
}

export function exportBackup(game: Campaign | SaveParts, originals: readonly SaveParts[] = []): string {
  const parts = 'save' in game ? game : toSaveParts(game);
  const maps = new Map([parts, ...originals].flatMap((each) => [...each.maps]));
  return JSON.stringify({
    kind: BACKUP_KIND,
    save: pack(TOMBS_SAVE, parts.save),
    ...(originals.length > 0 && { originals: originals.map(({ save }) => pack(TOMBS_SAVE, save)) }),
    maps: Object.fromEntries([...maps].map(([key, map]) => [key, pack(TOMBS_MAP, map)])),
  });
}

const BackupSchema = v.object({
  kind: v.literal(BACKUP_KIND),
  save: v.unknown(),
  originals: v.optional(v.array(v.unknown()), []),
  maps: v.record(v.string(), v.unknown()),
});

/** Checks a backup whole. A hardcore game comes back marked as restored. Throws an `UnreadableSave`. */
export function importBackup(ruleset: Ruleset, bytes: Uint8Array): Backup {
  const text = decodeFile(bytes);
  const file = v.safeParse(v.pipe(v.string(), v.parseJson(), BackupSchema), text);
  if (!file.success && text.includes(FILE_KINDS.everything))
    throw new UnreadableSave('holds everything, and not the Tombs alone. Import it from Settings.');
  if (bytes.length > MAX_BACKUP_BYTES)
    throw new UnreadableSave(`is too large: the limit is ${MAX_BACKUP_BYTES / 2 ** 20} MiB.`);
  if (!file.success)
    throw new UnreadableSave(
      text.includes(BACKUP_KIND) ? 'is damaged or cut short.' : 'is not a backup of the Tombs.',
    );

  const [game, ...kept] = [file.output.save, ...file.output.originals].map((save) =>
    openSaveOrNeedsMod(ruleset, save, (key) => file.output.maps[key]),
  );
  const needsMod = game instanceof SaveNeedsMod;
  const playable = needsMod ? game.reduced : { campaign: game.campaign };
  if (!playable) throw game;
  playable.campaign.send({ type: 'markRestored' });
  return { ...playable, originals: [...kept, ...(needsMod ? [game] : [])].map(({ parts }) => parts) };
}
