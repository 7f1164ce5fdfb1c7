import type { Entity, World } from '../../engine/index.ts';
import { type Bytecode, decode, type Operation } from '../machine/bytecode.ts';
import { InstructionSet } from '../machine/instruction-set.ts';
import { DEFAULT_STACK_SIZE, MEMORY_WORDS } from '../machine/memory.ts';
import { Op } from '../machine/op.ts';
import { Processor } from '../machine/processor.ts';
import { PC, SP, STORED_REGISTERS } from '../machine/registers.ts';
import { type Uses, usesIn } from '../machine/uses.ts';
import type { CallFrame, CpuDetail, Tracked } from './cpu-state.ts';

/** The frames in progress, innermost first. A link never changes, so keyframes and traces share them. */
interface FrameLink extends CallFrame {
  readonly depth: number;
  readonly outer?: FrameLink;
}

/** The small part of a tracker's state, which a trace keeps for each step. An access is `count` words from `at`. */
export interface TrackerMarks {
  innermost?: FrameLink;
  readAt: number;
  readCount: number;
  writtenAt: number;
  writtenCount: number;
}

export interface SavedTracker {
  readonly marks: Readonly<TrackerMarks>;
  readonly runs: Uint32Array;
  readonly writtenIn: Uint32Array;
}

export type AccessKind = 'read' | 'write';

/** Follows a CPU through a probe, for what it does not keep itself: run counts, calls, reads and writes. */
export class CpuTracker {
  readonly uses: Uses;
  /** How often each instruction has run. */
  readonly runs: Uint32Array;
  /** The turn being played, which is noted with each write. */
  turn = 0;
  /** What the latest step did to memory. */
  access: AccessKind | undefined = undefined;
  marks: TrackerMarks = { innermost: undefined, readAt: 0, readCount: 0, writtenAt: 0, writtenCount: 0 };

  /** The turn of each word's last write, or 0. It covers only the top words, as many as the program can write. */
  private readonly writtenIn: Uint32Array;
  private readonly registers: Int32Array;
  /** By instruction. `Op.RUN` stands for any that leaves memory and SP alone. */
  private readonly ops: Uint8Array;
  /** By instruction, the two parts of its address. The register is -1 if it has none. */
  private readonly offsets: Int32Array;
  private readonly bases: Int8Array;

  /** The step in progress. */
  private op: Op = Op.RUN;
  private from = 0;
  private address = 0;
  private event: number | undefined = undefined;

  /** `detail` is asked only for the sensor in an address. */
  constructor(
    world: World,
    bytecode: Bytecode,
    private readonly detail: () => CpuDetail,
  ) {
    const operations = decode(bytecode, InstructionSet.of(world.ruleset));
    if (typeof operations === 'string') throw new Error(`A program cannot be run: ${operations}.`);
    const addresses = operations.map(({ instruction, operands }) =>
      operands.find((_, i) => instruction.operands[i] === 'address'),
    );
    this.uses = usesIn(operations, bytecode);
    this.runs = new Uint32Array(operations.length);
    const stackSize = this.uses.stack ? (bytecode.stackSize ?? DEFAULT_STACK_SIZE) : 0;
    this.writtenIn = new Uint32Array(this.uses.memory ? MEMORY_WORDS : stackSize);
    this.registers = world.store(Processor).registers;
    this.ops = Uint8Array.from(operations, trackedOp);
    this.offsets = Int32Array.from(addresses, (address) => address?.value ?? 0);
    this.bases = Int8Array.from(addresses, (address) => address?.base ?? -1);
  }

  /** How many calls and interrupts are in progress. */
  get depth(): number {
    return this.marks.innermost?.depth ?? 0;
  }

  /** The address of the innermost call's return address. */
  get slot(): number | undefined {
    return this.marks.innermost?.slot;
  }

  /** The turn in which a word was last written, or 0 if it has not been. */
  turnOfWrite(address: number): number {
    return this.writtenIn[address - MEMORY_WORDS + this.writtenIn.length] ?? 0;
  }

  /** The words that the latest step read or wrote. */
  accessed(): number[] {
    const { readAt, readCount, writtenAt, writtenCount } = this.marks;
    if (this.access === undefined) return [];
    return this.access === 'read' ? addressesFrom(readAt, readCount) : addressesFrom(writtenAt, writtenCount);
  }

  /** For a CPU that starts inside a call. */
  startIn(frame: CallFrame): void {
    this.marks.innermost = { ...frame, depth: 1 };
  }

  beforeInstruction(entity: Entity, index: number): void {
    const op: Op = this.ops[index];
    this.runs[index]++;
    this.access = undefined;
    this.op = op;
    this.from = index;
    // The address is worked out now, since a LOAD may overwrite its own base register.
    if (op === Op.LOAD || op === Op.STORE)
      this.address = this.offsets[index] + this.baseValue(entity, this.bases[index]);
  }

  beforeInterrupt(entity: Entity, event: number): void {
    this.access = undefined;
    this.op = Op.CALL;
    this.from = this.registers[entity * STORED_REGISTERS + PC];
    this.event = event;
  }

  completed(entity: Entity): void {
    if (this.op !== Op.RUN) this.noteEffects(entity);
  }

  save(): SavedTracker {
    return { marks: { ...this.marks }, runs: this.runs.slice(), writtenIn: this.writtenIn.slice() };
  }

  load({ marks, runs, writtenIn }: SavedTracker): void {
    this.marks = { ...marks };
    this.runs.set(runs);
    this.writtenIn.set(writtenIn);
    this.event = undefined;
  }

  private noteEffects(entity: Entity): void {
    const { op, marks } = this;
    const sp = this.registers[entity * STORED_REGISTERS + SP];
    if (op === Op.LOAD) this.read(this.address, 1);
    else if (op === Op.STORE) this.write(this.address, 1);
    else if (op === Op.PUSH) this.write(sp, 1);
    else if (op === Op.CALL) this.enter(sp, this.registers[entity * STORED_REGISTERS + PC]);
    else {
      if (op === Op.POP) this.read(sp - 1, 1);
      if (op === Op.IRET) this.read(sp - 2, 2);
      // A frame lasts while its return address is on the stack, whatever takes it off.
      while (marks.innermost && marks.innermost.slot < sp) marks.innermost = marks.innermost.outer;
    }
  }

  private enter(sp: number, target: number): void {
    const { from, event, marks, depth } = this;
    const [slot, returnsTo] = event === undefined ? [sp, from + 1] : [sp + 1, from];
    marks.innermost = { event, from, target, slot, returnsTo, depth: depth + 1, outer: marks.innermost };
    this.write(sp, slot - sp + 1);
    this.event = undefined;
  }

  private read(at: number, count: number): void {
    this.access = 'read';
    this.marks.readAt = at;
    this.marks.readCount = count;
  }

  private write(at: number, count: number): void {
    const { writtenIn } = this;
    this.access = 'write';
    this.marks.writtenAt = at;
    this.marks.writtenCount = count;
    for (let i = 0; i < count; i++) writtenIn[at + i - MEMORY_WORDS + writtenIn.length] = this.turn;
  }

  private baseValue(entity: Entity, base: number): number {
    if (base < 0) return 0;
    return base < STORED_REGISTERS
      ? this.registers[entity * STORED_REGISTERS + base]
      : this.detail().registers[base];
  }
}

/** A tracker's marks, as a screen wants them. */
export function trackedOf(marks: Readonly<TrackerMarks>): Omit<Tracked, 'runs'> {
  const frames: CallFrame[] = [];
  for (let link = marks.innermost; link; link = link.outer) {
    const { event, from, target, slot, returnsTo } = link;
    frames.push({ event, from, target, slot, returnsTo });
  }
  return {
    frames: frames.reverse(),
    lastRead: addressesFrom(marks.readAt, marks.readCount),
    lastWrite: addressesFrom(marks.writtenAt, marks.writtenCount),
  };
}

function addressesFrom(first: number, count: number): number[] {
  return count === 0 ? [] : count === 1 ? [first] : [first, first + 1];
}

const TRACKED_OPS: readonly Op[] = [Op.LOAD, Op.STORE, Op.PUSH, Op.POP, Op.CALL, Op.IRET];

function trackedOp({ instruction: { op = Op.RUN, movesStack }, operands: [first] }: Operation): Op {
  if (movesStack && first.value === SP) return Op.SET_SP;
  if (op === Op.RET) return Op.POP;
  return TRACKED_OPS.includes(op) ? op : Op.RUN;
}
