import * as v from 'valibot';
import { command, count, demand } from '../../tombs/rules/index.ts';
import { InstructionSet } from '../../vm/index.ts';
import { beginRun, bytecodeOf, playTurns } from './runs.ts';
import { worksOf } from './works.ts';
import { scoutInHand } from './workshop-commands.ts';

/** More than any spring holds. */
export const MAX_TURNS = 100_000;

/** Winds the scout, and sets it off the way that the party faces. Unwatched, its whole run is played at once. */
export const releaseScout = command(['exploring'], { watched: v.boolean() }, (game, { watched }) => {
  const works = worksOf(game);
  const { party, saga } = game;
  const scout = scoutInHand(works);
  demand(works.hpOf(scout) > 0, 'The scout is smashed. The Workshop can repair it.');
  demand(scout.loaded, 'The scout has no program. The Workshop can load one.');
  const costsCharge = watched && saga.hardcore;
  demand(!costsCharge || party.charges > 0, 'Watching takes a map charge, and none is left.');
  const bytecode = bytecodeOf(scout.loaded, InstructionSet.of(game.world.ruleset));
  return () => {
    party.charges -= Number(costsCharge);
    beginRun(works, scout, bytecode, { spring: works.build.spring, facing: party.facing, awaited: true });
    if (!watched) playTurns(works, scout, scout.spring);
  };
});

export const runScout = command(
  ['exploring'],
  { turns: v.pipe(count, v.minValue(1), v.maxValue(MAX_TURNS)) },
  (game, { turns }) => {
    const works = worksOf(game);
    const { scout } = works;
    const { dungeon, tile } = game.party;
    demand(
      scout?.status === 'running' && scout.dungeon === dungeon && scout.home === tile,
      'No scout is running.',
    );
    return () => playTurns(works, scout, turns);
  },
);
