import type { Language } from '../../vm/index.ts';

/** Help, by the name of an instruction, a register or a named value, to show in place of the arena's. */
export type Meanings = Readonly<Partial<Record<string, string>>>;

/** The language as one kind of machine understands it. */
export interface Dialect extends Language {
  readonly meanings?: Meanings;
}

export function meaningOf({ name, summary }: { name: string; summary: string }, meanings?: Meanings): string {
  return meanings?.[name] ?? summary;
}
