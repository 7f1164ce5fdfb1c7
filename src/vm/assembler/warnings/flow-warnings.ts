// The pass that finds the slips that show in the shape of a whole program.
import { MEMORY_WORDS } from '../../machine/memory.ts';
import { Op } from '../../machine/op.ts';
import { ACC, CPU_REGISTERS } from '../../machine/registers.ts';
import type { Layout } from '../data.ts';
import { between, quote, type Report } from '../diagnostics.ts';
import type { Language } from '../language.ts';
import type { Outline } from '../outline.ts';
import type { ReadOperation } from '../statements.ts';
import { writes } from './indirect-jumps.ts';
import { Paths } from './paths.ts';
import { returnWarnings } from './return-warnings.ts';

export interface FlowWarning {
  /** The index of the instruction. */
  readonly at: number;
  readonly message: string;
}

export function warnOfFlow(
  { language, instructions }: Outline,
  operations: readonly ReadOperation[],
  { stored }: Layout,
  report: Report,
): void {
  const paths = new Paths(operations, stored);
  const live = paths.live();
  const warnings = [
    ...unreachable(operations, live),
    ...idleLoops(paths, live, language),
    ...blindJumps(paths),
    ...unsetCounters(paths, live, language),
    ...returnWarnings(paths),
    ...mistakenAddresses(operations),
  ];
  for (const { at, message } of warnings) {
    const { line, mnemonic, operands } = instructions[at];
    report(line, { at: between(mnemonic, operands.at(-1) ?? mnemonic), message });
  }
}

function unreachable(operations: readonly ReadOperation[], live: Set<number>): FlowWarning[] {
  return [...operations.keys()]
    .filter((at) => !live.has(at) && live.has(at - 1))
    .map((at) => ({
      at,
      message: 'This can never run: the line before it does not lead here, and no jump does.',
    }));
}

function idleLoops(paths: Paths, live: Set<number>, { set, standalone }: Language): FlowWarning[] {
  const { operations } = paths;
  const actsOrEnds = (at: number): boolean => {
    if (at === operations.length || paths.isIndirect(at)) return true;
    const { action, flow, uses } = operations[at].instruction;
    return (action === true && !standalone) || flow === 'halt' || uses === 'input';
  };
  const canActOrEnd = paths.leadingTo(actsOrEnds, undefined, true);
  const canReturn = paths.returning();
  // A program may wait for its handlers to do the work, but a handler has nothing to wait for.
  const mayWait = paths.targetsOf('handler').some((handler) => canActOrEnd.has(handler));
  const suspects = mayWait ? paths.inHandlers() : live;

  const stuck = [...operations.keys()].filter(
    (at) => suspects.has(at) && !canActOrEnd.has(at) && !canReturn.has(at),
  );
  const closing = stuck.findLast(
    (at) => paths.flowOf(at) !== 'call' && paths.stepsFrom(at).some((next) => next <= at),
  );
  const action = standalone ? undefined : set.instructions.find(({ action }) => action);
  const message = action
    ? `This loop has no action and no way out, so the program will only wait. Put in one such as ${action.name}.`
    : 'This loop has no way out, so the program will never end. Leave it with a CMP and a jump, or end with HALT.';
  return closing === undefined ? [] : [{ at: closing, message }];
}

function blindJumps(paths: Paths): FlowWarning[] {
  const { operations } = paths;
  if (!operations.some(({ instruction }) => instruction.flow === 'branch')) return [];
  return [...paths.before((at) => operations.at(at)?.instruction.op === Op.CMP)]
    .filter((at) => paths.flowOf(at) === 'branch')
    .map((at) => ({
      at,
      message: `${operations[at].instruction.name} goes by the last CMP, but can run before any. Put a CMP before it.`,
    }));
}

function unsetCounters(paths: Paths, live: Set<number>, { givenRegisters = [] }: Language): FlowWarning[] {
  const { operations } = paths;
  const sets = (operation: ReadOperation, register: number): boolean =>
    (operation.instruction.setsAcc === true && register === ACC) ||
    (operation.instruction.flow !== 'count' && writes(operation, register));

  const counters = [...live].filter((at) => paths.flowOf(at) === 'count');
  const registerOf = (at: number): number => operations[at].operands[0].value;
  return [...new Set(counters.map(registerOf))].flatMap((register) => {
    const { name } = CPU_REGISTERS[register];
    if (givenRegisters.includes(name)) return [];
    const unset = paths.before((at) => sets(operations[at], register));
    const message = `${name} is not set before this on every path. From 0 it loops 65,536 times. Start with SET ${name}, 3 or the like.`;
    return counters
      .filter((at) => registerOf(at) === register && unset.has(at))
      .map((at) => ({ at, message }));
  });
}

function mistakenAddresses(operations: readonly ReadOperation[]): FlowWarning[] {
  return operations.flatMap(({ instruction, operands }, at) => {
    const address = operands.find((_, i) => instruction.operands[i] === 'address');
    if (address?.label?.kind === 'code') {
      const message = `${quote(address.label.token.text)} marks code, which is not in memory. For a variable, put .word 0 after the label.`;
      return { at, message };
    }
    if (address && address.base === undefined && (address.value < 0 || address.value >= MEMORY_WORDS)) {
      const message = `The address ${address.value} is outside memory, which goes from 0 to ${MEMORY_WORDS - 1}, so this stops with ERR: ADDR.`;
      return { at, message };
    }
    const printed = instruction.name === 'OUTC' && instruction.extended ? operands[0].label : undefined;
    if (printed?.kind !== 'data') return [];
    const message = `This prints the address of ${quote(printed.token.text)}, not what is there. LOAD each character into a register, and OUTC that.`;
    return { at, message };
  });
}
