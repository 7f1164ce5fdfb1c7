// Gives the machine's registers to a function's temporaries and variables. Those left over are kept on the stack.
import { type Address, type Line, mentionsIn, type Register, type Slot, SP, withRegisters } from './code.ts';
import { type Lifetime, lifetimeOf, lifetimesIn, withoutCopies } from './lifetimes.ts';
import type { Writer } from './writer.ts';

/** A function may spoil these. */
const FREE = ['R0', 'R1', 'R2', 'R3'];
/** It must put these back, so they outlast a call. */
export const KEPT: readonly string[] = ['R4', 'R5', 'R6', 'R7'];

/** A return puts its result here while the variables are still in scope. */
const NOT_FOR_VARIABLES = ['R0'];
/** A carrier holds a value from the stack for one instruction, so it must have a register. One line needs two at most. */
const LEFT_FOR_CARRIERS = ['R3', 'R7'];

/** In instructions: a parameter must be loaded, and a kept register pushed and popped. */
const LOADING = 1;
const SAVING = 2;

export interface Allocation {
  readonly lines: readonly Line[];
  readonly names: ReadonlyMap<Register, string>;
  readonly slots: ReadonlyMap<Register, Slot>;
}

export function allocate(writer: Writer): Allocation {
  const slots = new Map<Register, Slot>();
  const variables = [...writer.locals.values()].flatMap(({ home }) => (home && 'kind' in home ? home : []));
  // Moving values to the stack adds lines, which need registers of their own, so this goes round until all fit.
  for (;;) {
    const carriers = new Set<Register>();
    const lines = withoutCopies(
      slots.size > 0 ? writer.lines.flatMap((line) => throughStack(line, slots, carriers)) : writer.lines,
    );
    const lifetimes = lifetimesIn(lines);
    for (const register of variables) {
      if (!slots.has(register) && !lifetimes.has(register))
        lifetimes.set(register, lifetimeOf(register, lines));
    }
    // Temporaries choose first, then carriers, and then variables, the most used first.
    const rank = ({ register, cost }: Lifetime): number =>
      register.variable ? 1 / (1 + cost) : carriers.has(register) ? -1 : -2;
    const ranked = [...lifetimes.values()].sort((a, b) => rank(a) - rank(b));
    const names = choose(ranked, lines, carriers);
    if (names.size === ranked.length) return { lines, names, slots };
    for (const { register } of ranked) {
      if (!names.has(register)) slots.set(register, register.slot ?? writer.reserve(register.variable));
    }
  }
}

/** Each in turn takes the first register that nothing else has for any of its lifetime. */
function choose(
  ranked: readonly Lifetime[],
  lines: readonly Line[],
  carriers: ReadonlySet<Register>,
): Map<Register, string> {
  const names = new Map<Register, string>();
  const busy = Object.fromEntries([...FREE, ...KEPT].map((name) => [name, new Uint8Array(2 * lines.length)]));
  const callsBefore = [0];
  for (let i = 0; i < lines.length; i++)
    callsBefore.push(callsBefore[i] + Number(lines[i].mnemonic === 'CALL'));

  for (const { register, first, last, cost } of ranked) {
    const outlastsCall = callsBefore[(last + 1) >> 1] > callsBefore[(first + 1) >> 1];
    const free = outlastsCall ? [] : FREE;
    const barred = register.variable ? NOT_FOR_VARIABLES : carriers.has(register) ? [] : LEFT_FOR_CARRIERS;
    const gain = register.slot ? cost - LOADING : Infinity;
    const candidates = [...(gain > 0 ? free : []), ...(gain > SAVING ? KEPT : [])];
    const isIdle = (name: string): boolean => !busy[name].subarray(first, last + 1).includes(1);
    const name = candidates.find((each) => !barred.includes(each) && isIdle(each));
    if (!name) continue;
    busy[name].fill(1, first, last + 1);
    names.set(register, name);
  }
  return names;
}

/** The line, with each value that lives on the stack loaded into a carrier before it and stored after it. */
function throughStack(line: Line, slots: ReadonlyMap<Register, Slot>, carriers: Set<Register>): Line[] {
  const mentions = mentionsIn(line).filter(({ register }) => slots.has(register));
  if (mentions.length === 0) return [line];
  const addressOf = (register: Register, offset = line.pushed): Address => ({
    kind: 'address',
    register: SP,
    slot: slots.get(register),
    offset,
  });
  const [target, source] = line.operands;
  if (line.mnemonic === 'SET' && mentions.length === 1) {
    const [{ register, writes }] = mentions;
    const operands = writes ? [addressOf(register), source] : [target, addressOf(register)];
    return [{ ...line, mnemonic: writes ? 'STORE' : 'LOAD', operands }];
  }

  const [before, after]: Line[][] = [[], []];
  const carrierOf = new Map<Register, Register>();
  const pushedAfter = line.pushed - Number(line.mnemonic === 'POP');
  for (const { register, reads, writes } of mentions) {
    const carrier = carrierOf.get(register) ?? { kind: 'register' };
    carrierOf.set(register, carrier);
    carriers.add(carrier);
    if (reads) before.push({ ...line, mnemonic: 'LOAD', operands: [carrier, addressOf(register)] });
    if (writes)
      after.push({ ...line, mnemonic: 'STORE', operands: [addressOf(register, pushedAfter), carrier] });
  }
  return [...before, withRegisters(line, (register) => carrierOf.get(register) ?? register), ...after];
}
