import type { Instruction } from '../machine/instruction.ts';
import type { InstructionSet } from '../machine/instruction-set.ts';
import { STORED_REGISTERS } from '../machine/registers.ts';

/** What a program is written in. */
export type Syntax = 'asm' | 'c';

export interface Language {
  readonly set: InstructionSet;
  /** Assembly by default. The assembler itself reads nothing else. */
  readonly syntax?: Syntax;
  /** The program runs by itself, with no arena. */
  readonly standalone?: boolean;
  /** Allow only the core: its instructions, and nothing of the full machine. */
  readonly core?: boolean;
  /** The registers that are given a value before the program starts. Only the warnings need them. */
  readonly givenRegisters?: readonly string[];
  /** Give up after this many errors, where a file may well be no program at all. By default, all are reported. */
  readonly mostErrors?: number;
}

/** The message for a part of the full machine, where only the core is allowed. */
export function outsideCore(what: string): string {
  return `${what} is not part of the core, and only the core is allowed here.`;
}

function withoutArena(name: string): string {
  return `${name} needs an arena, and this program runs without one.`;
}

/** Why a program may not use an instruction, if it may not. */
export function instructionRefusal(
  instruction: Pick<Instruction, 'name' | 'core' | 'action' | 'run' | 'needsArena'>,
  { core, standalone }: Language,
  name: string = instruction.name,
): string | undefined {
  if (core && !instruction.core) return `${name} is not a core instruction, and only those are allowed here.`;
  const needsArena = instruction.needsArena || (instruction.action && instruction.run);
  return standalone && needsArena ? withoutArena(name) : undefined;
}

/** Why a program may not use the register with this number, if it may not. */
export function registerRefusal(register: number, { set, core, standalone }: Language): string | undefined {
  const { name, extended } = set.registers[register];
  if (core && extended) return outsideCore(`The register ${name}`);
  return standalone && register >= STORED_REGISTERS ? withoutArena(name) : undefined;
}

/** An instruction's example, with a number in place of anything that belongs to an arena where there is none. */
export function exampleOf({ example }: Pick<Instruction, 'example'>, { set, standalone }: Language): string {
  const isOfArena = (word: string): boolean =>
    (set.findRegister(word) ?? 0) >= STORED_REGISTERS || !!set.findValue(word);
  return standalone ? example.replace(/(?<=, )\w+/, (word) => (isOfArena(word) ? '1' : word)) : example;
}
