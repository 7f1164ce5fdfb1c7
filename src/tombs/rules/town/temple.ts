import * as v from 'valibot';
import type { DeepReadonly } from '../../../engine/index.ts';
import { relieve } from '../battle/harm.ts';
import { comeHome } from '../dungeon/trips.ts';
import { addGold, belongingOf, PACK_SIZE, stow } from '../heroes/belongings.ts';
import { isInTown, PARTY_SIZE, standing } from '../heroes/condition.ts';
import { attemptRevival, revivalFee } from '../heroes/death.ts';
import { placeOf } from '../maps/maps.ts';
import { command, demand, demandGold } from '../state/command.ts';
import type { Hero, Pile, ReadonlyHero } from '../state/components.ts';
import type { Game, ReadonlyGame } from '../state/game.ts';
import { count } from '../state/schemas.ts';

const USUAL_FEE = 10;

/** One fee, the highest, cures all that a hero has. */
export function cureFee({ statusKinds, level }: ReadonlyHero): number {
  return Math.max(0, ...statusKinds.map(({ fee = USUAL_FEE }) => fee)) * level;
}

export function fetchFee(game: ReadonlyGame, { tile, bodies }: DeepReadonly<Pile>): number {
  return 300 * placeOf(tile).depth + game.heroesOf(bodies).reduce((sum, { level }) => sum + 100 * level, 0);
}

/** Everyone in town who is dead, in ashes or afflicted. */
export function patientsOf<G extends ReadonlyGame>(game: G): G['members'] {
  return game.heroes
    .all()
    .filter((hero) => (hero.life !== 'alive' || hero.statuses.length > 0) && isInTown(game, hero));
}

export const cure = command(['town'], { hero: count }, (game, { hero: id }) => {
  const hero = patientsOf(game).find((patient) => patient.id === id && patient.life === 'alive');
  demand(hero, 'They need no cure.');
  demandGold(game, cureFee(hero));
  return () => {
    game.party.gold -= cureFee(hero);
    for (const status of hero.statuses) relieve(game, hero, status);
  };
});

/** Ahead of the first who is frailer, so that a raised Fighter does not leave a Thief in front. */
function fallIn(game: Game, hero: Hero): void {
  const hitDie = ({ heroClass }: Hero): number => game.content.classes.get(heroClass).hitDie;
  const place = game.members.findIndex((member) => hitDie(member) < hitDie(hero));
  game.party.members.splice(place < 0 ? PARTY_SIZE : place, 0, hero.id);
}

/** Whoever is raised takes an empty place in the party, if there is one. */
export const revive = command(['town'], { hero: count }, (game, { hero: id }) => {
  const hero = patientsOf(game).find((patient) => patient.id === id && patient.life !== 'alive');
  demand(hero, 'They are not lying in the Temple.');
  demandGold(game, revivalFee(hero));
  return () => {
    const { party } = game;
    party.gold -= revivalFee(hero);
    attemptRevival(game, hero, true);
    if (game.heroes.byId(id)?.life === 'alive' && party.members.length < PARTY_SIZE) fallIn(game, hero);
  };
});

/** One item of the gone, or with no `uid` all that the party can carry. */
export const retrieve = command(['town'], { uid: v.optional(count) }, (game, { uid }) => {
  const { town } = game;
  const wanted = uid === undefined ? town.templeItems : [belongingOf(town.templeItems, uid)];
  demand(wanted.length > 0, 'The Temple is keeping nothing.');
  demand(
    standing(game).some(({ items }) => items.length < PACK_SIZE),
    'Nobody in the party has room.',
  );
  return () => {
    const left = stow(game, wanted);
    town.templeItems = town.templeItems.filter((item) => !wanted.includes(item) || left.includes(item));
  };
});

/** The Temple brings back a lost party, and its purse. */
export const fetchRemains = command(['town'], { remains: count }, (game, { remains: id }) => {
  const remains = game.piles.byId(id);
  demand(remains && remains.bodies.length > 0, 'Nobody lies there.');
  demandGold(game, fetchFee(game, remains));
  return () => {
    game.party.gold -= fetchFee(game, remains);
    addGold(game.party, remains.gold);
    game.town.templeItems.push(...remains.items);
    game.party.carried.push(...remains.bodies);
    comeHome(game, game.party);
    game.emit({ type: 'fetched', heroes: game.heroesOf(remains.bodies).map(({ name }) => name) });
    game.world.despawn(remains.entity);
  };
});
