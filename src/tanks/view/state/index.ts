// Assembly Tanks' part in exporting and importing everything.
import {
  ARENA,
  ARENA_DRAFT,
  type Check,
  CLASS,
  isOf,
  MELEE_MATCH,
  MELEE_OPTIONS,
  TANK_MATCH,
  TANK_OPTIONS,
  unpack,
} from '../../../storage/index.ts';
import { toArena } from '../../index.ts';
import { reviveMatchOptions, reviveOptions } from './match-options.ts';
import { reviveMeleeOptions, unpackMelee } from './melee-kind.ts';

/** A match's programs are not assembled, since they may use a mod's instructions. */
export const checkTanksValue: Check = (key, contents) => {
  const stored = contents.get(key);
  if (isOf(ARENA, key)) toArena(unpack(ARENA, stored).arena);
  if (isOf(ARENA_DRAFT, key)) toArena(unpack(ARENA_DRAFT, stored).arena);
  if (isOf(CLASS, key)) unpack(CLASS, stored).arenas.forEach(toArena);
  if (isOf(TANK_OPTIONS, key)) reviveOptions(unpack(TANK_OPTIONS, stored));
  if (isOf(TANK_MATCH, key)) reviveMatchOptions(unpack(TANK_MATCH, stored));
  if (isOf(MELEE_OPTIONS, key)) reviveMeleeOptions(unpack(MELEE_OPTIONS, stored));
  if (isOf(MELEE_MATCH, key)) unpackMelee(unpack(MELEE_MATCH, stored));
};
