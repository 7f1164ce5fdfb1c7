import type { World } from '../../engine/index.ts';
import { type Bytecode, decode, type Operand } from './bytecode.ts';
import type { Instruction } from './instruction.ts';
import { InstructionSet } from './instruction-set.ts';

/** The `sourceA` or `sourceB` of an operand that is given outright. */
const NO_REGISTER = -1;

/** One instruction, laid out for the CPU's inner loop. */
export interface LinkedInstruction {
  readonly run: Instruction['run'];
  /** Bit CMP + 1 is set if the instruction jumps to `a` on that value of CMP. */
  readonly jumps: number;
  readonly compares: boolean;
  readonly action: boolean;
  readonly a: number;
  readonly b: number;
  /** The register to read in place of `a`, or -1. */
  readonly sourceA: number;
  readonly sourceB: number;
}

/** Gives a program ready to run, or the reason why the world's instruction set cannot run it. */
export type Linker = (bytecode: Bytecode) => readonly LinkedInstruction[] | string;

/** Ask for it with `world.shared(linkerOf)`. A frozen program is linked once, however many matches it plays. */
export function linkerOf(world: World): Linker {
  const set = InstructionSet.of(world.ruleset);
  const linked = new WeakMap<Bytecode, LinkedInstruction[]>();
  const sourceOf = (operand?: Operand): number => (operand?.reads ? operand.value : NO_REGISTER);

  return (bytecode) => {
    const known = linked.get(bytecode);
    if (known) return known;
    const operations = decode(bytecode, set);
    if (typeof operations === 'string') return operations;

    const program = operations.map(({ instruction, operands }) => ({
      run: instruction.run,
      jumps: (instruction.jumpsOn ?? []).reduce<number>((bits, cmp) => bits | (1 << (cmp + 1)), 0),
      action: instruction.action === true,
      compares: instruction.compares === true,
      a: operands.at(0)?.value ?? 0,
      b: operands.at(1)?.value ?? 0,
      sourceA: sourceOf(operands.at(0)),
      sourceB: sourceOf(operands.at(1)),
    }));
    if (Object.isFrozen(bytecode)) linked.set(bytecode, program);
    return program;
  };
}
