// Reads and writes of memory, in words.
import { wordText } from '../../../ui/debugger/index.ts';
import { type CpuState, mnemonicAt, PC } from '../../../vm/index.ts';
import type { StopCause, Write } from '../../recording/index.ts';
import type { Debugger } from './debugger.ts';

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
  const { frame, recording } = debug.playback.shown.value;
  const before = recording.frameAt(recording.beforeInstruction(frame.place, tank) ?? frame.place).cpus[tank];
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
  const { cpus, listings } = debug.playback.shown.value.frame;
  const { bytecode, dataLines = [] } = listings[tank];
  const value = cpus[tank].memory[address] ?? 0;
  const given = bytecode.data?.[address];
  if (value !== (given ?? 0)) return `Nothing has written it. The run was given its ${value} at the start.`;
  if (given === undefined) return 'Nothing has written it. Memory starts as 0.';
  const line = debug.host.isStale(tank)
    ? undefined
    : dataLines.findLast((block) => block.address <= address)?.line;
  return `Nothing has written it. Its ${value} is the program's data${line ? `, from line ${line}` : ''}.`;
}
