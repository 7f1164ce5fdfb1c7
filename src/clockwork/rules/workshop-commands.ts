import { frozen } from '../../engine/index.ts';
import { command, demand, demandGold, placeOf, tidyText } from '../../tombs/rules/index.ts';
import { InstructionSet, textOf } from '../../vm/index.ts';
import { READY_MADE } from '../content/ready-made.ts';
import { type ClockworkState, clockworkOf } from './clockwork-state.ts';
import { buildScout, bytecodeOf, recover } from './runs.ts';
import { programFields, type ReadonlyScout, type Scout, type ScoutProgram } from './state.ts';

export const SCOUT_PRICE = 100;
const PRICE_OF_A_DENT = 15;
const FETCHING_PER_LEVEL = 40;
/** A longer name is cut, since it is only a label. */
const MAX_NAME_LENGTH = 100;

export function tidyProgram({ name, ...text }: ScoutProgram): ScoutProgram {
  return {
    name: [...tidyText(name.slice(0, MAX_NAME_LENGTH * 4))].slice(0, MAX_NAME_LENGTH).join(''),
    ...textOf(text),
  };
}

export function repairPrice({ dents }: ReadonlyScout): number {
  return dents * PRICE_OF_A_DENT;
}

export function fetchingPrice({ tile }: ReadonlyScout): number {
  return placeOf(tile).depth * FETCHING_PER_LEVEL;
}

export function scoutInHand({ scout }: ClockworkState): Scout {
  demand(scout, 'You have no scout. The Workshop in town sells one.');
  demand(scout.status === 'carried', 'The scout is out in a dungeon.');
  return scout;
}

/** It comes ready to run, for those who do not code. */
export const buyScout = command(['town'], {}, (game) => {
  const clockwork = clockworkOf(game);
  demand(!clockwork.scout, 'You have a scout already.');
  demandGold(game, SCOUT_PRICE);
  return () => {
    game.party.gold -= SCOUT_PRICE;
    const [{ name, sourceFor }] = READY_MADE;
    buildScout(clockwork).loaded = frozen({ name, source: sourceFor(clockwork.build.spring) });
  };
});

export const repairScout = command(['town'], {}, (game) => {
  const scout = scoutInHand(clockworkOf(game));
  demand(scout.dents > 0, 'It has not a scratch.');
  demandGold(game, repairPrice(scout));
  return () => {
    game.party.gold -= repairPrice(scout);
    scout.dents = 0;
  };
});

/** For a scout that lies too deep to be worth the walk. */
export const sendForScout = command(['town'], {}, (game) => {
  const clockwork = clockworkOf(game);
  const { scout } = clockwork;
  demand(scout?.status === 'lying', 'No scout of yours is lost.');
  demandGold(game, fetchingPrice(scout));
  return () => {
    game.party.gold -= fetchingPrice(scout);
    recover(clockwork, scout);
  };
});

/** The scout keeps its own copy, so the save does not depend on the library. */
export const loadScout = command(['town'], programFields, (game, given) => {
  const scout = scoutInHand(clockworkOf(game));
  const program = tidyProgram(given);
  bytecodeOf(program, InstructionSet.of(game.world.ruleset));
  return () => {
    scout.loaded = frozen(program);
  };
});
