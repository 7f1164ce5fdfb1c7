import type { School } from '../../rules/definitions/basics.ts';
import type { Power, Spell } from '../../rules/definitions/powers.ts';

type Entry = readonly [level: number, classic: string, english: string, power: Power, description: string];

export function spellsOf(school: School, entries: readonly Entry[]): Spell[] {
  return entries.map(([level, classic, english, power, description]) => ({
    name: classic.toLowerCase(),
    classic,
    english,
    school,
    level,
    description,
    ...power,
  }));
}
