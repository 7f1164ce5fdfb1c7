import * as v from 'valibot';
import { ALIGNMENTS, MAX_STAT, MIN_STAT, STATS } from '../definitions/basics.ts';
import { canWear, demandLoose } from '../heroes/belongings.ts';
import { canGoOn, isInTown, PARTY_SIZE, whereaboutsOf } from '../heroes/condition.ts';
import { describeTile, enterInHall, NEVER_FETCHED, removeHero } from '../heroes/death.ts';
import { learnSpells, restoreSlots } from '../heroes/magic.ts';
import { barredFrom, bonusPoints, enlist, isNameTaken, MAX_HERO_NAME } from '../heroes/recruits.ts';
import { command, demand, isWithin, tidyText } from '../state/command.ts';
import type { Hero } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import { count } from '../state/schemas.ts';
import { demandRosterRoom } from './tavern.ts';

/** What a change of class takes from every stat. */
export const RETRAINING_COST = 2;

function nameFor(game: Game, text: string, owner?: Hero): string {
  const name = tidyText(text.slice(0, MAX_HERO_NAME * 20));
  demand(name !== '', 'Type a name.');
  demand(isWithin(name, MAX_HERO_NAME), `A name may have ${MAX_HERO_NAME} characters at most.`);
  demand(!isNameTaken(game, name, owner), 'Someone on the roster has that name.');
  return name;
}

function heroInTown(game: Game, id: number): Hero {
  const hero = game.heroes.byId(id);
  demand(hero && isInTown(game, hero), 'They are not in town.');
  return hero;
}

const newcomer = {
  name: v.string(),
  race: v.string(),
  heroClass: v.string(),
  alignment: v.picklist(ALIGNMENTS),
  bonus: v.record(v.picklist(STATS), count),
  portrait: v.pipe(count, v.maxValue(9999)),
};

/** The new hero joins the party, if it has room. */
export const create = command(['town'], newcomer, (game, { bonus, ...given }) => {
  const [race, heroClass] = [game.content.races.find(given.race), game.content.classes.find(given.heroClass)];
  demandRosterRoom(game);
  demand(race, 'Choose a race.');
  const stats = { ...race.stats };
  for (const stat of STATS) stats[stat] += bonus[stat] ?? 0;
  const left = bonusPoints(game) - STATS.reduce((sum, stat) => sum + (bonus[stat] ?? 0), 0);
  demand(left >= 0, 'That is more bonus points than there are.');
  demand(left === 0, `Spend the last ${left === 1 ? 'bonus point' : `${left} bonus points`}.`);
  demand(
    STATS.every((stat) => stats[stat] <= MAX_STAT),
    `No stat goes above ${MAX_STAT}.`,
  );
  demand(heroClass, 'Choose a class.');
  const barred = barredFrom(heroClass, { stats, alignment: given.alignment });
  demand(!barred, barred ?? '');
  const name = nameFor(game, given.name);
  return () => {
    const { id } = enlist(game, { ...given, name, stats });
    if (game.party.members.length < PARTY_SIZE) game.party.members.push(id);
  };
});

export const rename = command(
  ['town'],
  { hero: count, name: v.string() },
  (game, { hero: id, name: text }) => {
    const hero = heroInTown(game, id);
    const name = nameFor(game, text, hero);
    return () => Object.assign(hero, { name });
  },
);

/**
 * Their own equipment waits at the Temple, or where they lie if they are lost below. One who is dead or lost
 * is given up as gone, and goes in the hall.
 */
export const dismiss = command(['town'], { hero: count }, (game, { hero: id }) => {
  const hero = game.heroes.byId(id);
  demand(hero, 'They are not on the roster.');
  demand(whereaboutsOf(game, hero) !== 'camped', 'They are camped in a dungeon.');
  return () => {
    const remains = game.piles.all().find(({ bodies }) => bodies.includes(id));
    const own = hero.items.filter(({ issued }) => !issued).map((item) => ({ ...item, worn: false }));
    (remains?.items ?? game.town.templeItems).push(...own);
    if (remains)
      hero.fall ??= { where: describeTile(game, remains.dungeon, remains.tile), how: NEVER_FETCHED };
    if (remains || hero.life !== 'alive') enterInHall(game, hero);
    removeHero(game, hero);
  };
});

/** Back to level 1, with HP and spells kept. */
export const changeClass = command(
  ['town'],
  { hero: count, heroClass: v.string() },
  (game, { hero: id, heroClass: name }) => {
    const hero = heroInTown(game, id);
    const heroClass = game.content.classes.find(name);
    demand(canGoOn(hero), `${hero.name} is in no state to train.`);
    demand(heroClass && name !== hero.heroClass, 'Choose another class.');
    const barred = barredFrom(heroClass, hero);
    demand(!barred, barred ?? '');
    const unfit = hero.items.filter(
      ({ worn, item }) => worn && !canWear(game, { heroClass: name }, game.content.items.get(item)),
    );
    for (const belonging of unfit) demandLoose(game, belonging);
    return () => {
      Object.assign(hero, { heroClass: name, level: 1, experience: 0 });
      for (const stat of STATS) hero.stats[stat] = Math.max(MIN_STAT, hero.stats[stat] - RETRAINING_COST);
      for (const belonging of unfit) belonging.worn = false;
      learnSpells(game, hero);
      restoreSlots(game, hero);
    };
  },
);
