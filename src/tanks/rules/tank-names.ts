import { titleOf } from '../../engine/index.ts';
import { COLOURS } from './arena.ts';

/** By number. It is not in `arena.ts`, whose constants are inlined only while it imports no value. */
export const TANK_NAMES: readonly string[] = COLOURS.map(titleOf);

export function teamLetter(team: number): string {
  return String.fromCharCode(65 + team);
}

/** Where every tank is on its own, no team is named. */
export function hasTeams(tanks: readonly { readonly team: number }[]): boolean {
  return new Set(tanks.map(({ team }) => team)).size < tanks.length;
}
