import type { World } from '../../engine/index.ts';
import { type Bytecode, decode, type Operand, type Operation } from './bytecode.ts';
import type { Instruction } from './instruction.ts';
import { InstructionSet } from './instruction-set.ts';
import { DEFAULT_STACK_SIZE, MEMORY_WORDS } from './memory.ts';
import { Op } from './op.ts';
import { PC, SP, STORED_REGISTERS } from './registers.ts';
import { type Uses, usesIn } from './uses.ts';

const NO_REGISTER = -1;

/**
 * One instruction, laid out for the CPU's loop. An operand is its number, plus its source register if it has one.
 * Each field starts with a value of its type, which spares the JIT a check at every read.
 */
export class LinkedInstruction {
  address = 0;
  op: Op = Op.END;
  a = 0;
  b = 0;
  sourceA = NO_REGISTER;
  sourceB = NO_REGISTER;
  /** For `Op.JUMP`, bit CMP + 1 is set if it jumps on that value of CMP. Otherwise 0. */
  jumps = 0;
  next: LinkedInstruction = this;
  /** Where its label leads. */
  target: LinkedInstruction = this;
  action = false;
  run: Instruction['run'];
  /** For `Op.SENSE`. */
  sensing: Sensing | undefined;
}

/** An instruction that reads sensors. Their values are added to `a` and `b`, and put in `instruction`, which then runs. */
export interface Sensing {
  readonly instruction: LinkedInstruction;
  readonly sensorA: number;
  readonly sensorB: number;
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

    const code = Array.from({ length: operations.length + 1 }, (_, address) =>
      Object.assign(new LinkedInstruction(), { address }),
    );
    for (const [address, operation] of operations.entries()) link(code[address], operation, code);
    const stackFloor = MEMORY_WORDS - (bytecode.stackSize ?? DEFAULT_STACK_SIZE);
    const program = { bytecode, code, stackFloor, uses: usesIn(operations, bytecode) };
    if (Object.isFrozen(bytecode)) linked.set(bytecode, program);
    return program;
  };
}

function link(linked: LinkedInstruction, operation: Operation, code: readonly LinkedInstruction[]): void {
  const { instruction, operands } = operation;
  const { address } = linked;
  const label = operands.find(({ reads }, i) => instruction.operands[i] === 'label' && !reads);
  const [a, b] = [partsOf(operands.at(0), address), partsOf(operands.at(1), address)];
  linked.op = opOf(operation);
  [linked.a, linked.sourceA, linked.b, linked.sourceB] = [a.number, a.source, b.number, b.source];
  if (linked.op === Op.JUMP) for (const cmp of instruction.jumpsOn ?? []) linked.jumps |= 1 << (cmp + 1);
  linked.next = code[address + 1];
  if (label) linked.target = code[label.value];
  linked.action = instruction.action === true;
  linked.run = instruction.run;

  if (a.sensor === NO_REGISTER && b.sensor === NO_REGISTER) return;
  const copy = Object.assign(new LinkedInstruction(), linked);
  linked.sensing = { instruction: copy, sensorA: a.sensor, sensorB: b.sensor };
  linked.op = Op.SENSE;
}

function opOf({ instruction: { op = Op.RUN, movesStack }, operands: [first] }: Operation): Op {
  if (op === Op.JUMP && first.reads) return Op.JUMP_TO_REGISTER;
  if (!movesStack || first.value !== SP) return op;
  if (op === Op.SET) return Op.SET_SP;
  return op === Op.ADD ? Op.ADD_SP : Op.SUB_SP;
}

function partsOf(
  operand: Operand | undefined,
  address: number,
): Record<'number' | 'source' | 'sensor', number> {
  const { value = 0, reads = false, base = NO_REGISTER } = operand ?? {};
  const [number, register] = reads ? [0, value] : [value, base];
  // PC is known already, so the CPU need not store it as it goes.
  if (register === PC) return { number: number + address, source: NO_REGISTER, sensor: NO_REGISTER };
  if (register >= STORED_REGISTERS) return { number, source: NO_REGISTER, sensor: register };
  return { number, source: register, sensor: NO_REGISTER };
}
