// Each set of mods has a saved match of its own, since the same programs play differently under other rules.
import type { Ruleset } from '../../../engine/index.ts';
import { ONLY, type Storage } from '../../../storage/index.ts';
import type { MatchSpec } from '../../index.ts';
import { type MatchPoint, MatchRun, Recording } from '../../recording/index.ts';
import type { Lineup } from './lineup.ts';
import type { MatchKind } from './match-kind.ts';

export interface StoredMatch {
  readonly spec: MatchSpec;
  readonly place: MatchPoint;
  /** Only for a melee. */
  readonly tanks?: Lineup;
}

export interface SavedMatch extends StoredMatch {
  readonly recording: Recording;
}

export function matchIdOf({ mods }: Ruleset): string {
  return [ONLY, ...mods.map(({ id }) => id)].join('+');
}

export function readMatch(
  kind: MatchKind,
  ruleset: Ruleset,
  storage: Storage,
): Promise<SavedMatch | undefined> {
  return storage.read(kind.matchFormat, matchIdOf(ruleset), (stored) => {
    const match = kind.unpackMatch(stored);
    try {
      const recording = new Recording(new MatchRun(ruleset, match.spec));
      recording.frameAt(match.place);
      return { ...match, recording };
    } catch (error) {
      // A mod may have changed since the match was saved, so this is not damage.
      if (ruleset.mods.length > 0) return undefined;
      throw error;
    }
  });
}

/** A mod that some saved match needs, and that the ruleset lacks. */
export async function missingMod(
  kind: MatchKind,
  { mods }: Ruleset,
  storage: Storage,
): Promise<string | undefined> {
  const needed = (await storage.idsOf(kind.matchFormat))?.flatMap((id) => id.split('+').slice(1));
  return needed?.find((id) => !mods.some((mod) => mod.id === id));
}
