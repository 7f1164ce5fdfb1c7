import type { Operation } from '../machine/bytecode.ts';
import type { InstructionSet } from '../machine/instruction-set.ts';
import { Op } from '../machine/op.ts';
import { ACC, CPU_REGISTERS } from '../machine/registers.ts';
import type { Layout } from './data.ts';
import { between, type Report } from './diagnostics.ts';
import type { Outline } from './outline.ts';
import { Paths } from './paths.ts';

export interface FlowWarning {
  /** The index of the instruction. */
  readonly at: number;
  readonly message: string;
}

/** Finds the slips that show in the shape of a whole program. */
export function warnOfFlow(
  outline: Outline,
  operations: readonly Operation[],
  _: Layout,
  report: Report,
): void {
  if (
    outline.full ||
    operations.some(({ operands, instruction }) => instruction.indirect && operands[0].reads)
  )
    return;
  for (const { at, message } of flowWarnings(operations, outline.language.set)) {
    const { line, mnemonic, operands } = outline.instructions[at];
    report(line, { at: between(mnemonic, operands.at(-1) ?? mnemonic), message });
  }
}

function flowWarnings(operations: readonly Operation[], set: InstructionSet): FlowWarning[] {
  // Where a program pushes its own return addresses, any line may be next, and a guess would mislead.
  const pushesAddress = operations.some(
    ({ instruction }, at) => instruction.flow === 'return' && operations[at - 1]?.instruction.name === 'PUSH',
  );
  if (pushesAddress) return [];

  const paths = new Paths(operations);
  const live = paths.fromStart();
  return [
    ...unreachable(operations, live),
    ...idleLoops(operations, paths, live, set),
    ...blindJumps(operations, paths),
    ...unsetCounters(operations, paths, live),
  ];
}

function unreachable(operations: readonly Operation[], live: Set<number>): FlowWarning[] {
  return [...operations.keys()]
    .filter((at) => !live.has(at) && live.has(at - 1))
    .map((at) => ({
      at,
      message: 'This can never run: the line before it does not lead here, and no jump does.',
    }));
}

function idleLoops(
  operations: readonly Operation[],
  paths: Paths,
  live: Set<number>,
  set: InstructionSet,
): FlowWarning[] {
  const acts = (at: number): boolean => operations.at(at)?.instruction.action === true;
  const leaves = (at: number): boolean => at === operations.length || paths.flowOf(at) === 'return';
  const never = (): boolean => false;
  const canAct = paths.leadingTo(acts, never, true);
  const canLeave = paths.leadingTo(leaves, never);

  const stuck = [...operations.keys()].filter((at) => live.has(at) && !canAct.has(at) && !canLeave.has(at));
  const closing = stuck.findLast(
    (at) => paths.flowOf(at) !== 'call' && (paths.targetOf(at) ?? Infinity) <= at,
  );
  const action = set.instructions.find(({ action }) => action);
  const message = action
    ? `This loop has no action and no way out, so the program will only wait. Put in one such as ${action.name}.`
    : 'This loop has no way out.';
  return closing === undefined ? [] : [{ at: closing, message }];
}

function blindJumps(operations: readonly Operation[], paths: Paths): FlowWarning[] {
  const uncompared = paths.fromStart((at) => operations.at(at)?.instruction.op === Op.CMP);
  return [...uncompared]
    .filter((at) => paths.flowOf(at) === 'branch')
    .map((at) => ({
      at,
      message: `${operations[at].instruction.name} goes by the last CMP, but can run before any. Put a CMP before it.`,
    }));
}

function unsetCounters(operations: readonly Operation[], paths: Paths, live: Set<number>): FlowWarning[] {
  const sets = ({ instruction, operands }: Operation, register: number): boolean =>
    (instruction.setsAcc === true && register === ACC) ||
    (instruction.flow !== 'count' &&
      instruction.operands.some((kind, i) => kind === 'writable' && operands[i].value === register));

  const counters = [...live].filter((at) => paths.flowOf(at) === 'count');
  const registerOf = (at: number): number => operations[at].operands[0].value;
  return [...new Set(counters.map(registerOf))].flatMap((register) => {
    const { name } = CPU_REGISTERS[register];
    const unset = paths.fromStart((at) => sets(operations[at], register));
    const message = `${name} is not set before this on every path. From 0 it loops 65,536 times. Start with SET ${name}, 3 or the like.`;
    return counters
      .filter((at) => registerOf(at) === register && unset.has(at))
      .map((at) => ({ at, message }));
  });
}
