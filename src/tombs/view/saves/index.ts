// The Tombs' part in exporting and importing everything.
import type { Snapshot } from '../../../engine/index.ts';
import {
  type Check,
  type Contents,
  isForeign,
  isOf,
  keyOf,
  pack,
  TOMBS_MAP,
  TOMBS_SAVE,
  unpack,
} from '../../../storage/index.ts';
import { tombsRuleset } from '../../plugin.ts';
import { CampaignProgress } from '../../rules/view.ts';
import { openSaveOrNeedsMod } from './save-files.ts';

/** No mod may run before the player agrees, so a game that uses one's content is checked only up to that point. */
export const checkTombsValue: Check = (key, contents) => {
  if (!isOf(TOMBS_SAVE, key)) return;
  const storedMap = (id: string): unknown => contents.get(keyOf(TOMBS_MAP, id));
  openSaveOrNeedsMod(tombsRuleset(), contents.get(key), storedMap);
};

/** Marks each hardcore game, as the command `markRestored` would. This needs none of the game's mods. */
export function markedRestored(contents: Contents): { contents: Contents; hasHardcore: boolean } {
  const marked = [...contents].flatMap(([key, stored]): [string, unknown][] => {
    if (!isOf(TOMBS_SAVE, key) || isForeign(key, stored)) return [];
    const save = unpack(TOMBS_SAVE, stored);
    const world = save.world as Snapshot;
    const progress = world.resources?.[CampaignProgress.name] as { hardcore?: boolean } | undefined;
    if (!progress?.hardcore) return [];
    const resources = { ...world.resources, [CampaignProgress.name]: { ...progress, restored: true } };
    return [[key, pack(TOMBS_SAVE, { ...save, world: { ...world, resources } })]];
  });
  return { contents: new Map([...contents, ...marked]), hasHardcore: marked.length > 0 };
}
