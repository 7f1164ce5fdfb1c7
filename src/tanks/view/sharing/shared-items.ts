import type { Ruleset } from '../../../engine/index.ts';
import { download } from '../../../ui/index.ts';
import { fileOf, type SharedItem, SharingError } from '../../sharing/index.ts';

export type ValueOrProblem<T> =
  { readonly value: T; readonly problem?: undefined } | { readonly problem: string };

/** Returns a `SharingError` as a message to show. Any other error is a bug, and is rethrown. */
export function attempt<T>(work: () => T): ValueOrProblem<T> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof SharingError) return { problem: error.message };
    throw error;
  }
}

export function titleOf(item: SharedItem): string {
  if (item.kind === 'program') return item.name || 'untitled';
  if (item.kind === 'arena') return item.arena.name;
  if (item.kind === 'melee') {
    const { teams, arena } = item.melee;
    const count = new Set(teams).size;
    return `${teams.length} tanks${count < teams.length ? ` in ${count} teams` : ''}, on ${arena.name}`;
  }
  const { names, arena } = item.duel;
  return `${names.blue} v ${names.red}, on ${arena.name}`;
}

export function downloadItem(ruleset: Ruleset, item: SharedItem): void {
  const { name, text } = fileOf(ruleset, item);
  download(name, text);
}
