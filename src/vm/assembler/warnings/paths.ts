import type { Instruction } from '../../machine/instruction.ts';
import type { Definition } from '../names.ts';
import type { ReadOperation } from '../statements.ts';
import { type IndirectJumps, indirectJumpsOf } from './indirect-jumps.ts';

type Test = (at: number) => boolean;

const never: Test = () => false;

/** The ways that a program can go, worked out without running it. Indexes run from 0 to its length. */
export class Paths {
  private readonly indirect: IndirectJumps;
  /** By index: the jump's target first, then the next instruction. */
  private readonly steps: readonly (readonly number[])[];
  private readonly sources: readonly number[][];

  constructor(
    readonly operations: readonly ReadOperation[],
    stored: readonly Definition[],
  ) {
    this.indirect = indirectJumpsOf(operations, stored);
    this.steps = operations.map(({ instruction: { flow } }, at) => {
      const target = flow === 'handler' ? undefined : this.targetOf(at);
      const steps = target === undefined ? [] : [target];
      return flow === 'jump' || flow === 'return' || flow === 'halt' ? steps : [...steps, at + 1];
    });
    this.sources = Array.from({ length: operations.length + 1 }, () => []);
    for (const [at, steps] of this.steps.entries()) for (const next of steps) this.sources[next].push(at);
  }

  flowOf(at: number): Instruction['flow'] {
    return this.operations.at(at)?.instruction.flow;
  }

  /** Where the label of the instruction at an index leads, if it has one. */
  targetOf(at: number): number | undefined {
    const { instruction, operands } = this.operations[at];
    const target = operands[(instruction.operands as readonly string[]).indexOf('label')];
    return target?.reads ? undefined : target?.value;
  }

  stepsFrom(at: number): readonly number[] {
    return this.steps.at(at) ?? [];
  }

  /** Whether it goes to a place that is known only when the program runs. Anything may happen there. */
  isIndirect(at: number): boolean {
    return this.indirect.at.has(at);
  }

  /** The targets of the instructions that have this flow. */
  targetsOf(flow: Instruction['flow']): number[] {
    return this.operations.flatMap((_, at) => (this.flowOf(at) === flow ? (this.targetOf(at) ?? []) : []));
  }

  /** The indexes from which a subroutine may come back. */
  returning(): Set<number> {
    return this.leadingTo(
      (at) => this.flowOf(at) === 'return' || (this.isIndirect(at) && this.flowOf(at) !== 'call'),
    );
  }

  /** Every index that may run. */
  live(): Set<number> {
    return this.reach([0, ...this.targetsOf('handler'), ...this.indirect.targets], this.returning(), never);
  }

  /** Every index that may run before a handler ends. */
  inHandlers(): Set<number> {
    return this.reach(this.targetsOf('handler'), this.returning(), never);
  }

  /** The indexes that can be reached before any that `happens`. Where a path cannot be followed, it is left out. */
  before(happens: Test): Set<number> {
    if (!this.operations.some((_, at) => happens(at))) return this.live();
    const stops: Test = (at) => happens(at) || this.isIndirect(at);
    const returns = this.leadingTo((at) => this.flowOf(at) === 'return' && !stops(at), stops);
    const direct = this.reach([0], returns, stops);

    const { at: jumps, targets } = this.indirect;
    const isSure =
      jumps.size > 0 && targets.length < this.operations.length && [...jumps].every((at) => direct.has(at));
    return isSure ? this.reach([0, ...targets], returns, stops) : direct;
  }

  /**
   * The indexes from which one that `isGoal` can be reached, without going past one that `stops`.
   * A call counts only if its subroutine and what follows it both lead there, unless `eitherWay`.
   */
  leadingTo(isGoal: Test, stops: Test = never, eitherWay = false): Set<number> {
    const leading = new Set([...this.sources.keys()].filter(isGoal));
    for (const next of leading) {
      for (const at of this.sources[next]) {
        const halfWay =
          !eitherWay && this.flowOf(at) === 'call' && !this.steps[at].every((to) => leading.has(to));
        if (!halfWay && !stops(at)) leading.add(at);
      }
    }
    return leading;
  }

  private reach(starts: readonly number[], returns: ReadonlySet<number>, stops: Test): Set<number> {
    const reached = new Set(starts);
    for (const at of reached) {
      if (at === this.operations.length || stops(at)) continue;
      const steps = this.steps[at];
      const neverReturns = this.flowOf(at) === 'call' && !returns.has(steps[0]);
      for (const next of neverReturns ? [steps[0]] : steps) reached.add(next);
    }
    return reached;
  }
}
