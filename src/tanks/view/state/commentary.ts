// What the field shows, in words.
import { compassOf } from '../../../grid/index.ts';
import { mnemonicAt, PC, programEndAt } from '../../../vm/index.ts';
import { TANK_NAMES } from '../../index.ts';
import {
  afterTurn,
  type Frame,
  type Incident,
  isMidTurn,
  kindOf,
  type RunState,
  type Stop,
  stepsOf,
} from '../../recording/index.ts';
import type { Debugger } from './debugger.ts';
import { describeAccess, describeWriter } from './memory-commentary.ts';
import { teamsOf } from './teams.ts';
import type { Wording } from './wording.ts';

export interface DebugLine {
  readonly text: string;
  readonly tone: 'plain' | 'error' | 'idle';
}

/** The label that is drawn beside a tank. */
export function debugLineOf(
  { board, cpus, listings, place }: Frame<RunState>,
  tank: number,
  { wrecked, mayEnd }: Wording,
): DebugLine {
  const { hp, error, haltReason } = board.tanks[tank];
  const mnemonic = mnemonicAt(listings[tank].bytecode, cpus[tank].latest);
  if (haltReason && haltReason !== 'END') return { text: `HALTED · ERR: ${haltReason}`, tone: 'error' };
  if (hp === 0) return { text: wrecked, tone: 'error' };
  if (haltReason) {
    const lacksJump = !mayEnd && programEndAt(listings[tank].bytecode, cpus[tank].latest) === 'end';
    return { text: lacksJump ? 'HALTED · add a JMP to go on' : 'HALTED', tone: 'idle' };
  }
  if (error && stepsOf(place, tank) === 0) return { text: `ERR: ${error}`, tone: 'error' };
  return mnemonic ? { text: mnemonic, tone: 'plain' } : { text: 'READY', tone: 'idle' };
}

function describeEnd(result: NonNullable<RunState['result']>, end: RunState, wording: Wording): string {
  const { headline, why } = wording.verdict(result, end);
  return why ? `${headline} ${why}` : headline;
}

/** The field, for those who cannot see it. */
export function describeField(frame: Frame, wording: Wording): string {
  const { turn, board, result } = frame;
  const teams = teamsOf(board.tanks);
  const tanks = board.tanks.map(({ x, y, facing, hp }, tank) => {
    const name = `${TANK_NAMES[tank]}${teams ? `, of team ${teams[tank].letter},` : ''}`;
    const { fellIn = turn } = frame.scores[tank];
    if (fellIn < turn) return `${name} was destroyed in turn ${fellIn}.`;
    return `${name} is at ${x}, ${y}, facing ${compassOf(facing)}, with ${hp} HP: ${debugLineOf(frame, tank, wording).text}.`;
  });
  const bullets = board.bullets.map(
    ({ owner, x, y, facing }) =>
      `${TANK_NAMES[owner]}'s bullet is at ${x}, ${y}, flying ${compassOf(facing)}.`,
  );
  return [result ? describeEnd(result, frame, wording) : `Turn ${turn}.`, ...tanks, ...bullets].join(' ');
}

export function stepCount(steps: number): string {
  return `${steps.toLocaleString('en')} ${steps === 1 ? 'step' : 'steps'}`;
}

/** When the next instruction runs: "in turn 3", or with no arena, "after 120 steps". */
function whenOf(frame: Frame<RunState>, wording: Wording): string {
  return wording.stepsAt ? `after ${stepCount(wording.stepsAt(frame))}` : `in turn ${frame.turn + 1}`;
}

/** Where the debugger has got to, and why. */
export function statusOf(debug: Debugger): string {
  const { wording, shown } = debug.playback;
  const { frame, reason } = shown.value;
  const { noun } = wording;
  const { turn, place, result } = frame;
  if (reason?.kind === 'cause') return describeCause(reason.incident, debug);
  if (reason?.kind === 'no-stop')
    return `Nothing to stop for, so this is the ${result ? 'end' : 'start'} of the ${noun}.`;
  if (reason?.kind === 'stop') return describeStop(reason.stop, debug);
  if (reason?.kind === 'writer')
    return describeWriter(debug, reason.tank, reason.write, whenOf(frame, wording));
  if (result) return describeEnd(result, frame, wording);
  if (!isMidTurn(place) && turn === 0) return `The ${noun} is at its start.`;
  if (wording.stepsAt) return `Paused ${whenOf(frame, wording)}.`;
  if (!isMidTurn(place)) return [`Turn ${turn} is over.`, ...describeInterruptsDue(debug)].join(' ');
  const counts = Object.entries(place.steps).map(([tank, steps]) =>
    describeSteps(debug, Number(tank), steps),
  );
  return `In turn ${turn + 1}, ${counts.join(' and ')}. An action ends the turn.`;
}

export function eventName({ playback }: Debugger, event = 0): string {
  return playback.recording.value.run.language.set.events[event].name;
}

function describeInterruptsDue(debug: Debugger): string[] {
  const { wording, shown } = debug.playback;
  const { cpus, board } = shown.value.frame;
  return cpus.flatMap(({ interrupt }, tank) =>
    interrupt === undefined || board.tanks[tank].hp === 0
      ? []
      : `${wording.names[tank]} takes a ${eventName(debug, interrupt)} interrupt next.`,
  );
}

/** Entering a handler is a step, but no instruction. */
function describeSteps(debug: Debugger, tank: number, steps: number): string {
  const { frame, recording } = debug.playback.shown.value;
  const name = debug.playback.wording.names[tank];
  const { interrupt } = recording.frameAt(afterTurn(frame.turn)).cpus[tank];
  const run = (count: number): string => `run ${count} ${count === 1 ? 'instruction' : 'instructions'}`;
  if (interrupt === undefined) return `${name} has ${run(steps)}`;
  const handler = `entered its ${eventName(debug, interrupt)} handler`;
  return steps === 1
    ? `${name} has pushed PC and CMP, and ${handler}`
    : `${name} has ${handler} and ${run(steps - 1)}`;
}

function describeStop(stop: Stop, debug: Debugger): string {
  const { wording, shown } = debug.playback;
  const { frame } = shown.value;
  const { cpus, listings } = frame;
  const causes = [stop, ...(stop.others ?? [])];
  const incidents = causes.flatMap(({ incident }) => (incident ? describeCause(incident, debug) : []));
  const accesses = causes.flatMap(({ tank, access }) => (access ? describeAccess(debug, tank, access) : []));
  const breakpoints = causes
    .filter(({ incident, access, isGoal }) => !incident && !access && !isGoal)
    .map(({ tank }) => {
      const address = cpus[tank].registers[PC];
      const line = debug.lineOf(tank, address);
      const next = line === undefined ? mnemonicAt(listings[tank].bytecode, address) : `line ${line}`;
      return `${wording.stepsAt ? '' : `${wording.names[tank]} is `}about to run ${next}`;
    });
  return [
    incidents.length > 0 && `Stopped. ${incidents.join(' ')}`,
    accesses.length > 0 && `Watchpoint: ${accesses.join(' ')}`,
    breakpoints.length > 0 && `Breakpoint: ${breakpoints.join(', and ')}, ${whenOf(frame, wording)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeCause(incident: Incident, debug: Debugger): string {
  const { wording, recording } = debug.playback;
  const { tank, what, address, turn } = incident;
  const { bytecode } = recording.value.listings[tank];
  const line = debug.lineOf(tank, address);
  const name = wording.names[tank];
  if (what === 'interrupt') {
    const handler = line === undefined ? 'its handler' : `its handler on line ${line}`;
    return `${eventName(debug, incident.event)} interrupted ${name} as turn ${turn} began, and sent it to ${handler}.`;
  }
  if (address < 0) return `${name} has no instructions, so it halted in turn ${turn}.`;
  const instruction = `${name}'s ${mnemonicAt(bytecode, address)}${line === undefined ? '' : ` on line ${line}`}`;
  if (kindOf(incident) === 'hit') return wording.causeOfHit(incident, instruction);
  if (what === 'fired') return `${instruction} fired in turn ${turn}.`;
  if (what !== 'END') return `${instruction} gave ERR: ${what} in turn ${turn}.`;
  return programEndAt(bytecode, address) === 'end'
    ? `Nothing follows ${instruction}, so it halted in turn ${turn}.`
    : `${instruction} ended its program in turn ${turn}.`;
}
