// What the field shows, in words.
import { mnemonicAt, PC } from '../../../vm/index.ts';
import { COMPASS } from '../../academy/index.ts';
import { type MatchResult, otherSide, SIDE_NAMES, SIDES, type Side, verdictOf } from '../../index.ts';
import { type Frame, type Incident, isMidTurn } from '../../recording/index.ts';
import { type Exercise, sidesIn } from './exercise.ts';
import type { Shown } from './playback.ts';

export interface DebugLine {
  readonly text: string;
  readonly tone: 'plain' | 'error' | 'idle';
}

/** The few words that sit on a tank. */
export function debugLineOf(
  { board, tanks, listings, place }: Frame,
  side: Side,
  exercise?: Exercise,
): DebugLine {
  const { hp, error, haltReason } = board[side];
  const mnemonic = mnemonicAt(listings[side].bytecode, tanks[side].latest);
  if (haltReason && haltReason !== 'END') return { text: `HALTED · ERR: ${haltReason}`, tone: 'error' };
  if (hp === 0) return { text: 'DESTROYED', tone: 'error' };
  if (haltReason) return { text: exercise ? 'HALTED' : 'HALTED · add a JMP to go on', tone: 'idle' };
  if (error && place[side] === 0) return { text: `ERR: ${error}`, tone: 'error' };
  return mnemonic ? { text: mnemonic, tone: 'plain' } : { text: 'READY', tone: 'idle' };
}

function describeEnd(result: MatchResult, exercise?: Exercise): string {
  const { headline, why } = verdictOf(result);
  return exercise?.verdict ?? `${headline}. ${why}`;
}

/** The field, for those who cannot see it. */
export function describeField(frame: Frame, exercise?: Exercise): string {
  const { turn, board, result } = frame;
  const tanks = sidesIn(exercise).map((side) => {
    const { x, y, facing, hp } = board[side];
    return `${SIDE_NAMES[side]} is at ${x}, ${y}, facing ${COMPASS[facing]}, with ${hp} HP: ${debugLineOf(frame, side, exercise).text}.`;
  });
  const bullets = board.bullets.map(
    ({ owner, x, y, facing }) => `${SIDE_NAMES[owner]}'s bullet is at ${x}, ${y}, flying ${COMPASS[facing]}.`,
  );
  return [result ? describeEnd(result, exercise) : `Turn ${turn}.`, ...tanks, ...bullets].join(' ');
}

/** Where the debugger has got to, and why. */
export function statusOf({ frame, reason }: Shown, exercise?: Exercise): string {
  const { turn, place, result, tanks, listings } = frame;
  if (reason?.kind === 'cause') return describeCause(reason.incident, frame);
  if (reason?.kind === 'no-stop')
    return `Nothing to stop for, so this is the ${result ? 'end' : 'start'} of the match.`;
  if (reason?.kind === 'stop') {
    const { side, incident } = reason.stop;
    if (incident) return `Stopped. ${describeCause(incident, frame)}`;
    const line = listings[side].lines[tanks[side].registers[PC]];
    return `Breakpoint: ${SIDE_NAMES[side]} is about to run line ${line}, in turn ${turn + 1}.`;
  }
  if (result) return describeEnd(result, exercise);
  if (!isMidTurn(place)) return turn === 0 ? 'The match is at its start.' : `Turn ${turn} is over.`;
  const counts = SIDES.filter((side) => place[side] > 0).map(
    (side) =>
      `${SIDE_NAMES[side]} has run ${place[side]} ${place[side] === 1 ? 'instruction' : 'instructions'}`,
  );
  return `In turn ${turn + 1}, ${counts.join(' and ')}. An action ends the turn.`;
}

function describeCause({ side, what, address, turn, causeTurn }: Incident, { listings }: Frame): string {
  const { bytecode, lines } = listings[side];
  const name = SIDE_NAMES[side];
  if (address < 0) return `${name} has no instructions, so it halted in turn ${turn}.`;
  const instruction = `${name}'s ${mnemonicAt(bytecode, address)} on line ${lines[address]}`;
  switch (what) {
    case 'fired':
      return `${instruction} fired in turn ${turn}.`;
    case 'hit':
    case 'self-hit': {
      const target = what === 'hit' ? SIDE_NAMES[otherSide(side)] : `${name} itself`;
      return `${instruction}, in turn ${causeTurn}, hit ${target}${turn > causeTurn ? ` in turn ${turn}` : ''}.`;
    }
    case 'END':
      return `Nothing follows ${instruction}, so it halted in turn ${turn}.`;
    default:
      return `${instruction} gave ERR: ${what} in turn ${turn}.`;
  }
}
