// Reads and writes of memory, in words.
import { wordText } from '../../../ui/debugger/index.ts';
import { type CpuState, mnemonicAt, PC } from '../../../vm/index.ts';
import type { StopCause, Write } from '../../recording/index.ts';
import type { Debugger } from './debugger.ts';

/** A step that read or wrote a word. */
export interface AccessingStep {
  /** Its instruction's index. An interrupt has none. */
  readonly address?: number;
  /** Whether it is still to run. */
  readonly isNext: boolean;
  /** As in "STORE wrote 9". */
  readonly text: string;
}

/** The tank's step that "Who wrote it?" or a watchpoint has led to, if that is why the run is here. */
export function accessingStepOf(debug: Debugger, tank: number): AccessingStep | undefined {
  const { frame, recording, reason } = debug.playback.shown.value;
  function stepOf({ registers, interrupt }: CpuState, isNext: boolean, does: string): AccessingStep {
    if (interrupt !== undefined)
      return { isNext, text: `${recording.run.language.set.events[interrupt].name} ${does}` };
    const address = registers[PC];
    return { address, isNext, text: `${mnemonicAt(frame.listings[tank].bytecode, address)} ${does}` };
  }

  if (reason?.kind === 'writer' && reason.tank === tank)
    return stepOf(frame.cpus[tank], true, `will write ${reason.write.value}`);
  const causes = reason?.kind === 'stop' ? [reason.stop, ...(reason.stop.others ?? [])] : [];
  const access = causes.find((cause) => cause.tank === tank && cause.access)?.access;
  if (!access) return undefined;
  const value = frame.cpus[tank].memory[access.address];
  return stepOf(cpuBefore(debug, tank), false, `${access.kind === 'read' ? 'read' : 'wrote'} ${value}`);
}

function cpuBefore({ playback }: Debugger, tank: number): CpuState {
  const { frame, recording } = playback.shown.value;
  return recording.frameAt(recording.beforeInstruction(frame.place, tank) ?? frame.place).cpus[tank];
}

/** The step that a CPU is about to make, as in "Blue's STORE on line 7". */
function nextStepOf(debug: Debugger, tank: number, { registers, interrupt }: CpuState): string {
  const { wording, recording } = debug.playback;
  const { listings, run } = recording.value;
  const whose = wording.stepsAt ? '' : `${wording.names[tank]}'s `;
  if (interrupt !== undefined) return `${whose}${run.language.set.events[interrupt].name} interrupt`;
  const line = debug.lineOf(tank, registers[PC]);
  const mnemonic = mnemonicAt(listings[tank].bytecode, registers[PC]);
  return `${whose}${mnemonic}${line === undefined ? '' : ` on line ${line}`}`;
}

/** For the place just after a watched word was read or written. */
export function describeAccess(
  debug: Debugger,
  tank: number,
  access: NonNullable<StopCause['access']>,
): string {
  const { frame } = debug.playback.shown.value;
  const before = cpuBefore(debug, tank);
  const [step, word] = [nextStepOf(debug, tank, before), wordText(frame.listings[tank], access.address)];
  const [old, value] = [before, frame.cpus[tank]].map(({ memory }) => memory[access.address]);
  return access.kind === 'read'
    ? `${step} read ${value} from ${word}.`
    : `${step} wrote ${value} to ${word}, which held ${old}.`;
}

/** For the place just before the write. */
export function describeWriter(
  debug: Debugger,
  tank: number,
  { address, value }: Write,
  when: string,
): string {
  const { cpus, listings } = debug.playback.shown.value.frame;
  const [step, word] = [nextStepOf(debug, tank, cpus[tank]), wordText(listings[tank], address)];
  return `${step} wrote ${value} to ${word}, ${when}. This is just before, with ${cpus[tank].memory[address]} still there.`;
}

/** Where a word came from that no step has written. */
export function describeUnwritten(debug: Debugger, tank: number, address: number): string {
  const { frame, reason } = debug.playback.shown.value;
  const { cpus, listings } = frame;
  // The status line may be naming a write that is still to come.
  const nothing =
    reason?.kind === 'writer' && reason.tank === tank && reason.write.address === address
      ? 'That was its first write.'
      : 'Nothing has written it.';
  const { bytecode, dataLines = [] } = listings[tank];
  const value = cpus[tank].memory[address] ?? 0;
  const given = bytecode.data?.[address];
  if (value !== (given ?? 0)) return `${nothing} The run was given its ${value} at the start.`;
  if (given === undefined) return `${nothing} Memory starts as 0.`;
  const line = debug.host.isStale(tank)
    ? undefined
    : dataLines.findLast((block) => block.address <= address)?.line;
  return `${nothing} Its ${value} is the program's data${line ? `, from line ${line}` : ''}.`;
}
