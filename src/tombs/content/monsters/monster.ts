// Shorthand for describing monsters. HP, armour and damage are given against the standard of a level.
import { clamp, type Element, type Family, type Roll } from '../../rules/definitions/basics.ts';
import type { Attack, MonsterKind } from '../../rules/definitions/monsters.ts';
import type { Effect } from '../../rules/definitions/powers.ts';
import { standardAt } from '../../rules/definitions/standard-monster.ts';
import { boon, damage, heal } from '../effects.ts';
import { combine, ignores, immune, looks, type MonsterPart, type Picture, weakTo } from './parts.ts';
import type { MonsterWithTraits } from './traits.ts';

interface Sketch {
  readonly is: readonly [family: Family, vague: string, ...Picture];
  readonly description: string;
  /** `hp` is a multiple of the standard, and `armour` is added to it. */
  readonly build: readonly [weight: number, hp: number, armour: number, agility: number];
  readonly does: readonly MonsterPart[];
}

/** What a hit does besides its damage. */
type Rider = Effect | Pick<Attack, 'elements' | 'leeches'>;

/** Every `share` is of the level's standard damage. */
interface Shorthand {
  /** Monsters by their titles, which give them their names. */
  readonly cast: (sketches: Readonly<Record<string, Sketch>>) => MonsterKind[];
  readonly hit: (verb: string, share: number, ...riders: Rider[]) => MonsterPart;
  readonly laced: (element: Element, share: number) => Rider;
  readonly hurt: (share: number, element?: Element) => Effect;
  readonly mend: (share: number) => Effect;
  readonly might: (share: number) => Effect;
  /** The loss of HP each round, which never kills. */
  readonly bleed: (share: number) => Effect;
  readonly regrows: (share: number) => MonsterPart;
  readonly armoured: (offset: number) => MonsterPart;
}

export const LEECHES: Rider = { leeches: true };

/** The most weight in one group. */
const PACK_WEIGHT = 5;

const BLOODLESS = [immune('asleep', 'afraid', 'poisoned'), ignores('poison')];
const BIRTHRIGHTS: Readonly<Partial<Record<Family, readonly MonsterPart[]>>> = {
  growth: [immune('asleep', 'afraid')],
  undead: [...BLOODLESS, weakTo('holy')],
  construct: BLOODLESS,
  demon: [weakTo('holy')],
};

/** Dice whose mean is within half a point of this one. Past the smallest, a good part of it is fixed. */
export function diceFor(mean: number): Roll {
  if (mean < 1.25) return '1';
  if (mean < 3.25) return `1d${Math.round(2 * mean - 1)}`;
  const sides = mean < 10 ? 4 : mean < 30 ? 6 : 10;
  const each = (sides + 1) / 2;
  const count = clamp(Math.round((0.6 * mean) / each), 1, 8);
  const plus = Math.round(mean - count * each);
  return plus > 0 ? `${count}d${sides}+${plus}` : `${count}d${sides}`;
}

/** "wolf|wolves" gives both forms, and "rat" takes an s. */
function forms(noun: string): [string, string] {
  const [one, several = `${one}s`] = noun.split('|');
  return [one, several];
}

function monster(level: number, noun: string, { is, description, build, does }: Sketch): MonsterWithTraits {
  const [family, vague, ...picture] = is;
  const [weight, hp, armour, agility] = build;
  const standard = standardAt(level);
  const title = forms(noun);
  const parts = combine([...(BIRTHRIGHTS[family] ?? []), ...does]);
  return {
    name: title[0].toLowerCase().replaceAll("'", '').replaceAll(' ', '-'),
    title,
    vague: forms(vague),
    description: description,
    ...looks(...picture),
    family,
    level,
    weight,
    depths: parts.boss ? [0, 0] : [level, level],
    pack: clamp(Math.floor(PACK_WEIGHT / weight), 1, 9),
    hp: diceFor(hp * standard.hp),
    armour: standard.armour + armour,
    agility,
    attacks: [],
    ...parts,
  };
}

export function atLevel(level: number): Shorthand {
  const standard = standardAt(level);
  const dice = (share: number): Roll => diceFor(share * standard.damage);
  const points = (share: number): number => Math.max(1, Math.round(share * standard.damage));
  return {
    cast: (sketches) => Object.entries(sketches).map(([noun, sketch]) => monster(level, noun, sketch)),
    hit(verb, share, ...riders): MonsterPart {
      const effects = riders.filter((rider) => 'type' in rider);
      const others = riders.filter((rider) => !('type' in rider));
      const attack = { verb, roll: dice(share), ...(effects.length > 0 && { effects }) };
      return { attacks: [Object.assign(attack, ...others)] };
    },
    laced: (element, share) => ({ elements: { [element]: points(share) } }),
    hurt: (share, element) => damage(dice(share), element),
    mend: (share) => heal(dice(share)),
    might: (share) => boon('might', points(share)),
    bleed: (share) => boon('vigour', -points(share)),
    regrows: (share) => ({ regenerates: points(share) }),
    armoured: (offset) => ({ armour: standard.armour + offset }),
  };
}
