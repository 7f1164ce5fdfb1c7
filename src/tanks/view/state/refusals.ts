// Why a move of the debugger cannot be made just now. Each gives nothing if it can.
import { isMidTurn } from '../../recording/index.ts';
import type { Debugger } from './debugger.ts';

/** Whether the next move forward starts the run again, with text that has been edited. */
export function willRestart({ playback, host }: Debugger): boolean {
  return playback.wording.names.some((_, tank) => host.isStale(tank));
}

export function whyNotForward(debug: Debugger): string | undefined {
  const { shown, wording } = debug.playback;
  const isOver = shown.value.frame.result && !willRestart(debug);
  return isOver ? `The ${wording.noun} is over. Press Reset to go back to its start.` : undefined;
}

export function whyNotBack({ playback: { shown, wording } }: Debugger): string | undefined {
  const { place } = shown.value.frame;
  return place.turn === 0 && !isMidTurn(place) ? `This is the start of the ${wording.noun}.` : undefined;
}

export function whyNoInstruction(debug: Debugger): string | undefined {
  const { shown, wording } = debug.playback;
  const tank = debug.tank.value;
  const { halted, hp } = shown.value.frame.board.tanks[tank];
  if ((!halted && hp > 0) || willRestart(debug)) return undefined;
  return `${wording.names[tank]} ${halted ? 'has halted' : 'is destroyed'}, and runs no more instructions.`;
}

export function whyNoInstructionBack({ playback: { shown, wording }, tank }: Debugger): string | undefined {
  const hasRun = shown.value.frame.cpus[tank.value].latest >= 0;
  return hasRun ? undefined : `${wording.names[tank.value]} has run no instruction yet.`;
}

export function whyNotOut(debug: Debugger): string | undefined {
  const { shown, wording } = debug.playback;
  const tank = debug.tank.value;
  const isInCall = shown.value.frame.cpus[tank].frames.length > 0 && !willRestart(debug);
  return isInCall ? undefined : `${wording.names[tank]} is not inside a call.`;
}
