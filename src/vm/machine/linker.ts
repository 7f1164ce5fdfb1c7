import type { World } from '../../engine/index.ts';
import { type Bytecode, decode, type Operand, type Operation } from './bytecode.ts';
import type { Instruction } from './instruction.ts';
import { InstructionSet } from './instruction-set.ts';
import { DEFAULT_STACK_SIZE, MEMORY_WORDS } from './memory.ts';
import { Op } from './op.ts';
import { PC, SP } from './registers.ts';
import { type Uses, usesIn } from './uses.ts';

const NO_REGISTER = -1;

/** One instruction, laid out for the CPU's loop. An operand is its number, plus its source register if it has one. */
export class LinkedInstruction {
  readonly op: Op;
  readonly a: number;
  readonly b: number;
  readonly sourceA: number;
  readonly sourceB: number;
  /** For `Op.JUMP`, bit CMP + 1 is set if it jumps on that value of CMP. Otherwise 0. */
  readonly jumps: number;
  readonly action: boolean;
  readonly run: Instruction['run'];
  next: LinkedInstruction = this;
  /** Where its label leads. */
  target: LinkedInstruction = this;

  /** With no operation, it stands for the end of the program. */
  constructor(
    readonly address: number,
    operation?: Operation,
  ) {
    const { instruction, operands = [] } = operation ?? {};
    this.op = operation ? opOf(operation) : Op.END;
    [this.a, this.sourceA] = partsOf(operands.at(0), address);
    [this.b, this.sourceB] = partsOf(operands.at(1), address);
    const jumpsOn = (this.op === Op.JUMP && instruction?.jumpsOn) || [];
    this.jumps = jumpsOn.reduce<number>((bits, cmp) => bits | (1 << (cmp + 1)), 0);
    this.action = instruction?.action === true;
    this.run = instruction?.run;
  }
}

export interface LinkedProgram {
  readonly bytecode: Bytecode;
  /** By index, with one more for the end. */
  readonly code: readonly LinkedInstruction[];
  /** The lowest address of the stack. */
  readonly stackFloor: number;
  readonly uses: Uses;
}

/** Gives a program ready to run, or the reason why the world's instruction set cannot run it. */
export type Linker = (bytecode: Bytecode) => LinkedProgram | string;

/** Ask for it with `world.shared(linkerOf)`. A frozen program is linked once, however many matches it plays. */
export function linkerOf(world: World): Linker {
  const set = InstructionSet.of(world.ruleset);
  const linked = new WeakMap<Bytecode, LinkedProgram>();

  return (bytecode) => {
    const known = linked.get(bytecode);
    if (known) return known;
    const operations = decode(bytecode, set);
    if (typeof operations === 'string') return operations;

    const stackFloor = MEMORY_WORDS - (bytecode.stackSize ?? DEFAULT_STACK_SIZE);
    const program = { bytecode, code: codeOf(operations), stackFloor, uses: usesIn(operations, bytecode) };
    if (Object.isFrozen(bytecode)) linked.set(bytecode, program);
    return program;
  };
}

function codeOf(operations: readonly Operation[]): LinkedInstruction[] {
  const code = [...operations, undefined].map(
    (operation, address) => new LinkedInstruction(address, operation),
  );
  for (const [address, { instruction, operands }] of operations.entries()) {
    const label = operands.find(({ reads }, i) => instruction.operands[i] === 'label' && !reads);
    code[address].next = code[address + 1];
    if (label) code[address].target = code[label.value];
  }
  return code;
}

function opOf({ instruction: { op = Op.RUN, movesStack }, operands: [first] }: Operation): Op {
  if (op === Op.JUMP && first.reads) return Op.JUMP_TO_REGISTER;
  if (!movesStack || first.value !== SP) return op;
  if (op === Op.SET) return Op.SET_SP;
  return op === Op.ADD ? Op.ADD_SP : Op.SUB_SP;
}

/** PC is known already, so the CPU need not store it as it goes. */
function partsOf(operand: Operand | undefined, address: number): [number: number, source: number] {
  const { value = 0, reads = false, base = NO_REGISTER } = operand ?? {};
  const [number, source] = reads ? [0, value] : [value, base];
  return source === PC ? [number + address, NO_REGISTER] : [number, source];
}
