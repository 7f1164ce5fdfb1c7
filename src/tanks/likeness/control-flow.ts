import type { Operation } from '../../vm/index.ts';

/** By address, the addresses that may run next. The end of the program is not one. */
export type Successors = readonly (readonly number[])[];

export interface ControlFlow {
  readonly successors: Successors;
  /** The addresses that may ever run. */
  readonly reachable: readonly number[];
}

/** Every address that can be reached from `starts`, these included. The walk goes no further than a stop. */
export function reachedFrom(
  starts: readonly number[],
  successors: Successors,
  isStop?: (address: number) => boolean,
): number[] {
  const reached = new Set(starts);
  for (const address of reached)
    if (!isStop?.(address)) for (const next of successors[address]) reached.add(next);
  return [...reached];
}

/** A `CALL` leads into its routine, and a `RET` back to every call of that routine. */
export function controlFlowOf(operations: readonly Operation[]): ControlFlow {
  const inside = (addresses: number[]): number[] =>
    addresses.filter((address) => address < operations.length);
  const labelAt = (at: number): number[] => {
    const { instruction, operands } = operations[at];
    const label = operands.find((_, place) => instruction.operands[place] === 'label');
    return label && !label.reads ? inside([label.value]) : [];
  };
  const withinRoutine = operations.map(({ instruction: { flow } }, at) => {
    if (flow === 'return' || flow === 'halt') return [];
    if (flow === 'jump') return labelAt(at);
    return inside(flow === 'branch' || flow === 'count' ? [at + 1, ...labelAt(at)] : [at + 1]);
  });

  const flowAt = (at: number): string | undefined => operations[at].instruction.flow;
  const successors = withinRoutine.map((next) => [...next]);
  const entered = withinRoutine.map((next, at) => [...next, ...labelAt(at)]);
  let reachable = reachedFrom(inside([0]), entered);
  // An address in a register may be that of any instruction.
  const isIndirect = (at: number): boolean =>
    operations[at].instruction.indirect === true && operations[at].operands[0].reads;
  if (reachable.some(isIndirect)) reachable = [...operations.keys()];

  for (const call of reachable.filter((at) => flowAt(at) === 'call' && !isIndirect(at))) {
    successors[call] = labelAt(call);
    // A routine's other returns lead to its first. Joining each to every call would take too many links.
    const [first, ...others] = reachedFrom(labelAt(call), withinRoutine).filter(
      (at) => flowAt(at) === 'return',
    );
    if (first !== undefined) successors[first].push(...inside([call + 1]));
    for (const at of others) if (!successors[at].includes(first)) successors[at].push(first);
  }
  return { successors, reachable };
}
