import type { Format } from './format.ts';
import * as formats from './formats.ts';
import { type Contents, isOf } from './keys.ts';

interface Kind {
  /** What a player would call the values of these formats. Those with no label are not worth counting. */
  readonly label?: string;
  readonly formats: readonly Format<unknown>[];
}

const KINDS: readonly Kind[] = [
  { label: 'Programs', formats: [formats.PROGRAM] },
  { label: 'Arenas', formats: [formats.ARENA] },
  { label: 'Drafts in editors', formats: [formats.DRAFT, formats.ARENA_DRAFT, formats.MOD_DRAFT] },
  { label: 'Tank matches in progress', formats: [formats.TANK_MATCH, formats.MELEE_MATCH] },
  { label: 'Programs for lessons', formats: [formats.LESSON_WORK] },
  { label: 'Lessons solved', formats: [formats.LESSON_STARS] },
  { label: 'Ladder rungs beaten', formats: [formats.LADDER_POINTS] },
  { label: 'Classes for tournaments', formats: [formats.CLASS] },
  { label: 'Saves of the Tombs', formats: [formats.TOMBS_SAVE] },
  { label: 'Mods', formats: [formats.MOD] },
  {
    label: 'Groups of settings',
    formats: [formats.SETTINGS, formats.TANK_OPTIONS, formats.MELEE_OPTIONS, formats.DEBUGGER],
  },
  { formats: [formats.TOMBS_MAP] },
];

/** Every format that is stored. */
export const FORMATS: readonly Format<unknown>[] = KINDS.flatMap((kind) => kind.formats);

/** A key with no format has been set aside, or was stored by a newer version. */
export function formatOf(key: string): Format<unknown> | undefined {
  return FORMATS.find((format) => isOf(format, key));
}

/** How many values there are of each kind, by its label. */
export function countKinds(contents: Contents): Map<string, number> {
  const found = [...contents.keys()].map(formatOf);
  return new Map(
    KINDS.flatMap(({ label, formats }) =>
      label ? [[label, found.filter((format) => format && formats.includes(format)).length]] : [],
    ),
  );
}
