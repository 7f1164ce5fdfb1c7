import type { Operation } from '../machine/bytecode.ts';

/** The ways that a program can go, worked out without running it. Addresses run from 0 to its length. */
export class Paths {
  constructor(private readonly operations: readonly Operation[]) {}

  /** Where the instruction at an address can jump to, if it can. */
  targetOf(at: number): number | undefined {
    const { instruction, operands } = this.operations[at];
    return operands[(instruction.operands as readonly string[]).indexOf('label')]?.value;
  }

  /** The addresses that can be reached from the start without going past one that `stops`. */
  fromStart(stops: (at: number) => boolean = (): boolean => false): Set<number> {
    const returns = this.leadingTo((at) => this.flowOf(at) === 'return', stops);
    const reached = new Set([0]);
    for (const at of reached) {
      if (at === this.operations.length || stops(at)) continue;
      const [first, second] = this.stepsFrom(at);
      const neverReturns = this.flowOf(at) === 'call' && !returns.has(first);
      for (const next of neverReturns ? [first] : [first, second]) if (next !== undefined) reached.add(next);
    }
    return reached;
  }

  /**
   * The addresses from which one that `isGoal` can be reached, without going past one that `stops`.
   * A call counts only if its subroutine and what follows it both lead there, unless `eitherWay`.
   */
  leadingTo(isGoal: (at: number) => boolean, stops: (at: number) => boolean, eitherWay = false): Set<number> {
    const { length } = this.operations;
    const sources: number[][] = Array.from({ length: length + 1 }, () => []);
    for (let at = 0; at < length; at++) for (const next of this.stepsFrom(at)) sources[next].push(at);

    const leading = new Set([...sources.keys()].filter(isGoal));
    for (const next of leading) {
      for (const at of sources[next]) {
        const halfWay =
          !eitherWay && this.flowOf(at) === 'call' && !this.stepsFrom(at).every((to) => leading.has(to));
        if (!halfWay && !stops(at)) leading.add(at);
      }
    }
    return leading;
  }

  flowOf(at: number): Operation['instruction']['flow'] {
    return this.operations.at(at)?.instruction.flow;
  }

  /** The jump's target first, then the next instruction. */
  private stepsFrom(at: number): number[] {
    const flow = this.flowOf(at);
    const target = this.targetOf(at);
    const steps = target === undefined ? [] : [target];
    return flow === 'jump' || flow === 'return' ? steps : [...steps, at + 1];
  }
}
