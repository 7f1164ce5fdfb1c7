import type { Game, Hero, Item, Option, Order, Power, Prompt, Status } from '../rules/view.ts';
import {
  canAct,
  featOf,
  featScaleOf,
  fullSlots,
  groupsOf,
  isStuck,
  kindOf,
  monstersIn,
  powerOf,
  questionOf,
  SCHOOLS,
  slotsLeft,
  spellScaleOf,
  spellsOf,
} from '../rules/view.ts';

/** What the screens show of a hero. The pack is left out, since it holds the true names of unidentified things. */
export type HeroSheet = Readonly<Omit<Hero, 'items' | 'entity'>>;

export interface CarriedItem {
  readonly uid: number;
  readonly worn: boolean;
  readonly stuck: boolean;
  /** Missing until it is identified. */
  readonly item?: Item;
  readonly power?: Power;
}

/** A spell with a slot left, a feat, or an item with a power. The rules may still refuse it. */
export interface UsablePower {
  readonly order: Extract<Order, { do: 'cast' | 'use' | 'feat' }>;
  readonly power: Power;
  /** Multiplies its dice. */
  readonly scale: number;
  readonly spellLevel?: number;
  readonly blow?: number;
  readonly isUsedUp?: boolean;
}

export interface Enemy {
  readonly group: number;
  /** Vague, until it is identified. */
  readonly name: string;
  readonly ids: readonly number[];
  readonly awake: number;
  readonly isBoss: boolean;
  readonly isWindingUp: boolean;
  readonly statuses: readonly Status[];
  /** These two are from the bestiary, once it is identified. */
  readonly family?: string;
  readonly learnt: readonly string[];
}

export interface OpenQuestion {
  readonly kind: Prompt['kind'];
  readonly title: string;
  readonly options: readonly Omit<Option, 'run'>[];
}

/** The share of the party's spell slots that is left, with each slot counted by its level. */
export function magicLeftIn(game: Game): number {
  const worth = (slots: readonly number[]): number =>
    slots.reduce((sum, count, i) => sum + count * (i + 1), 0);
  let [left, full] = [1, 1];
  for (const hero of game.members) {
    for (const school of hero.spells.length > 0 ? SCHOOLS : []) {
      left += worth(hero.slots[school]);
      full += worth(fullSlots(game, hero, school));
    }
  }
  return left / full;
}

export function packOf(game: Game, hero: Hero): CarriedItem[] {
  return hero.items.map((belonging) => {
    const item = belonging.known ? game.content.items.get(belonging.item) : undefined;
    const { uid, worn } = belonging;
    return {
      uid,
      worn,
      stuck: isStuck(game, belonging),
      item,
      power: item && powerOf(game, item),
    };
  });
}

export function usablePowersOf(game: Game, hero: Hero): UsablePower[] {
  const scale = spellScaleOf(game, hero);
  const feat = hero.spent ? undefined : featOf(game, hero);
  const spells = spellsOf(game, hero).filter((spell) => slotsLeft(hero, spell) > 0);
  return [
    ...spells.map(
      (spell): UsablePower => ({
        order: { do: 'cast', spell: spell.name },
        power: spell,
        scale,
        spellLevel: spell.level,
      }),
    ),
    ...(feat
      ? [{ order: { do: 'feat' } as const, power: feat, scale: featScaleOf(hero), blow: feat.blow }]
      : []),
    ...packOf(game, hero).flatMap(({ uid, item, power }): UsablePower | [] =>
      power ? { order: { do: 'use', uid }, power, scale: 1, isUsedUp: !item?.use?.recharges } : [],
    ),
  ];
}

export function enemiesIn(game: Game): Enemy[] {
  return groupsOf(game).map(({ id, monster, known }) => {
    const monsters = monstersIn(game, id);
    const { title, vague, boss, family } = kindOf(game, monsters[0]);
    return {
      ...{ group: id, name: (known ? title : vague)[0], isBoss: boss !== undefined },
      ids: monsters.map((each) => each.id),
      awake: monsters.filter(canAct).length,
      isWindingUp: monsters.some(({ readied }) => readied > 0),
      statuses: monsters.flatMap(({ statuses }) => statuses),
      family: known ? family : undefined,
      learnt: known ? game.bestiary[monster].learnt : [],
    };
  });
}

export function openQuestionIn(game: Game): OpenQuestion | undefined {
  const { scene } = game;
  if (scene.mode !== 'event') return undefined;
  const { title, options } = questionOf(game, scene.prompt);
  return {
    kind: scene.prompt.kind,
    title,
    options: options.map(({ label, hint, refusal }) => ({ label, hint, refusal })),
  };
}
