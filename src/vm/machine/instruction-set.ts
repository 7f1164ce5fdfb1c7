import type { ContentKind, Ruleset } from '../../engine/index.ts';
import { INSTRUCTIONS, type Instruction } from './instruction.ts';
import { CPU_REGISTERS, type NamedValue, type Register } from './registers.ts';

export const SENSORS: ContentKind<Register> = 'sensors';
export const VALUES: ContentKind<NamedValue> = 'values';
export const EVENTS: ContentKind<InterruptEvent> = 'interrupts';

/** What a host can interrupt a program for. */
export interface InterruptEvent {
  readonly name: string;
  readonly summary: string;
}

/** The tables that the assembler, the editor and the CPU all work from. */
export class InstructionSet {
  private static readonly byRuleset = new WeakMap<Ruleset, InstructionSet>();
  /** By opcode. */
  readonly instructions: readonly Instruction[];
  /** By number: the CPU's own, and then the host's sensors. */
  readonly registers: readonly Register[];
  readonly values: readonly NamedValue[];
  /** By number. Of two that wait, the lower is taken first. */
  readonly events: readonly InterruptEvent[];
  private readonly byName = new Map<string, Instruction>();
  private readonly registersByName: ReadonlyMap<string, number>;

  private constructor(private readonly ruleset: Ruleset) {
    const given = ruleset.content(INSTRUCTIONS);
    // The ruleset lets a mod's name win over a built-in name, and this lets it win over an alias.
    this.instructions = given.map((instruction) => {
      const aliases = instruction.aliases?.filter((alias) => !given.some(({ name }) => name === alias));
      return { ...instruction, aliases };
    });
    this.registers = [...CPU_REGISTERS, ...ruleset.content(SENSORS)];
    this.registersByName = new Map(this.registers.map(({ name }, number) => [name, number]));
    this.values = ruleset.content(VALUES);
    this.events = ruleset.content(EVENTS);
    for (const instruction of this.instructions)
      for (const name of [instruction.name, ...(instruction.aliases ?? [])])
        this.byName.set(name, instruction);
  }

  /** The language of the CPU, its host and the ruleset's mods. */
  static of(ruleset: Ruleset): InstructionSet {
    const set = InstructionSet.byRuleset.get(ruleset) ?? new InstructionSet(ruleset);
    InstructionSet.byRuleset.set(ruleset, set);
    return set;
  }

  /** Looks up a mnemonic or an alias, in capitals. */
  find(name: string): Instruction | undefined {
    return this.byName.get(name);
  }

  /** The number of the register with this name, in capitals. */
  findRegister(name: string): number | undefined {
    return this.registersByName.get(name);
  }

  findValue(name: string): NamedValue | undefined {
    return this.values.find((value) => value.name === name);
  }

  /** The id of the mod that has an instruction of this name, if one does. */
  modOf(name: string): string | undefined {
    return this.ruleset.mods.find(({ content }) =>
      content?.[INSTRUCTIONS]?.some((each) => each.name === name),
    )?.id;
  }

  /** Every mnemonic and alias. */
  names(): string[] {
    return [...this.byName.keys()];
  }

  opcodeOf(instruction: Instruction): number {
    return this.instructions.indexOf(instruction);
  }
}

const OPERAND_LETTERS = {
  writable: 'r',
  register: 'reg',
  value: 'v',
  label: 'label',
  address: '[address]',
  event: 'event',
} as const;

/** How an instruction is written, as in `SET r, v`. */
export function syntaxOf({ name, operands }: Pick<Instruction, 'name' | 'operands'>): string {
  return `${name} ${operands.map((kind) => OPERAND_LETTERS[kind]).join(', ')}`.trim();
}
