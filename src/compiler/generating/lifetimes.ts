import { indexAt, type Line, mentionsIn, type Register, withRegisters } from './code.ts';

/** When a register's value is needed. Line i reads at time 2i, and writes at 2i + 1. */
export interface Lifetime {
  readonly register: Register;
  first: number;
  last: number;
  /** About how many more instructions would run if it were kept in memory. */
  cost: number;
}

/** A loop is guessed to go round this many times. */
const ROUNDS = 8;

/**
 * In order of first mention. An expression jumps only forward, so a temporary lives from its first mention to its last.
 * A variable lives all through its scope, which covers any loop that it is used in, and lets the debugger show it.
 */
export function lifetimesIn(lines: readonly Line[]): Map<Register, Lifetime> {
  const lifetimes = new Map<Register, Lifetime>();
  lines.forEach((line, i) => {
    for (const { register, reads, writes } of mentionsIn(line)) {
      const life = lifetimes.get(register) ?? lifetimeOf(register, lines);
      life.first = Math.min(life.first, 2 * i + (reads ? 0 : 1));
      life.last = Math.max(life.last, 2 * i + (writes ? 1 : 0));
      // A LOAD can take the place of a copy at no cost.
      const extra = line.mnemonic === 'SET' && reads ? 0 : Number(reads) + Number(writes);
      life.cost += extra * ROUNDS ** Math.min(line.loops, 4);
      lifetimes.set(register, life);
    }
  });
  return lifetimes;
}

export function lifetimeOf(register: Register, lines: readonly Line[]): Lifetime {
  const { scope } = register;
  if (!scope) return { register, first: Infinity, last: -1, cost: 0 };
  return { register, first: 2 * indexAt(lines, scope.from), last: 2 * indexAt(lines, scope.to) - 1, cost: 0 };
}

/** Where a temporary is only worked out to be copied to another register, works it out in that one. */
export function withoutCopies(original: readonly Line[]): Line[] {
  const lines = [...original];
  const lifetimes = lifetimesIn(lines);
  for (let end = lines.length - 1; end >= 0; end--) {
    const [target, source] = lines[end].operands;
    if (lines[end].mnemonic !== 'SET' || target.kind !== 'register' || source.kind !== 'register') continue;
    const life = lifetimes.get(source);
    if (target.name || source.scope || life?.last !== 2 * end) continue;

    // The target's old value must not be needed once the work has begun.
    const start = life.first >> 1;
    const clashes = (line: Line, i: number): boolean =>
      mentionsIn(line).some(({ register, writes }) => register === target && (i > 0 || writes));
    if (lines.slice(start, end).some(clashes)) continue;
    for (let i = start; i <= end; i++)
      lines[i] = withRegisters(lines[i], (each) => (each === source ? target : each));
  }
  return lines.filter(({ mnemonic, operands }) => mnemonic !== 'SET' || operands[0] !== operands[1]);
}
