// What the field shows, in words.
import { SIDE_NAMES, SIDES, type Side, verdictOf } from '../../index.ts';
import type { Frame } from './bout.ts';

export interface DebugLine {
  readonly text: string;
  readonly tone: 'plain' | 'error' | 'idle';
}

const COMPASS = { E: 'east', S: 'south', W: 'west', N: 'north' } as const;

/** The few words that sit on a tank. */
export function debugLineOf({ board, tanks }: Frame, side: Side): DebugLine {
  const { hp, error, haltReason } = board[side];
  const { mnemonic } = tanks[side];
  if (haltReason && haltReason !== 'END') return { text: `HALTED · ERR: ${haltReason}`, tone: 'error' };
  if (hp === 0) return { text: 'DESTROYED', tone: 'error' };
  if (haltReason) return { text: 'HALTED · add a JMP to go on', tone: 'idle' };
  if (error) return { text: `ERR: ${error}`, tone: 'error' };
  return mnemonic ? { text: mnemonic, tone: 'plain' } : { text: 'READY', tone: 'idle' };
}

/** The field, for those who cannot see it. */
export function describeField(frame: Frame): string {
  const { turn, board, result } = frame;
  const tanks = SIDES.map((side) => {
    const { x, y, facing, hp } = board[side];
    return `${SIDE_NAMES[side]} is at ${x}, ${y}, facing ${COMPASS[facing]}, with ${hp} HP: ${debugLineOf(frame, side).text}.`;
  });
  const bullets = board.bullets.map(
    ({ owner, x, y, facing }) => `${SIDE_NAMES[owner]}'s bullet is at ${x}, ${y}, flying ${COMPASS[facing]}.`,
  );
  const verdict = result && verdictOf(result);
  return [verdict ? `${verdict.headline}. ${verdict.why}` : `Turn ${turn}.`, ...tanks, ...bullets].join(' ');
}
