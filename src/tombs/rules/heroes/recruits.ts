import { type Alignment, bonusOf, STATS, type Stat, type Stats } from '../definitions/basics.ts';
import type { HeroClass } from '../definitions/classes.ts';
import type { Hero, ReadonlyHero } from '../state/components.ts';
import type { Game, ReadonlyGame } from '../state/game.ts';
import { canWear, newBelonging } from './belongings.ts';
import { learnSpells, restoreSlots } from './magic.ts';

export const ROSTER_SIZE = 60;
export const MAX_HERO_NAME = 16;

export interface Recruit {
  readonly name: string;
  readonly race: string;
  readonly heroClass: string;
  readonly alignment: Alignment;
  readonly stats: Stats;
  readonly portrait: number;
}

/** The next recruit's bonus points. One in ten is gifted. */
export function bonusPoints(game: ReadonlyGame): number {
  const dice = game.fixedDice('bonus', game.progress.recruits);
  return dice.between(9, 13) + (dice.chance(10) ? 10 : 0);
}

/** Why these stats and this alignment cannot enter a class, if they cannot. */
export function barredFrom(
  heroClass: HeroClass,
  { stats, alignment }: Pick<Recruit, 'stats' | 'alignment'>,
): string | undefined {
  if (!heroClass.alignments.includes(alignment))
    return `A ${heroClass.title} must be ${heroClass.alignments.join(' or ')}.`;
  const short = STATS.filter((stat) => stats[stat] < (heroClass.requires[stat] ?? 0));
  const needs = short.map((stat) => `${stat} ${heroClass.requires[stat]}`).join(', ');
  return short.length > 0 ? `A ${heroClass.title} needs ${needs}.` : undefined;
}

/** For the back row, a weapon that cannot reach is swapped for the cheapest that can. */
function kitFor(game: Game, { heroClass }: Recruit, isBehind: boolean): string[] {
  const { content } = game;
  const [reaching] = content.items.all
    .filter(
      (item) => item.soldFrom === 0 && item.range && !item.twoHanded && canWear(game, { heroClass }, item),
    )
    .sort((a, b) => a.price - b.price);
  return content.classes.get(heroClass).kit.map((name) => {
    const { slot, range } = content.items.get(name);
    return isBehind && reaching && slot === 'weapon' && !range ? reaching.name : name;
  });
}

export function enlist(game: Game, recruit: Recruit, isBehind: boolean = false): Hero {
  const { hitDie } = game.content.classes.get(recruit.heroClass);
  const kit = kitFor(game, recruit, isBehind);
  const maxHp = Math.max(4, hitDie + 4 + bonusOf(recruit.stats.vitality));
  const items = kit.map((item) => ({ ...newBelonging(game, item, true), worn: true, issued: true as const }));
  const hero = game.heroes.spawn({ ...recruit, level: 1, hp: maxHp, maxHp, items });
  learnSpells(game, hero);
  restoreSlots(game, hero);
  game.progress.recruits++;
  return hero;
}

const READY_PARTY: readonly [
  race: string,
  heroClass: string,
  alignment: Alignment,
  bonus: Partial<Record<Stat, number>>,
][] = [
  ['dwarf', 'fighter', 'good', { strength: 5, vitality: 4, agility: 3 }],
  ['human', 'fighter', 'neutral', { strength: 6, vitality: 5, agility: 1 }],
  ['dwarf', 'priest', 'good', { piety: 5, vitality: 3, strength: 2, agility: 2 }],
  ['halfling', 'thief', 'neutral', { agility: 5, vitality: 4, strength: 3 }],
  ['gnome', 'priest', 'good', { piety: 5, vitality: 5, agility: 2 }],
  ['elf', 'mage', 'neutral', { intellect: 5, vitality: 5, agility: 2 }],
];

const FIRST_SOUNDS =
  'Al Bran Cor Dag Ed Fen Gil Hal Is Jor Kes Lor Mar Ned Os Per Rho Sig Tor Ul Wyn Yse'.split(' ');
const LAST_SOUNDS = 'a an dis en eth ia ic in is mund na o ra red ric rin ve wen'.split(' ');

export function isNameTaken(game: ReadonlyGame, name: string, except?: ReadonlyHero): boolean {
  return game.heroes.all().some((hero) => hero !== except && hero.name.toLowerCase() === name.toLowerCase());
}

/** A name that nobody on the roster has, with an initial that nobody in the party has. */
export function suggestName(game: ReadonlyGame, attempt: number = 0): string {
  const dice = game.fixedDice('name', game.progress.recruits, attempt);
  const isDistinct = (sound: string): boolean => !game.members.some(({ name }) => name[0] === sound[0]);
  for (;;) {
    const name = dice.pick(FIRST_SOUNDS.filter(isDistinct)) + dice.pick(LAST_SOUNDS);
    if (!isNameTaken(game, name)) return name;
  }
}

/** The recruit who suits a place in a sound party, counted from the front. */
export function readyRecruit(game: ReadonlyGame, place: number): Recruit {
  const [race, heroClass, alignment, bonus] = READY_PARTY[place];
  const stats = { ...game.content.races.get(race).stats };
  for (const stat of STATS) stats[stat] += bonus[stat] ?? 0;
  const name = suggestName(game);
  // Odd portraits are of women.
  const portrait = 2 * game.progress.recruits + Number(/(a|is|ve|wen)$/.test(name));
  return { name, race, heroClass, alignment, stats, portrait };
}
