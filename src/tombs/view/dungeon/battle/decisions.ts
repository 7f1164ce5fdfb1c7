// Decides when auto-fight has to stop for the player.
import type { Game, Hero, Status, TombsEvent } from '../../../rules/view.ts';
import { adapted, canAct, isHostile, slotsLeft } from '../../../rules/view.ts';
import { isBadlyHurt } from '../../widgets/vitals.ts';

/** Above this share of full HP, nobody is healed again unasked. */
const WELL_ENOUGH = 0.75;

/** A status that only takes HP is left to the check for the badly hurt. */
function isHinderedBy({ statusKinds, spells }: Hero, status: Status): boolean {
  const { stops, falters, accuracy = 0, armour = 0 } = statusKinds.find(({ name }) => name === status) ?? {};
  return (
    (stops === 'spells' ? spells.length > 0 : Boolean(stops)) ||
    Boolean(falters) ||
    accuracy < 0 ||
    armour < 0
  );
}

/** The most serious first. */
const SETBACKS: readonly ((game: Game, event: TombsEvent) => string | false)[] = [
  (_, event) => event.type === 'died' && event.target.hero && `${event.target.name} has died.`,
  (game, event) =>
    event.type === 'readied' &&
    game.monsters.all().some(({ id, life, readied }) => id === event.by.id && life === 'alive' && readied) &&
    `The ${event.by.name} is winding up.`,
  ({ members }, event) =>
    (event.type === 'struck' || event.type === 'harmed') &&
    members.some((hero) => hero.id === event.target.id && isBadlyHurt(hero)) &&
    `${event.target.name} is badly hurt.`,
  ({ members }, event) =>
    event.type === 'afflicted' &&
    members.some((hero) => hero.id === event.target.id && isHinderedBy(hero, event.status)) &&
    `${event.target.name} is ${event.status}.`,
  (_, event) => event.type === 'drained' && `${event.target.name} has lost a level.`,
  (_, event) => event.type === 'transformed' && `The ${event.by.name} has changed.`,
  (_, event) =>
    (event.type === 'joined' || (event.type === 'called' && event.came)) && 'More monsters have come.',
];

/** Why a hero should not simply do the same again. After a feat or hiding, an attack follows by itself. */
function reasonNotToRepeat(game: Game, hero: Hero): string | undefined {
  const { name, lastOrder: order } = hero;
  if (!order || order.do === 'feat' || order.do === 'hide' || order.do === 'defend') return undefined;
  if (!adapted(game, hero, order)) return `${name} cannot do the same again.`;
  if (order.do === 'use') return `${name} would use up an item.`;
  if (order.do !== 'cast') return undefined;
  const spell = game.content.spells.get(order.spell);
  if (slotsLeft(hero, spell) === 1) return `${name} is down to a last slot.`;

  const { target, effects } = spell;
  const patients = game.members.filter(({ id }) => target === 'party' || id === (order.target ?? hero.id));
  const isNeeded =
    isHostile(target) ||
    (effects.some(({ type }) => type === 'heal') &&
      patients.some(({ hp, maxHp }) => hp < maxHp * WELL_ENOUGH));
  return isNeeded ? undefined : `${name}'s spell has done its work.`;
}

/** Heroes with no order whose last one auto-fight should not repeat. */
export function heroesNeedingOrders(game: Game): Hero[] {
  return game.members.filter(
    (hero) =>
      canAct(hero) && !hero.order && (hero.lastOrder?.do === 'defend' || reasonNotToRepeat(game, hero)),
  );
}

/** What needs a decision, now that a round has had these events. Nothing, if the same orders will do again. */
export function decisionAfter(game: Game, events: readonly TombsEvent[]): string | undefined {
  if (!game.battle) return undefined;
  return [
    ...SETBACKS.flatMap((check) => events.map((event) => check(game, event) || undefined)),
    ...game.members.filter(canAct).map((hero) => reasonNotToRepeat(game, hero)),
    game.members.filter(canAct).every(({ lastOrder }) => lastOrder?.do === 'defend')
      ? 'Nobody is attacking.'
      : undefined,
  ].find(Boolean);
}
