import type { Ruleset } from '../../../engine/index.ts';
import { download } from '../../../ui/index.ts';
import { fileOf, type Parcel, SharingError } from '../../sharing/index.ts';

export type Attempt<T> = { readonly value: T; readonly problem?: undefined } | { readonly problem: string };

/** Turns a refusal into words to show. Any other error is a bug, and goes on up. */
export function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof SharingError) return { problem: error.message };
    throw error;
  }
}

export function titleOf(parcel: Parcel): string {
  if (parcel.kind === 'program') return parcel.name || 'untitled';
  if (parcel.kind === 'arena') return parcel.arena.name;
  const { names, arena } = parcel.duel;
  return `${names.blue} v ${names.red}, on ${arena.name}`;
}

export function downloadParcel(ruleset: Ruleset, parcel: Parcel): void {
  const { name, text } = fileOf(ruleset, parcel);
  download(name, text);
}
