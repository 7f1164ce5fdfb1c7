import { ERROR_HELP } from '../../../tanks/index.ts';
import type { Wording } from '../../../tanks/view/replay/index.ts';
import type { ScoutScene } from '../../mazes/scout-run.ts';
import { RECHARGE } from '../../rules/systems/stun-system.ts';

export type Verdict = Wording<ScoutScene>['verdict'];

/** The debugger's words for a scout. */
export function scoutWording(verdict: Verdict): Wording<ScoutScene> {
  return {
    sides: ['blue'],
    names: { blue: 'Scout', red: '' },
    noun: 'run',
    mayEnd: true,
    wrecked: 'SMASHED',
    errors: {
      ...ERROR_HELP,
      WALL: 'A wall, or a door that it cannot open, is in the way, so the scout stayed put. SCAN gives a distance of 1 there.',
      AMMO: `The spark takes ${RECHARGE} turns to charge again, so the turn was wasted. AMMO is 1 when you can fire.`,
      LOOP: ERROR_HELP.LOOP.replace('tank', 'scout'),
    },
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
