import type { Language } from '../../vm/index.ts';

/** Help, by the name of an instruction, a register, a named value or a C function, to show in place of the arena's. */
export type Meanings = Readonly<Partial<Record<string, string>>>;

/** The language as one kind of machine understands it. */
export interface Dialect extends Language {
  readonly meanings?: Meanings;
  /** Offer the full machine, even to a program that does not use it yet. `standalone` implies it. */
  readonly full?: boolean;
}

/** With no arena there are no turns or matches to speak of. */
const WITHOUT_ARENA: Meanings = {
  NOP: 'Do nothing.',
  IN: 'Read the next number of the input. With none left, the program halts.',
};

export function meaningsIn({ meanings, standalone }: Dialect): Meanings | undefined {
  return standalone ? { ...WITHOUT_ARENA, ...meanings } : meanings;
}

export function meaningOf({ name, summary }: { name: string; summary: string }, meanings?: Meanings): string {
  return meanings?.[name] ?? summary;
}
