// The stack, divided among the calls and interrupts in progress.
import type { CallFrame, CpuState, InstructionSet, Listing } from '../../vm/index.ts';
import { MEMORY_WORDS, SP } from '../../vm/index.ts';
import { codeLabelAt } from './names.ts';

/** What a debugger's panels are given of one CPU. */
export interface MachineProps {
  readonly cpu: CpuState;
  readonly listing: Listing;
  readonly set: InstructionSet;
  /** An instruction's line in the text on show, which has none once it has been edited. */
  readonly lineOf: (address: number) => number | undefined;
}

/** The words that a frame holds, from `top` up to `end`, which is left out. Its return address is the last. */
export interface StackSection {
  /** Missing for what was pushed outside any call. */
  readonly frame?: CallFrame;
  readonly top: number;
  readonly end: number;
}

/** Innermost first. */
export function sectionsOf({ frames, registers }: CpuState): StackSection[] {
  let top = registers[SP];
  const sections = frames.toReversed().map((frame): StackSection => {
    const section = { frame, top, end: frame.slot + 1 };
    top = section.end;
    return section;
  });
  return top < MEMORY_WORDS ? [...sections, { top, end: MEMORY_WORDS }] : sections;
}

/** The label that was called, or the event. */
export function frameName({ event, target }: CallFrame, machine: MachineProps): string {
  const label = codeLabelAt(machine.listing, target) ?? placeOf(target, machine);
  return event === undefined ? label : `${machine.set.events[event].name}: ${label}`;
}

export function isOverwritten({ slot, returnsTo }: CallFrame, { memory }: CpuState): boolean {
  return memory[slot] !== returnsTo;
}

/** Where a return would lead with the word as it is now. */
export function describeReturn(frame: CallFrame, machine: MachineProps): string {
  const now = machine.cpu.memory[frame.slot];
  if (!isOverwritten(frame, machine.cpu)) return `returns to ${placeOf(now, machine)}`;
  const isInstruction = now >= 0 && now <= machine.listing.lines.length;
  const outcome = isInstruction ? `returns to ${placeOf(now, machine)}` : 'cannot return';
  return `${outcome}. Overwritten: it was ${frame.returnsTo}, for ${placeOf(frame.returnsTo, machine)}`;
}

function placeOf(index: number, { listing, lineOf }: MachineProps): string {
  if (index >= listing.lines.length) return 'the end';
  const line = lineOf(index);
  return line === undefined ? `instruction ${index}` : `line ${line}`;
}
