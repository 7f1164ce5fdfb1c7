// Where a C line begins among the instructions. One line may have several pieces, such as a loop's start and its test.
import { type CpuState, decode, type InstructionSet, type Listing, PC } from '../../../vm/index.ts';

/** Whether an instruction is of a routine that the compiler adds, such as the one behind printf, and has no C. */
function isInRoutine({ compiled }: Listing, address: number): boolean {
  return !!compiled && compiled.origins[compiled.assemblyLines[address] - 1] === 0;
}

/**
 * The instructions at which stepping by line stops: the first of each piece of a line, and any that is jumped to from
 * another line or from below. They do not depend on the path taken, so a step back undoes a step forward.
 */
export function lineStartsOf(listing: Listing, set: InstructionSet): Set<number> {
  const { bytecode, lines, compiled } = listing;
  const starts = new Set([...lines.keys()].filter((address) => lines[address] !== lines[address - 1]));
  for (const { from } of compiled?.functions ?? []) starts.add(from);
  const operations = decode(bytecode, set);
  for (const [address, { instruction, operands }] of typeof operations === 'string' ? [] : operations.entries()) {
    if (instruction.operands.at(-1) !== 'label') continue;
    const { value: target } = operands[operands.length - 1];
    if (target <= address || lines[target] !== lines[address]) starts.add(target);
  }
  return new Set([...starts].filter((address) => address < lines.length && !isInRoutine(listing, address)));
}

/** An instruction's line. Inside a routine, it is that of the call which is in progress, or has just returned. */
export function lineAt(listing: Listing, cpu: CpuState, address: number): number | undefined {
  if (!isInRoutine(listing, address)) return listing.lines[address];
  const call = cpu.frames.findLast(({ from }) => !isInRoutine(listing, from));
  return listing.lines[isInRoutine(listing, cpu.registers[PC]) ? (call?.from ?? address) : cpu.registers[PC] - 1];
}
