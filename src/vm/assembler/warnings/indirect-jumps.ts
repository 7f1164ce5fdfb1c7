// Finds the jumps whose target is known only when the program runs, and bounds where they can go.
import { Op } from '../../machine/op.ts';
import { PC, SP } from '../../machine/registers.ts';
import type { Definition } from '../names.ts';
import type { ReadOperation } from '../statements.ts';
import type { Value } from '../values.ts';

export interface IndirectJumps {
  /** Each JMP or CALL through a register, and each RET to an index that the program has put on the stack. */
  readonly at: ReadonlySet<number>;
  /** The indexes that they may lead to. */
  readonly targets: readonly number[];
}

const isCodeLabel = ({ label }: Value): boolean => label?.kind === 'code';

/** `stored` has the labels that stand in the data. */
export function indirectJumpsOf(
  operations: readonly ReadOperation[],
  stored: readonly Definition[],
): IndirectJumps {
  const jumps = operations.flatMap((_, at) => destinationOf(operations, at) ?? []);
  const values = operations.flatMap(({ instruction, operands }) =>
    operands.filter((_, i) => instruction.operands[i] !== 'address'),
  );
  const taken = [...stored, ...values.map(({ label }) => label)].flatMap((label) =>
    label?.kind === 'code' ? (label.value ?? []) : [],
  );

  const isComputed =
    taken.length === 0 ||
    values.some(({ reads, value }) => reads && value === PC) ||
    operations.some((_, at) => doesSumOnLabel(operations, at)) ||
    jumps.some(({ from, value }) => !isLabelOrLoaded(operations, from, value));
  // Any RET may find that a STORE has replaced its return address.
  const canGo = jumps.length > 0 || operations.some(({ instruction }) => instruction.flow === 'return');
  const targets = jumps.length > 0 && isComputed ? [...operations.keys()] : taken;
  return { at: new Set(jumps.map(({ at }) => at)), targets: canGo ? targets : [] };
}

/** For an indirect jump: the operand that says where it goes, and the instruction that has that operand. */
function destinationOf(
  operations: readonly ReadOperation[],
  at: number,
): { at: number; from: number; value: Value } | undefined {
  const { instruction, operands } = operations[at];
  if (instruction.indirect && operands[0].reads) return { at, from: at, value: operands[0] };
  if (instruction.op !== Op.RET) return undefined;
  for (let from = at - 1; from >= 0 && !operations[from].instruction.flow; from--) {
    const {
      instruction: earlier,
      operands: [first, second],
    } = operations[from];
    if (earlier.op === Op.STORE && first.base === SP && first.value === 0) return { at, from, value: second };
    // A PUSH further up is more likely one that has lost its POP.
    if (earlier.op === Op.PUSH && (from === at - 1 || isCodeLabel(first))) return { at, from, value: first };
    if (earlier.uses === 'stack' || writes(operations[from], SP)) break;
  }
  return undefined;
}

export function writes({ instruction, operands }: ReadOperation, register: number): boolean {
  return operands.some(({ value }, i) => instruction.operands[i] === 'writable' && value === register);
}

/** The last instruction to write a register in the straight run of code above `at`. */
function lastWrite(operations: readonly ReadOperation[], at: number, register: number): number | undefined {
  for (let from = at - 1; from >= 0; from--) {
    const { flow } = operations[from].instruction;
    if (writes(operations[from], register)) return from;
    if (flow && flow !== 'branch') break;
  }
  return undefined;
}

/** As opposed to a plain number, or the result of a sum. */
function isLabelOrLoaded(operations: readonly ReadOperation[], at: number, operand: Value): boolean {
  let [from, value]: [number | undefined, Value] = [at, operand];
  while (value.reads) {
    from = lastWrite(operations, from, value.value);
    if (from === undefined) return true;
    const { instruction, operands } = operations[from];
    if (instruction.op !== Op.SET) return instruction.op === Op.LOAD || instruction.op === Op.POP;
    value = operands[1];
  }
  return isCodeLabel(value);
}

function doesSumOnLabel(operations: readonly ReadOperation[], at: number): boolean {
  const { instruction, operands } = operations[at];
  if (instruction.op !== Op.ADD && instruction.op !== Op.SUB) return false;
  const from = lastWrite(operations, at, operands[0].value);
  const start = from === undefined ? undefined : operations[from];
  return isCodeLabel(operands[1]) || (start?.instruction.op === Op.SET && isCodeLabel(start.operands[1]));
}
