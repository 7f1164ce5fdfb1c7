// Shorthand for describing monsters.
import type { Roll } from '../../rules/lore/basics.ts';
import type { Ability, Attack, MonsterKind } from '../../rules/lore/monsters.ts';
import type { Effect, Power } from '../../rules/lore/powers.ts';

type Numbers = readonly [level: number, pack: number, hp: Roll, armour: number, agility: number];
type Traits = Partial<
  Pick<
    MonsterKind,
    | 'abilities'
    | 'reach'
    | 'regenerates'
    | 'factors'
    | 'immune'
    | 'family'
    | 'weight'
    | 'friendly'
    | 'boss'
    | 'depths'
  >
>;

/** "wolf|wolves" gives both forms, and "rat" takes an s. */
function forms(noun: string): [string, string] {
  const [one, several = `${one}s`] = noun.split('|');
  return [one, several];
}

/** A monster is named for its title, and wanders at the depth of its level and the next, unless its traits say otherwise. */
export function monster(
  noun: string,
  vague: string,
  [figure, tint, size]: readonly [figure: string, tint: string, size: number],
  [level, pack, hp, armour, agility]: Numbers,
  description: string,
  attacks: readonly Attack[],
  traits: Traits = {},
): MonsterKind {
  const title = forms(noun);
  return {
    name: title[0].toLowerCase().replaceAll("'", '').replaceAll(' ', '-'),
    title,
    vague: forms(vague),
    description,
    look: { figure, tint, size },
    family: 'beast',
    level,
    weight: 1,
    depths: [Math.min(level, 9), Math.min(level + 1, 9)],
    pack,
    hp,
    armour,
    agility,
    attacks,
    ...traits,
  };
}

export const hit = (verb: string, roll: Roll, ...effects: Effect[]): Attack => ({
  verb,
  roll,
  ...(effects.length > 0 && { effects }),
});
export const casts = (spell: string, chance: number): Ability => ({ type: 'spell', spell, chance });
export const unleashes = (verb: string, chance: number, power: Power): Ability => ({
  type: 'power',
  verb,
  chance,
  power,
});
export const calls = (chance: number): Ability => ({ type: 'call', chance });
export const flees = (chance: number): Ability => ({ type: 'flee', chance });

export const UNDEAD = {
  family: 'undead',
  immune: ['asleep', 'afraid', 'poisoned'],
  factors: { poison: 0, holy: 1.5 },
} as const satisfies Traits;
export const MINDLESS = { immune: ['asleep', 'afraid'] } as const satisfies Traits;
