import * as v from 'valibot';
import type { World } from '../../engine/index.ts';
import { command, count, demand } from '../../tombs/rules/index.ts';
import { type Bytecode, InstructionSet } from '../../vm/index.ts';
import { type ClockworkState, clockworkOf } from './clockwork-state.ts';
import { beginRun, bytecodeOf, endRun, playTurns } from './runs.ts';
import type { Scout, ScoutProgram } from './state.ts';
import { scoutInHand } from './workshop-commands.ts';

/** More than any spring holds. */
export const MAX_TURNS = 100_000;

/** The menu asks at every step whether the scout can go, so its program is assembled once. */
function assemblerOf({ ruleset }: World): (loaded: ScoutProgram) => Bytecode {
  const known = new WeakMap<ScoutProgram, Bytecode>();
  return (loaded) => {
    const bytecode = known.get(loaded) ?? bytecodeOf(loaded, InstructionSet.of(ruleset));
    known.set(loaded, bytecode);
    return bytecode;
  };
}

/** Winds the scout, and sets it off the way that the party faces. Unwatched, its whole run is played at once. */
export const releaseScout = command(['exploring'], { watched: v.boolean() }, (game, { watched }) => {
  const clockwork = clockworkOf(game);
  const { party, progress } = game;
  const scout = scoutInHand(clockwork);
  demand(clockwork.hpOf(scout) > 0, 'The scout is smashed. The Workshop can repair it.');
  demand(scout.loaded, 'The scout has no program. The Workshop can load one.');
  const costsCharge = watched && progress.hardcore;
  demand(!costsCharge || party.charges > 0, 'Watching takes a map charge, and none is left.');
  const bytecode = game.world.shared(assemblerOf)(scout.loaded);
  return () => {
    party.charges -= Number(costsCharge);
    beginRun(clockwork, scout, bytecode, {
      spring: clockwork.build.spring,
      facing: party.facing,
      awaited: true,
    });
    if (!watched) playTurns(clockwork, scout, scout.spring);
  };
});

function runningScout({ scout, game: { party } }: ClockworkState): Scout {
  demand(
    scout?.status === 'running' && scout.dungeon === party.dungeon && scout.home === party.tile,
    'No scout is running.',
  );
  return scout;
}

export const runScout = command(
  ['exploring'],
  { turns: v.pipe(count, v.minValue(1), v.maxValue(MAX_TURNS)) },
  (game, { turns }) => {
    const clockwork = clockworkOf(game);
    const scout = runningScout(clockwork);
    return () => playTurns(clockwork, scout, turns);
  },
);

/** Stops the scout where it is, without playing another turn. */
export const leaveScout = command(['exploring'], {}, (game) => {
  const clockwork = clockworkOf(game);
  const scout = runningScout(clockwork);
  return () => endRun(clockwork, scout, 'left');
});
