import { PluginError, type Ruleset } from '../../engine/index.ts';
import { ACTIONS } from './actions.ts';
import { FLOW } from './flow.ts';
import { INSTRUCTIONS, type Instruction } from './instruction.ts';
import { MATH } from './math.ts';

export const BUILT_IN_INSTRUCTIONS: readonly Instruction[] = [...ACTIONS, ...FLOW, ...MATH];

/** The table that the assembler, the editor and the CPU all work from. An opcode is a place in it. */
export class InstructionSet {
  private static readonly byRuleset = new WeakMap<Ruleset, InstructionSet>();
  private readonly byName = new Map<string, Instruction>();

  constructor(readonly instructions: readonly Instruction[]) {
    for (const instruction of instructions) {
      for (const name of [instruction.name, ...(instruction.aliases ?? [])]) {
        if (this.byName.has(name)) throw new PluginError(`Two instructions are both written ${name}.`);
        this.byName.set(name, instruction);
      }
    }
  }

  /** The built-in instructions and those of the ruleset's mods. */
  static of(ruleset: Ruleset): InstructionSet {
    const set = InstructionSet.byRuleset.get(ruleset) ?? new InstructionSet(ruleset.content(INSTRUCTIONS));
    InstructionSet.byRuleset.set(ruleset, set);
    return set;
  }

  /** Looks up a mnemonic or an alias, in capitals. */
  find(name: string): Instruction | undefined {
    return this.byName.get(name);
  }

  /** Every mnemonic and alias. */
  names(): string[] {
    return [...this.byName.keys()];
  }

  opcodeOf(instruction: Instruction): number {
    return this.instructions.indexOf(instruction);
  }
}

const OPERAND_LETTERS = { writable: 'r', register: 'reg', value: 'v', label: 'label' } as const;

/** How an instruction is written, as in `SET r, v`. */
export function syntaxOf({ name, operands }: Pick<Instruction, 'name' | 'operands'>): string {
  return `${name} ${operands.map((kind) => OPERAND_LETTERS[kind]).join(', ')}`.trim();
}
