import * as v from 'valibot';
import { planPower } from '../battle/casting.ts';
import {
  belongingOf,
  canWear,
  demandLoose,
  demandRoom,
  displacedBy,
  identify,
  takeOut,
  wear,
} from '../heroes/belongings.ts';
import { best, canAct, standing } from '../heroes/condition.ts';
import { classOf } from '../heroes/stats.ts';
import { command, demand, memberOf } from '../state/command.ts';
import type { ReadonlyGame } from '../state/game.ts';
import { count } from '../state/schemas.ts';

const AT_REST = ['town', 'camp'] as const;
const item = { hero: count, uid: count };

export const equip = command(AT_REST, item, (game, { hero: id, uid }) => {
  const hero = memberOf(game, id);
  const belonging = belongingOf(hero.items, uid);
  const gear = game.content.items.get(belonging.item);
  demand(gear.slot, 'That is not something to wear.');
  demand(!belonging.worn, 'It is worn already.');
  demand(canWear(game, hero, gear), `A ${classOf(game, hero).title} cannot use that.`);
  for (const other of displacedBy(game, hero, gear)) demandLoose(game, other);
  return () => wear(game, hero, belonging);
});

export const unequip = command(AT_REST, item, (game, { hero, uid }) => {
  const belonging = belongingOf(memberOf(game, hero).items, uid);
  demand(belonging.worn, 'It is not being worn.');
  demandLoose(game, belonging);
  return () => Object.assign(belonging, { worn: false });
});

export const give = command(AT_REST, { ...item, to: count }, (game, { hero, uid, to }) => {
  const [giver, taker] = [memberOf(game, hero), memberOf(game, to)];
  const belonging = belongingOf(giver.items, uid);
  demand(giver !== taker, 'They have it already.');
  demandLoose(game, belonging);
  demandRoom(taker);
  return () => taker.items.push(takeOut(giver.items, belonging));
});

/** Throws an item away for good. */
export const discard = command(AT_REST, item, (game, { hero, uid }) => {
  const { items } = memberOf(game, hero);
  const belonging = belongingOf(items, uid);
  demandLoose(game, belonging);
  return () => takeOut(items, belonging);
});

/** The titles of the classes that identify items, joined by "or". */
export function appraisersOf({ content }: ReadonlyGame): string {
  return content.classes.all.flatMap(({ appraises, title }) => (appraises ? title : [])).join(' or ');
}

export const appraise = command(AT_REST, item, (game, { hero, uid }) => {
  const belonging = belongingOf(memberOf(game, hero).items, uid);
  demand(!belonging.known, 'It is identified already.');
  const scholars = standing(game).filter(({ heroClass }) => game.content.classes.get(heroClass).appraises);
  demand(scholars.length > 0, `Only a ${appraisersOf(game)} can do that. The market does it for a fee.`);
  const scholar = best(scholars, ({ level }) => level);
  demand(
    scholar.level + 1 >= game.content.items.get(belonging.item).depth,
    `It is beyond ${scholar.name}, for now.`,
  );
  return () => identify(game, belonging);
});

export const reorder = command(AT_REST, { hero: count, to: count }, (game, { hero, to }) => {
  const { members } = game.party;
  const from = members.indexOf(memberOf(game, hero).id);
  demand(to < members.length && to !== from, 'There is no such place in the line.');
  return () => members.splice(to, 0, ...members.splice(from, 1));
});

const target = v.optional(count);

/** Spells and items can be used between steps too, with no need to make camp. */
const AT_LEISURE = [...AT_REST, 'exploring'] as const;

export const cast = command(
  AT_LEISURE,
  { hero: count, spell: v.string(), target },
  (game, { hero: id, ...order }) => {
    const hero = memberOf(game, id);
    demand(canAct(hero), `${hero.name} is in no state to cast.`);
    return planPower(game, hero, { do: 'cast', ...order }, 'camp');
  },
);

export const use = command(AT_LEISURE, { ...item, target }, (game, { hero: id, ...order }) => {
  const hero = memberOf(game, id);
  demand(canAct(hero), `${hero.name} is in no state to use it. Give it to someone else.`);
  return planPower(game, hero, { do: 'use', ...order }, 'camp');
});
