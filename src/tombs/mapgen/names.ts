import type { Dice } from '../../engine/index.ts';
import { DEPTHS } from '../rules/maps/maps.ts';

/** The key or lever for one locked door. */
export interface Lock {
  readonly kind: 'key' | 'lever';
  readonly opens: string;
  readonly name: string;
}

const words = (text: string): string[] => text.split(' ');

// Each list is long enough for a dungeon whose locks are all of its kind.
const KEYS = words(
  'iron brass bronze copper silver gold bone jade amber ivory pewter obsidian crystal coral onyx garnet leaden glass',
);
const LEVERS = words(
  'rusted oaken chained notched bent greasy stone horned cold tall stubby carved blackened mossy twisted heavy split spiked',
);

/** A gate and a vault for each level. No two in a dungeon have the same name. */
export function nameLocks(dice: Dice): { gate: Lock; vault: Lock }[] {
  const [keys, levers] = [dice.shuffled(KEYS), dice.shuffled(LEVERS)];
  const lock = (opens: string, index: number): Lock =>
    dice.chance(35)
      ? { kind: 'lever', opens, name: `${levers[index]} lever` }
      : { kind: 'key', opens, name: `${keys[index]} key` };
  return Array.from({ length: DEPTHS }, (_, index) => ({
    gate: lock(`gate-${index + 1}`, 2 * index),
    vault: lock(`vault-${index + 1}`, 2 * index + 1),
  }));
}

const FIRST_SYLLABLES = words(
  'Ash Bel Cor Dun Esk Gal Har Ith Kar Lor Mor Nar Os Rav Sel Thal Ul Vor Wyn Yr',
);
const LAST_SYLLABLES = words('adon amar avane dreth eth gard ion ira moth oc orin ren rith und wick');

export function nameDungeon(places: readonly string[], epithets: readonly string[], dice: Dice): string {
  const founder = dice.pick(FIRST_SYLLABLES) + dice.pick(LAST_SYLLABLES);
  return `The ${dice.pick(epithets)} ${dice.pick(places)} of ${founder}`;
}
