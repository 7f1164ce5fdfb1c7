import { ERROR_HELP } from '../../../tanks/index.ts';
import type { Wording } from '../../../tanks/view/replay/index.ts';
import type { Meanings } from '../../../ui/editor/index.ts';
import type { ScoutState } from '../../mazes/scout-run.ts';
import { RECHARGE } from '../../rules/view.ts';

export type Verdict = Wording<ScoutState>['verdict'];

export const SCOUT_MEANINGS: Meanings = {
  SCAN: 'Look ahead. The first register gets one more than the steps that you can take, and those go through a door. The second, and ACC, get what is there: WALL, DOOR, or ENEMY for a patrol.',
  PING: 'Find the party. The first register gets its x, and the second its y.',
  FIRE: `Stun the patrol that SCAN would see. The spark then takes ${RECHARGE} turns to charge.`,
  AMMO: `1 if you can fire, 0 for the ${RECHARGE} turns after a FIRE.`,
  SPOT: 'Nothing is ever fired at a scout, so both registers get 0.',
  EDIR: 'The way that the party faces.',
  HIT: 'A turn in which a patrol kicked you.',
  BUMP: 'A turn that ended in ERR: WALL.',
  HP: 'How many more kicks you can take.',
  EMPTY: 'SCAN saw nothing. In a maze it always sees something.',
  WALL: 'SCAN saw a wall, or a door that the scout cannot pass.',
  ENEMY: 'SCAN saw a patrol.',
  DOOR: 'SCAN saw a door that the scout can pass.',
  scan: 'Looks ahead. Gives WALL, DOOR, or ENEMY for a patrol, and stores one more than the steps that you can take.',
  ping: "Stores the party's x and y.",
  spot: 'Looks for bullets. A maze has none, so it gives 0.',
};

/** The debugger's words for a scout. */
export function scoutWording(verdict: Verdict): Wording<ScoutState> {
  return {
    names: ['Scout'],
    noun: 'run',
    mayEnd: true,
    wrecked: 'SMASHED',
    errors: {
      ...ERROR_HELP,
      WALL: 'A wall, or a door that it cannot open, is in the way, so the scout stayed put. SCAN gives a distance of 1 there.',
      AMMO: `The spark takes ${RECHARGE} turns to charge again, so the turn was wasted. AMMO is 1 when you can fire.`,
      LOOP: ERROR_HELP.LOOP.replace('tank', 'scout'),
    },
    meanings: SCOUT_MEANINGS,
    hitMark: ' meets a patrol',
    hit: ({ what }) =>
      what === 'struck'
        ? 'is kicked by a patrol, and loses 1 HP. FIRE stuns one that is ahead.'
        : 'stuns a patrol.',
    causeOfHit: ({ what, turn }, instruction) =>
      what === 'struck'
        ? `A patrol kicked the scout in turn ${turn}, after ${instruction}.`
        : `${instruction} stunned a patrol in turn ${turn}.`,
    verdict,
  };
}
