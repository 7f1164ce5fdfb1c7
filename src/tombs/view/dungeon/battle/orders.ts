// The menus from which a hero's order is chosen.

import type { Game, Group, Hero, Order, PowerOrder, Spell } from '../../../rules/view.ts';
import {
  featOf,
  groupsOf,
  monstersIn,
  oddsToHide,
  oddsToHit,
  powerBehind,
  powerOf,
  slotsLeft,
  spellsOf,
  suits,
  weakestOf,
} from '../../../rules/view.ts';
import { describeFeat, describePower } from '../../sheet/describe-power.ts';
import { ailmentsOf } from '../../widgets/hero-card.tsx';
import { itemName, spellName } from '../../wording.ts';
import type { MenuEntry } from '../menu.tsx';
import type { PartyControls } from '../party-controls.ts';
import { factsAgainst } from './monster-reports.ts';
import type { Choosing } from './order-picker.ts';
import { ofKind } from './spell-kinds.ts';

function groupName(game: Game, { id, monster, known }: Group): string {
  const { title, vague, boss } = game.content.monsters.get(monster);
  const { length } = monstersIn(game, id);
  if (boss) return (known ? title : vague)[0];
  return `${length} ${(known ? title : vague)[length === 1 ? 0 : 1]}`;
}

export function orderText(game: Game, hero: Hero, order: Order | null = hero.order): string | undefined {
  if (order?.do === 'cast') return spellName(game, order.spell);
  if (order?.do === 'feat') return featOf(game, hero)?.title;
  if (order?.do !== 'use')
    return order ? { attack: 'Attack', defend: 'Defend', hide: 'Hide' }[order.do] : undefined;
  const belonging = hero.items.find(({ uid }) => uid === order.uid);
  return belonging && itemName(game, belonging);
}

/** With its target, where that was a choice. */
export function aimedOrderText(game: Game, hero: Hero): string | undefined {
  const { order } = hero;
  if (!order || !('target' in order)) return orderText(game, hero);
  const groups = groupsOf(game);
  const group = groups.length > 1 ? groups.find(({ id }) => id === order.target) : undefined;
  const target =
    order.do !== 'attack' && powerBehind(game, hero, order)?.target === 'ally'
      ? game.members.find(({ id }) => id === order.target)?.name
      : group && groupName(game, group);
  return [orderText(game, hero), target].filter(Boolean).join(': ');
}

/** The highest first, and those with no slot left last. */
export function battleSpellsOf(game: Game, hero: Hero): Spell[] {
  const spent = (spell: Spell): number => Number(slotsLeft(hero, spell) === 0);
  return spellsOf(game, hero)
    .filter((spell) => suits(spell, 'battle'))
    .toSorted((a, b) => spent(a) - spent(b) || b.level - a.level);
}

export function ordersMenu({ session, picker }: PartyControls, hero: Hero): MenuEntry[] {
  const { game } = session;
  const { choosing } = picker;
  const choose = (next: Choosing): void => picker.select(hero, next);

  function complete(order: Order, label: string, hint?: string): MenuEntry {
    const refusal = session.refusal({ type: 'order', hero: hero.id, order });
    return { label, hint, refusal, run: () => picker.give(hero, order) };
  }

  function targets(order: Order): MenuEntry[] | undefined {
    const power = order.do === 'attack' ? undefined : powerBehind(game, hero, order as PowerOrder);
    const reach = order.do === 'attack' ? 'foe' : power?.target;
    const aimed = (target: number): Order => ({ ...order, target }) as Order;
    if (reach === 'ally')
      return game.members.map((ally) =>
        complete(aimed(ally.id), ally.name, `${ally.hp}/${ally.maxHp} HP ${ailmentsOf(ally)}`),
      );
    if (reach !== 'foe' && reach !== 'group') return undefined;
    return groupsOf(game).map((group) => {
      const odds = power
        ? factsAgainst(game, group, power)
        : `${oddsToHit(game, hero, weakestOf(game, group.id))}% to hit`;
      return complete(aimed(group.id), groupName(game, group), odds);
    });
  }

  /** It asks for a target only where there is a choice. */
  function begin(order: Order, label: string, hint?: string): MenuEntry {
    const all = targets(order);
    if (!all) return complete(order, label, hint);
    const open = all.filter(({ refusal }) => !refusal);
    const [first] = [...open, ...all];
    return open.length > 1
      ? { label, hint: hint ?? 'Choose a group', run: () => choose(order) }
      : { ...first, label, hint: hint ?? first.hint };
  }

  const spells = ofKind(battleSpellsOf(game, hero), picker.spellKind).map((spell) =>
    begin(
      { do: 'cast', spell: spell.name },
      spellName(game, spell.name),
      `Level ${spell.level}, ${slotsLeft(hero, spell)} left · ${describePower(game, spell, { hero, means: 'cast' })}`,
    ),
  );
  const items = hero.items.flatMap((belonging) => {
    const power = belonging.known ? powerOf(game, game.content.items.get(belonging.item)) : undefined;
    if (!power || !suits(power, 'battle')) return [];
    return begin(
      { do: 'use', uid: belonging.uid },
      itemName(game, belonging),
      describePower(game, power, { hero, means: 'use' }),
    );
  });

  if (choosing === 'spell') return spells;
  if (choosing === 'item') return items;
  if (choosing) return targets(choosing) ?? [];
  const feat = featOf(game, hero);
  return [
    { ...begin({ do: 'attack', target: 0 }, 'Attack'), repeats: true },
    { ...complete({ do: 'defend' }, 'Defend', 'Harder to hit'), repeats: true },
    { label: 'Cast', refusal: spells.length > 0 ? undefined : 'No spells', run: () => choose('spell') },
    { label: 'Use', refusal: items.length > 0 ? undefined : 'No items', run: () => choose('item') },
    complete({ do: 'hide' }, 'Hide', `${oddsToHide(game, hero)}% to succeed`),
    ...(feat ? [begin({ do: 'feat' }, feat.title, describeFeat(game, feat, hero))] : []),
  ];
}
