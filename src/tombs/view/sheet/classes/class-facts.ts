// What classes and gear give a hero, in words.

import type { Game, Hero, HeroClass, Stat } from '../../../rules/view.ts';
import {
  ALIGNMENTS,
  ELEMENTS,
  heroFactor,
  heroIsImmune,
  regenerationOf,
  SCHOOLS,
  STATS,
} from '../../../rules/view.ts';
import { STAT_LABELS, signed } from '../../wording.ts';

/** "PIE 11 · good or evil". */
export function requirementsOf({ requires, alignments }: HeroClass): string {
  const stats = STATS.filter((stat) => requires[stat]).map(
    (stat) => `${STAT_LABELS[stat]}\u00a0${requires[stat]}`,
  );
  return [stats.join(', '), alignments.length < ALIGNMENTS.length && alignments.join(' or ')]
    .filter(Boolean)
    .join(' · ');
}

/** A class's passive abilities. */
export function passivesOf(heroClass: HeroClass): string[] {
  const { studies, swingEvery, potency, cunning, ambush, ripostes } = heroClass;
  return [
    ...SCHOOLS.map(
      (school) => studies?.[school] && `Learns ${school} spells from level ${studies[school].from}`,
    ),
    potency && `+${potency}% spell power a level`,
    swingEvery && `Another swing every ${swingEvery} levels`,
    heroClass.cleaves && 'A kill earns another swing',
    heroClass.swift && 'Acts before any monster',
    ripostes && `${ripostes}% to strike back at a miss`,
    heroClass.covers && 'Takes blows for the badly hurt',
    heroClass.beheads && 'A hit may kill outright',
    heroClass.lurks && 'Begins battles hidden',
    ambush && `${ambush}× attack power from hiding`,
    cunning && `+${cunning}% to hide, and to find and disarm traps`,
    heroClass.appraises && 'Identifies items for nothing',
  ].filter((line) => typeof line === 'string');
}

/** The classes that ask something of more than one stat. */
export function eliteClasses({ content }: Game): HeroClass[] {
  return content.classes.all.filter(({ requires }) => Object.keys(requires).length > 1);
}

/** How many points each stat is short of a class. Gear does not count. */
export function shortfallOf({ requires }: HeroClass, { stats }: Pick<Hero, 'stats'>): [Stat, number][] {
  return STATS.map((stat): [Stat, number] => [stat, (requires[stat] ?? 0) - stats[stat]]).filter(
    ([, points]) => points > 0,
  );
}

export function pointsShortOf(heroClass: HeroClass, hero: Pick<Hero, 'stats'>): number {
  return shortfallOf(heroClass, hero).reduce((sum, [, points]) => sum + points, 0);
}

export function protectionsOf(game: Game, hero: Hero): { text: string; isGood: boolean }[] {
  const regeneration = regenerationOf(game, hero);
  return [
    ...ELEMENTS.flatMap((element) => {
      const factor = heroFactor(game, hero, element);
      const verb = factor === 0 ? 'Immune to' : factor < 1 ? 'Resists' : 'Weak to';
      return factor === 1 ? [] : { text: `${verb} ${element}`, isGood: factor < 1 };
    }),
    ...game.content.statuses.all
      .map(({ name }) => name)
      .filter((status) => heroIsImmune(game, hero, status))
      .map((status) => ({
        text: `Never ${status}`,
        isGood: true,
      })),
    ...(regeneration === 0 ? [] : [{ text: `${signed(regeneration)} HP a round`, isGood: regeneration > 0 }]),
  ];
}
