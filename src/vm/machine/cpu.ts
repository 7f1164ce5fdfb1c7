import { type Entity, nextState, rollBelow, type Store, type World } from '../../engine/index.ts';
import type { Bytecode } from './bytecode.ts';
import type { Host } from './host.ts';
import type { Machine } from './instruction.ts';
import { type LinkedInstruction, linkerOf, NO_REGISTER } from './linker.ts';
import { ERROR_CODES, HALTS, type Halt, Processor, STACK_SIZE } from './processor.ts';
import { ACC, PC, STORED_REGISTERS, wrap } from './registers.ts';

/** How a run of instructions ended. `thinking` means that the budget ran out first. */
export type RunResult = 'acted' | 'halted' | 'thinking';

const FAULTED = -1;

/** Runs the program of any entity with a Processor. It keeps no state of its own between runs. */
export class Cpu implements Machine {
  entity: Entity = 0;
  private base = 0;
  private length = 0;
  /** Where PC goes after the instruction being run. */
  private next = 0;
  private readonly state: Store<typeof Processor.fields>;
  private readonly registers: Int32Array;
  private readonly loaded: { bytecode: Bytecode; program: readonly LinkedInstruction[] }[] = [];

  constructor(
    readonly world: World,
    readonly host: Host,
  ) {
    this.state = world.store(Processor);
    this.registers = this.state.registers;
  }

  /** Runs until an action, a halt, or `budget` instructions. A budget of 1 is a single step. */
  run(entity: Entity, budget: number): RunResult {
    const { state, registers } = this;
    if (state.halt[entity] !== 0) return 'halted';
    const program = this.programOf(entity);
    const base = entity * STORED_REGISTERS;
    this.entity = entity;
    this.base = base;
    this.length = program.length;

    const { latest } = state;
    for (let pc = registers[base + PC], left = budget; left > 0; left--) {
      if (pc >= program.length || pc < 0) return this.halt('END');
      const { run, action, a, b, sourceA, sourceB } = program[pc];
      latest[entity] = pc;
      this.next = pc + 1;
      run(
        this,
        sourceA === NO_REGISTER ? a : this.read(sourceA),
        sourceB === NO_REGISTER ? b : this.read(sourceB),
      );
      pc = this.next;
      if (pc === FAULTED) return 'halted';
      registers[base + PC] = pc;
      if (action) return 'acted';
    }
    return 'thinking';
  }

  get(register: number): number {
    return this.registers[this.base + register];
  }

  set(register: number, value: number): void {
    this.registers[this.base + register] = wrap(value);
  }

  setResult(register: number, result: number): void {
    // ACC goes first, so that the result wins where ACC is the destination.
    if (result !== wrap(result)) this.set(ACC, Math.sign(result));
    this.set(register, result);
  }

  jump(address: number): void {
    this.next = address;
  }

  jumpIf(condition: boolean, address: number): void {
    if (condition) this.next = address;
  }

  fault(error: 'DIV0' | 'STACK'): void {
    this.state.error[this.entity] = ERROR_CODES[error];
    this.halt(error);
    this.next = FAULTED;
  }

  push(value: number): void {
    const { stack, depth } = this.state;
    if (depth[this.entity] === STACK_SIZE) this.fault('STACK');
    else stack[this.entity * STACK_SIZE + depth[this.entity]++] = wrap(value);
  }

  popInto(register: number): void {
    const value = this.top();
    if (value === undefined) {
      this.fault('STACK');
      return;
    }
    this.state.depth[this.entity]--;
    this.set(register, value);
  }

  call(address: number): void {
    this.push(this.next);
    if (this.next !== FAULTED) this.jump(address);
  }

  ret(): void {
    const address = this.top();
    if (address === undefined || address < 0 || address > this.length) {
      this.fault('STACK');
      return;
    }
    this.state.depth[this.entity]--;
    this.jump(address);
  }

  random(bound: number): number {
    const { random } = this.state;
    random[this.entity] = nextState(random[this.entity]);
    return rollBelow(random[this.entity], bound);
  }

  private read(register: number): number {
    return register < STORED_REGISTERS ? this.get(register) : this.host.sense(this.entity, register);
  }

  private top(): number | undefined {
    const depth = this.state.depth[this.entity];
    return depth === 0 ? undefined : this.state.stack[this.entity * STACK_SIZE + depth - 1];
  }

  private halt(why: Halt): 'halted' {
    this.state.halt[this.entity] = HALTS.indexOf(why);
    this.host.halted(this.entity, why);
    return 'halted';
  }

  private programOf(entity: Entity): readonly LinkedInstruction[] {
    const bytecode = this.state.program[entity];
    const loaded = this.loaded[entity];
    if (loaded?.bytecode === bytecode) return loaded.program;

    const program = this.world.shared(linkerOf)(bytecode);
    if (typeof program === 'string') throw new Error(`A program cannot be run: ${program}.`);
    this.loaded[entity] = { bytecode, program };
    return program;
  }
}
