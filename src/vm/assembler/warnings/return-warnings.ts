// Warnings about the ends of subroutines and handlers.
import { Op } from '../../machine/op.ts';
import { SP } from '../../machine/registers.ts';
import type { FlowWarning } from './flow-warnings.ts';
import { writes } from './indirect-jumps.ts';
import type { Paths } from './paths.ts';

/** A depth that differs from one path to another, or depends on a register. */
const VARIES = Number.NaN;

export function returnWarnings(paths: Paths): FlowWarning[] {
  const { operations } = paths;
  if (!operations.some(({ instruction: { flow } }) => flow === 'return' || flow === 'handler')) return [];
  const returning = paths.returning();
  const [main, handlers, subroutines] = [[0], paths.targetsOf('handler'), paths.targetsOf('call')].map(
    (starts) => depthsFrom(starts, paths, returning),
  );
  // A subroutine that reaches below its return address may leave its caller's stack at any depth.
  const callsKeepDepth = ![...subroutines.values()].some((depth) => depth < 0);

  const warnings = new Map<number, string>();
  for (const [at, { instruction }] of operations.entries()) {
    if (instruction.flow !== 'return' || paths.isIndirect(at)) continue;
    const isRet = instruction.op === Op.RET;
    const left = (isRet ? subroutines : handlers).get(at) ?? 0;
    if (isRet && handlers.get(at) === 0) {
      warnings.set(at, 'A handler can reach this RET. End a handler with IRET, which also puts CMP back.');
    } else if (isRet && main.get(at) === 0 && callsKeepDepth) {
      warnings.set(
        at,
        'This RET can run with no CALL before it. Reach a subroutine only by CALL, and end the code above it with a JMP or a HALT.',
      );
    } else if (!isRet && main.has(at)) {
      warnings.set(
        at,
        'This IRET can run with no interrupt before it. Name its handler with ON, and end the code above the handler with a JMP or a HALT.',
      );
    } else if (left > 0 && callsKeepDepth) {
      const words = left === 1 ? '1 word that was' : `${left} words that were`;
      warnings.set(
        at,
        `The stack still has ${words} put there, so ${instruction.name} will go to the wrong place. Match each PUSH with a POP.`,
      );
    }
  }

  const ends = (at: number): boolean =>
    paths.isIndirect(at) ||
    paths.flowOf(at) === 'halt' ||
    (paths.flowOf(at) === 'return' && handlers.has(at));
  const canEnd = paths.leadingTo(ends, undefined, true);
  for (const at of operations.keys()) {
    if (paths.flowOf(at) !== 'handler' || canEnd.has(paths.targetOf(at) ?? 0)) continue;
    warnings.set(
      at,
      'This handler never reaches an IRET, so no other interrupt can follow it. End it with IRET.',
    );
  }
  return Array.from(warnings, ([at, message]) => ({ at, message }));
}

/** How many words have been pushed since a start, before each instruction that it reaches. Calls are stepped over. */
function depthsFrom(
  starts: readonly number[],
  paths: Paths,
  returning: ReadonlySet<number>,
): Map<number, number> {
  const depths = new Map<number, number>();
  const waiting: number[] = [];
  const arrive = (at: number, depth: number): void => {
    const known = depths.get(at);
    if (Number.isNaN(known) || known === depth) return;
    depths.set(at, known === undefined ? depth : VARIES);
    waiting.push(at);
  };
  for (const start of starts) arrive(start, 0);
  for (const at of waiting) {
    if (at === paths.operations.length) continue;
    const flow = paths.flowOf(at);
    const steps = paths.stepsFrom(at);
    const depth = (depths.get(at) ?? VARIES) + growthAt(paths, at);
    if (flow === 'call') {
      if (returning.has(steps[0])) arrive(at + 1, depth);
    } else if (flow === 'branch' && coversEveryCase(paths, at)) arrive(steps[0], depth);
    else for (const next of steps) arrive(next, depth);
  }
  return depths;
}

function growthAt({ operations }: Paths, at: number): number {
  const { instruction, operands } = operations[at];
  if (instruction.op === Op.PUSH) return 1;
  if (instruction.op === Op.POP) return -1;
  if (!writes(operations[at], SP)) return 0;
  if (instruction.op === Op.SET || operands[1].reads) return VARIES;
  return instruction.op === Op.SUB ? operands[1].value : -operands[1].value;
}

/** After JL and JGE, say, nothing runs on to the next line. */
function coversEveryCase({ operations }: Paths, at: number): boolean {
  const run = operations.slice(Math.max(0, at - 2), at + 1);
  const branches = run.slice(run.findLastIndex(({ instruction }) => instruction.flow !== 'branch') + 1);
  return new Set(branches.flatMap(({ instruction }) => instruction.jumpsOn)).size === 3;
}
