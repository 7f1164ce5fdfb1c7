// Finds the instructions that bear on what a program does, as a compiler does to remove dead code.
import { ACC, CMP, type Operation } from '../../vm/index.ts';
import { type ControlFlow, reachedFrom } from './control-flow.ts';

/** They have a case in the CPU's loop, as arithmetic does, but do not read the register that they write. */
const OVERWRITING = ['SET', 'LOAD', 'POP'];
/** The operand with which each leaves its register as it was. */
const NEUTRAL: Readonly<Record<string, number>> = {
  ...{ ADD: 0, SUB: 0, OR: 0, XOR: 0, SHL: 0, SHR: 0, SAR: 0 },
  ...{ MUL: 1, DIV: 1, AND: -1 },
};

/** Whether it does something that can be seen outside the CPU. Waiting does not count. */
function hasEffect(operation: Operation): boolean {
  const { run, action, uses } = operation.instruction;
  return run !== undefined && (action === true || uses !== undefined || namedToWrite(operation).length === 0);
}

function isBranch({ instruction: { flow } }: Operation): boolean {
  return flow === 'branch' || flow === 'count';
}

function namedToWrite({ instruction, operands }: Operation): number[] {
  return operands.flatMap(({ value }, place) => (instruction.operands[place] === 'writable' ? value : []));
}

function registersWritten(operation: Operation): number[] {
  const { instruction, operands } = operation;
  if (instruction.name === 'CMP') return [CMP];
  if (instruction.name in NEUTRAL && !operands[1].reads && operands[1].value === NEUTRAL[instruction.name])
    return [];
  return [...namedToWrite(operation), ...(instruction.setsAcc ? [ACC] : [])];
}

export function registersRead(operation: Operation): number[] {
  const { instruction, operands } = operation;
  const updates = instruction.op !== undefined && !OVERWRITING.includes(instruction.name);
  return [
    ...operands.flatMap(({ value, reads, base }) => (reads ? value : (base ?? []))),
    ...(updates ? namedToWrite(operation) : []),
    ...(instruction.flow === 'branch' ? [CMP] : []),
  ];
}

/** The addresses of the effects, the branches that choose between them, and whatever works out their values. */
export function liveAddresses(
  operations: readonly Operation[],
  { successors, reachable }: ControlFlow,
): ReadonlySet<number> {
  const predecessors = operations.map((): number[] => []);
  for (const at of reachable) for (const next of successors[at]) predecessors[next].push(at);
  const written = operations.map(registersWritten);
  const live = new Set<number>();
  /** By register, the addresses after which its value is known to be needed. */
  const needed: Set<number>[] = [];

  function keep(address: number): void {
    const waiting = [address];
    for (const at of waiting) {
      if (live.has(at)) continue;
      live.add(at);
      for (const register of registersRead(operations[at])) {
        needed[register] ??= new Set();
        const earlier = [...predecessors[at]];
        for (const before of earlier) {
          if (needed[register].has(before)) continue;
          needed[register].add(before);
          if (written[before].includes(register)) waiting.push(before);
          else earlier.push(...predecessors[before]);
        }
      }
    }
  }

  const isLive = (at: number): boolean => live.has(at);
  function isChoice(at: number): boolean {
    const [one, other] = successors[at].map((next) =>
      reachedFrom([next], successors, isLive).filter(isLive).sort().join(),
    );
    return one !== other;
  }

  // Values are not followed through memory, so whatever is put there is taken to matter.
  const stores = ({ instruction: { name } }: Operation): boolean => name === 'STORE' || name === 'PUSH';
  for (const at of reachable) if (hasEffect(operations[at]) || stores(operations[at])) keep(at);
  const branches = reachable.filter((at) => isBranch(operations[at])).reverse();
  for (let size = -1; size !== live.size; ) {
    size = live.size;
    for (const at of branches) if (!live.has(at) && isChoice(at)) keep(at);
  }
  return live;
}
