// Where a C line begins among the instructions. One line may have several pieces, such as a loop's start and its test.
import { type CpuState, decode, type InstructionSet, type Listing, PC } from '../../../vm/index.ts';

/** Whether an instruction is of a routine that the compiler adds, such as the one behind printf, and has no C. */
function isInRoutine({ compiled }: Listing, address: number): boolean {
  return !!compiled && compiled.origins[compiled.assemblyLines[address] - 1] === 0;
}

const knownStarts = new WeakMap<Listing, ReadonlySet<number>>();

/**
 * The instructions at which stepping by line stops: the first of each piece of a line, and any that is jumped to from
 * another line or from below. They do not depend on the path taken, so a step back undoes a step forward.
 */
export function lineStartsOf(listing: Listing, set: InstructionSet): ReadonlySet<number> {
  // The list of breakpoints asks once for each, whenever it is drawn.
  const starts = knownStarts.get(listing) ?? findLineStarts(listing, set);
  knownStarts.set(listing, starts);
  return starts;
}

function findLineStarts(listing: Listing, set: InstructionSet): Set<number> {
  const { bytecode, lines, compiled } = listing;
  const starts = new Set([...lines.keys()].filter((address) => lines[address] !== lines[address - 1]));
  for (const { from } of compiled?.functions ?? []) starts.add(from);
  const operations = decode(bytecode, set);
  for (const [address, { instruction, operands }] of typeof operations === 'string'
    ? []
    : operations.entries()) {
    if (instruction.operands.at(-1) !== 'label') continue;
    const { value: target } = operands[operands.length - 1];
    if (target <= address || lines[target] !== lines[address]) starts.add(target);
  }
  return new Set([...starts].filter((address) => address < lines.length && !isInRoutine(listing, address)));
}

/** The instructions that a breakpoint stops at: each start of its line, or of the next line that has any. */
export function startsFrom(listing: Listing, set: InstructionSet, line: number): number[] {
  const { lines } = listing;
  const later = [...lineStartsOf(listing, set)].filter((address) => lines[address] >= line);
  const nearest = Math.min(...later.map((address) => lines[address]));
  return later.filter((address) => lines[address] === nearest);
}

/** Of a line's instructions, the one that has run most, or -1. */
export function busiestOn(listing: Listing, runs: Uint32Array, line: number): number {
  return listing.lines.reduce(
    (best, other, address) =>
      other === line && !isInRoutine(listing, address) && runs[address] > (runs[best] ?? -1) ? address : best,
    -1,
  );
}

/** An instruction's line. For a routine's, it is that of the call which is in progress, or has just returned. */
export function lineAt(listing: Listing, address: number, cpuNow: () => CpuState): number | undefined {
  if (!isInRoutine(listing, address)) return listing.lines[address];
  const { frames, registers, latest } = cpuNow();
  if (!isInRoutine(listing, registers[PC]))
    return listing.lines[address === latest ? registers[PC] - 1 : address];
  return listing.lines[frames.findLast(({ from }) => !isInRoutine(listing, from))?.from ?? address];
}
