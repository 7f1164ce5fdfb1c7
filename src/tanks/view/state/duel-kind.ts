import { ONLY, type Stored, TANK_MATCH, TANK_OPTIONS } from '../../../storage/index.ts';
import { bySide, type MatchSpec, OPENING_BOTS, SIDES, specOf } from '../../index.ts';
import { afterTurn, stepsOf, withSteps } from '../../recording/index.ts';
import { arenaInPlay } from './arena-choice.ts';
import type { MatchKind } from './match-kind.ts';
import { reviveMatchOptions, reviveOptions } from './match-options.ts';
import type { StoredMatch } from './saved-match.ts';

export const DUEL_KIND: MatchKind = {
  drafts: SIDES.map((id) => ({ id, opening: OPENING_BOTS[id] })),
  matchFormat: TANK_MATCH,
  specOf(options, sources): MatchSpec {
    const { seed, turnLimit, core } = options;
    return { sources, arena: arenaInPlay(options), seed, turnLimit, core };
  },
  arenaProblem: () => undefined,
  readOptions: (storage) => storage.read(TANK_OPTIONS, ONLY, reviveOptions),
  writeOptions: (storage, options) =>
    storage.write(TANK_OPTIONS, ONLY, options as Stored<typeof TANK_OPTIONS>),
  packMatch({ spec, place }): Stored<typeof TANK_MATCH> {
    const { arena, seed, turnLimit, core } = spec;
    const steps = bySide((_, tank) => stepsOf(place, tank));
    const sources = bySide((_, tank) => spec.sources[tank]);
    return { arena, seed, turnLimit, core, sources, place: { turn: place.turn, ...steps } };
  },
  unpackMatch({ sources, place: { turn, blue, red }, ...options }: Stored<typeof TANK_MATCH>): StoredMatch {
    return {
      spec: specOf({ ...reviveMatchOptions(options), sources }),
      place: withSteps(withSteps(afterTurn(turn), 0, blue), 1, red),
    };
  },
};
