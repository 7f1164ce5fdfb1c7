import { translateProgramFile } from '../../compiler/index.ts';
import {
  type Assembly,
  type Bytecode,
  type Diagnostic,
  type Language,
  type ProgramText,
  refusal,
} from '../../vm/index.ts';
import type { NamedSubmission, Submission } from './intake/names.ts';
import { nameOf } from './intake/paths.ts';
import type { Roster } from './intake/roster.ts';

/** A class may hand in 50 MiB of essays, and nobody reads an error for every line of them. */
export const MOST_ERRORS = 50;

export interface Assembled extends Assembly, ProgramText {}

/** A student's file, named and assembled. */
export interface Entry extends NamedSubmission, Assembled {}

/** An entry that can play. */
export interface Entrant extends Entry {
  readonly bytecode: Bytecode;
}

export function assembleSubmission({ path, bytes, problem }: Submission, language: Language): Assembled {
  if (problem) return { source: '', lines: [], symbols: [], diagnostics: [refusal(problem)] };
  return translateProgramFile(nameOf(path), bytes, { ...language, mostErrors: MOST_ERRORS });
}

/** In the order of their names. */
export function entriesOf({ submissions }: Roster, language: Language): Entry[] {
  return submissions.map((named) => ({
    ...named,
    ...assembleSubmission(named.submission, language),
  }));
}

export function canPlay(entry: Entry): entry is Entrant {
  return entry.bytecode !== undefined;
}

/** It may play, but is more likely a file that was never saved. */
export function isBlank(entry: Entry): boolean {
  return canPlay(entry) && entry.lines.length === 0;
}

export function errorsOf({ diagnostics }: Assembly): Diagnostic[] {
  return diagnostics.filter(({ severity }) => severity === 'error');
}

/** An error, after its line unless it is about the whole file. */
export function describeError({ line, message, to }: Diagnostic): string {
  return to > 0 ? `Line ${line}: ${message}` : message;
}

/** A rejected entry's first error, and how many follow. */
export function whyRejected(entry: Assembly): string {
  const [first, ...rest] = errorsOf(entry);
  const more =
    rest.length === 1 ? '1 more error' : `${rest.length < MOST_ERRORS ? rest.length : 'many'} more errors`;
  return rest.length > 0 ? `${describeError(first)} (And ${more}.)` : describeError(first);
}
