import { MELEE_MATCH, MELEE_OPTIONS, ONLY, type Stored } from '../../../storage/index.ts';
import {
  DEFAULT_MELEE_ARENA,
  type MatchSpec,
  spawnsProblem,
  specOfMelee,
  teamsProblem,
} from '../../index.ts';
import { afterTurn, stepsOf, withSteps } from '../../recording/index.ts';
import { lineupOf } from './lineup.ts';
import type { MatchKind } from './match-kind.ts';
import { DEFAULT_OPTIONS, type Options, reviveMatchOptions, reviveOptions } from './match-options.ts';
import type { StoredMatch } from './saved-match.ts';

/** Examples that go looking for an enemy, since the others would seldom meet. */
const OPENINGS = ['hunter', 'sneak', 'stalker', 'lookout', 'rover', 'gunner', 'hugger', 'scout'];

export const DEFAULT_MELEE_OPTIONS: Options = {
  ...DEFAULT_OPTIONS,
  arena: DEFAULT_MELEE_ARENA,
  tanks: [0, 1, 2, 3].map((tank) => ({ program: tank, team: tank })),
};

function checked<T extends Pick<Options, 'arena' | 'tanks'>>(options: T): T {
  const tanks = lineupOf(options);
  const problem = spawnsProblem(options.arena, tanks.length) ?? teamsProblem(tanks.map(({ team }) => team));
  if (problem) throw new Error(problem);
  return options;
}

/** Throws if what was stored cannot be played. */
export function reviveMeleeOptions(stored: Stored<typeof MELEE_OPTIONS>): Options {
  return checked({ ...reviveOptions(stored), tanks: stored.tanks, followed: stored.followed });
}

export function unpackMelee({ tanks, turn, ...options }: Stored<typeof MELEE_MATCH>): StoredMatch {
  const { tanks: lineup, ...revived } = checked({
    ...reviveMatchOptions(options),
    tanks: tanks.map(({ program, team }) => ({ program, team })),
  });
  return {
    spec: specOfMelee({
      ...revived,
      sources: tanks.map(({ text }) => text),
      teams: tanks.map(({ team }) => team),
    }),
    place: tanks.reduce((place, { steps }, tank) => withSteps(place, tank, steps), afterTurn(turn)),
    tanks: lineup,
  };
}

export const MELEE_KIND: MatchKind = {
  drafts: OPENINGS.map((opening, at) => ({ id: `melee-${at + 1}`, opening })),
  matchFormat: MELEE_MATCH,
  specOf(options, sources): MatchSpec {
    const { arena, seed, turnLimit, core } = options;
    const teams = lineupOf(options).map(({ team }) => team);
    return specOfMelee({ sources, teams, arena, seed, turnLimit, core });
  },
  arenaProblem: (options) => spawnsProblem(options.arena, lineupOf(options).length),
  readOptions: (storage) => storage.read(MELEE_OPTIONS, ONLY, reviveMeleeOptions),
  writeOptions: (storage, options) =>
    storage.write(MELEE_OPTIONS, ONLY, { ...options, tanks: [...lineupOf(options)] }),
  packMatch({ spec, place }, options): Stored<typeof MELEE_MATCH> {
    const { arena, seed, turnLimit, core, sources } = spec;
    const tanks = lineupOf(options).map((entry, tank) => ({
      ...entry,
      text: sources[tank],
      steps: stepsOf(place, tank),
    }));
    return { arena, seed, turnLimit, core, tanks, turn: place.turn };
  },
  unpackMatch: unpackMelee,
};
