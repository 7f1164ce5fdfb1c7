// Each set of mods has a saved match of its own, since the same programs play differently under other rules.
import type { Ruleset } from '../../../engine/index.ts';
import { ONLY, type Storage, TANK_MATCH } from '../../../storage/index.ts';
import { type MatchPoint, MatchRun, Recording } from '../../recording/index.ts';
import { reviveMatchOptions } from './match-options.ts';

export interface SavedMatch {
  readonly recording: Recording;
  readonly place: MatchPoint;
}

export function matchIdOf({ mods }: Ruleset): string {
  return [ONLY, ...mods.map(({ id }) => id)].join('+');
}

export function readMatch(ruleset: Ruleset, storage: Storage): Promise<SavedMatch | undefined> {
  return storage.read(TANK_MATCH, matchIdOf(ruleset), ({ sources, place, ...options }) => {
    const duel = { ...reviveMatchOptions(options), sources };
    try {
      const recording = new Recording(new MatchRun(ruleset, duel));
      recording.frameAt(place);
      return { recording, place };
    } catch (error) {
      // A mod may have changed since the match was saved, so this is not damage.
      if (ruleset.mods.length > 0) return undefined;
      throw error;
    }
  });
}

/** A mod that some saved match needs, and that the ruleset lacks. */
export async function missingMod({ mods }: Ruleset, storage: Storage): Promise<string | undefined> {
  const needed = (await storage.idsOf(TANK_MATCH))?.flatMap((id) => id.split('+').slice(1));
  return needed?.find((id) => !mods.some((mod) => mod.id === id));
}
