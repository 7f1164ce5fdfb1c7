import { bonusOf, clamp, SCHOOLS, type School, SPELL_LEVELS } from '../definitions/basics.ts';
import type { Spell } from '../definitions/powers.ts';
import type { Hero, ReadonlyHero } from '../state/components.ts';
import type { Game, ReadonlyGame } from '../state/game.ts';

const MOST_SLOTS = 9;
const CASTING_STAT = { mage: 'intellect', priest: 'piety' } as const;

/** The slots that a hero's present class gives. */
function studiedSlots({ content }: ReadonlyGame, hero: ReadonlyHero, school: School): number[] {
  const study = content.classes.get(hero.heroClass).studies?.[school];
  return Array.from({ length: SPELL_LEVELS }, (_, index) => {
    const since = study ? hero.level - Math.ceil(study.from + study.pace * index) : -1;
    if (since < 0) return 0;
    const gift = index === 0 ? 1 + clamp(bonusOf(hero.stats[CASTING_STAT[school]]) - 1, 0, 2) : 0;
    return Math.min(MOST_SLOTS, 1 + gift + Math.ceil((since * 2) / 3));
  });
}

/** Spells learnt in an earlier class keep one slot each. */
export function fullSlots(game: ReadonlyGame, hero: ReadonlyHero, school: School): number[] {
  const known = spellsOf(game, hero).filter((spell) => spell.school === school);
  const studies = game.content.classes.get(hero.heroClass).studies?.[school] !== undefined;
  return studiedSlots(game, hero, school).map((slots, index) => {
    const kept = Math.min(MOST_SLOTS, known.filter(({ level }) => level === index + 1).length);
    return studies && slots > 0 ? slots : kept;
  });
}

/** In the order that they were learnt. */
export function spellsOf({ content }: ReadonlyGame, hero: ReadonlyHero): Spell[] {
  return hero.spells.map((name) => content.spells.get(name));
}

export function restoreSlots(game: Game, hero: Hero): void {
  for (const school of SCHOOLS) hero.slots[school] = fullSlots(game, hero, school);
}

/** Learns every spell of the levels that are open, and returns the new ones. */
export function learnSpells(game: Game, hero: Hero): string[] {
  const open = { mage: studiedSlots(game, hero, 'mage'), priest: studiedSlots(game, hero, 'priest') };
  const learnt = game.content.spells.all
    .filter(({ name, school, level }) => open[school][level - 1] > 0 && !hero.spells.includes(name))
    .map(({ name }) => name);
  hero.spells.push(...learnt);
  return learnt;
}

export function slotsLeft(hero: ReadonlyHero, { school, level }: Spell): number {
  return hero.slots[school][level - 1];
}

export function spendSlot(hero: Hero, { school, level }: Spell): void {
  hero.slots[school][level - 1]--;
}

/** Takes one slot of the highest level that has any. Returns whether there was one. */
export function sapSlot({ slots }: Hero): boolean {
  for (let index = SPELL_LEVELS - 1; index >= 0; index--) {
    const school = SCHOOLS.find((each) => slots[each][index] > 0);
    if (!school) continue;
    slots[school][index]--;
    return true;
  }
  return false;
}

/** The spell levels, up to one, in which a hero has spent a slot. */
export function spentLevels(game: Game, hero: Hero, upTo: number): Pick<Spell, 'school' | 'level'>[] {
  return SCHOOLS.flatMap((school) =>
    fullSlots(game, hero, school).flatMap((full, index) =>
      index < upTo && hero.slots[school][index] < full ? { school, level: index + 1 } : [],
    ),
  );
}

/** Gives back one slot of each level up to one. Returns whether any was spent. */
export function refreshSlots(game: Game, hero: Hero, upTo: number): boolean {
  const spent = spentLevels(game, hero, upTo);
  for (const { school, level } of spent) hero.slots[school][level - 1]++;
  return spent.length > 0;
}
