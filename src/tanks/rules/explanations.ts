// The rules in a beginner's words, for the screen and the command line alike.
import type { Halt, TurnError } from '../../vm/index.ts';
import { otherSide, SIDES, type Side } from './arena.ts';
import type { MatchResult } from './match.ts';

export const SIDE_NAMES: Readonly<Record<Side, string>> = { blue: 'Blue', red: 'Red' };

export const ERROR_HELP: Readonly<Record<TurnError, string>> = {
  WALL: 'A wall is in the way, so the tank stayed put. SCAN tells you how far the next wall is.',
  TANK: 'The other tank is in the way, so this one stayed put.',
  AMMO: 'The last bullet is still in flight, so the turn was wasted. AMMO is 1 when you can fire.',
  LOOP: '50 instructions ran with no action, so the tank waited. A loop needs an action such as MOV_F.',
  STACK:
    'The stack was full or empty, or held no address for RET. Pair each PUSH with a POP, and each CALL with a RET.',
  DIV0: 'DIV and MOD cannot divide by 0. Check the value with CMP first.',
};

export const HALT_HELP: Readonly<Record<Halt, string>> = {
  END: 'ran past the end of its program. A JMP back to a label would keep it going.',
  STACK: 'halted on a stack fault (ERR: STACK).',
  DIV0: 'halted when it divided by 0 (ERR: DIV0).',
};

export interface Verdict {
  /** "Blue wins", or "Draw". */
  readonly headline: string;
  readonly why: string;
  /** A sentence for each tank that halted. */
  readonly notes: readonly string[];
}

export function verdictOf(result: MatchResult): Verdict {
  const { winner } = result;
  return {
    headline: winner === 'draw' ? 'Draw' : `${SIDE_NAMES[winner]} wins`,
    why: whyItEnded(result),
    notes: SIDES.flatMap((side) => {
      const { haltReason } = result[side];
      return haltReason ? `${SIDE_NAMES[side]} ${HALT_HELP[haltReason]}` : [];
    }),
  };
}

function whyItEnded(result: MatchResult): string {
  const { winner, reason, blue } = result;
  const turn = result.turns.toLocaleString('en');
  if (reason === 'destroyed') {
    if (winner === 'draw') return `Both tanks were destroyed on turn ${turn}.`;
    const [lost, won] = [SIDE_NAMES[otherSide(winner)], SIDE_NAMES[winner]];
    return `${lost} was destroyed on turn ${turn}. ${won} has ${result[winner].hp} HP left.`;
  }
  const ending =
    reason === 'halted' ? `Both programs had halted by turn ${turn}` : `Time ran out after turn ${turn}`;
  if (winner === 'draw') return `${ending}, with ${blue.hp} HP each.`;
  return `${ending}, and ${SIDE_NAMES[winner]} had more HP: ${result[winner].hp} to ${result[otherSide(winner)].hp}.`;
}
