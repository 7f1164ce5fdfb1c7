// Each set of mods has a saved match of its own, since the same programs play differently under other rules.
import type { Ruleset } from '../../../engine/index.ts';
import type { Stored } from '../../../storage/index.ts';
import { ONLY, type Storage, TANK_MATCH } from '../../../storage/index.ts';
import { bySide, specOf } from '../../index.ts';
import type { Frame } from '../../recording/index.ts';
import {
  afterTurn,
  type MatchPoint,
  MatchRun,
  Recording,
  stepsOf,
  withSteps,
} from '../../recording/index.ts';
import { reviveMatchOptions } from './match-options.ts';

export interface SavedMatch {
  readonly recording: Recording;
  readonly place: MatchPoint;
}

export function matchIdOf({ mods }: Ruleset): string {
  return [ONLY, ...mods.map(({ id }) => id)].join('+');
}

/** The stored form names the two tanks of the duel. */
export function storedMatchOf({ spec, place }: Frame): Stored<typeof TANK_MATCH> {
  const { arena, seed, turnLimit, core } = spec;
  const steps = bySide((_, tank) => stepsOf(place, tank));
  const sources = bySide((_, tank) => spec.sources[tank]);
  return { arena, seed, turnLimit, core, sources, place: { turn: place.turn, ...steps } };
}

export function readMatch(ruleset: Ruleset, storage: Storage): Promise<SavedMatch | undefined> {
  return storage.read(
    TANK_MATCH,
    matchIdOf(ruleset),
    ({ sources, place: { turn, blue, red }, ...options }) => {
      const place = withSteps(withSteps(afterTurn(turn), 0, blue), 1, red);
      const duel = { ...reviveMatchOptions(options), sources };
      try {
        const recording = new Recording(new MatchRun(ruleset, specOf(duel)));
        recording.frameAt(place);
        return { recording, place };
      } catch (error) {
        // A mod may have changed since the match was saved, so this is not damage.
        if (ruleset.mods.length > 0) return undefined;
        throw error;
      }
    },
  );
}

/** A mod that some saved match needs, and that the ruleset lacks. */
export async function missingMod({ mods }: Ruleset, storage: Storage): Promise<string | undefined> {
  const needed = (await storage.idsOf(TANK_MATCH))?.flatMap((id) => id.split('+').slice(1));
  return needed?.find((id) => !mods.some((mod) => mod.id === id));
}
