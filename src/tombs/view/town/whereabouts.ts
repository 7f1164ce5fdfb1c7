import { describeTile, type Game, type Hero, whereaboutsOf } from '../../rules/view.ts';

export function describeWhereabouts(game: Game, hero: Hero): string {
  const spot = [
    ...game.parties.all().filter(({ members, carried }) => [...members, ...carried].includes(hero.id)),
    ...game.piles.all().filter(({ bodies }) => bodies.includes(hero.id)),
  ].find(({ dungeon }) => dungeon !== 0);
  const below = spot && describeTile(game, spot.dungeon, spot.tile);
  return {
    party: 'In the party',
    inn: 'At the inn',
    temple: 'Lying in the Temple',
    carried: 'Being carried home',
    camped: `Camped on ${below}`,
    lost: `Lost on ${below}`,
  }[whereaboutsOf(game, hero)];
}

/** Where someone fell, to go in a sentence: "on level 2 of…", but "in town". */
export function withPreposition(where: string): string {
  return `${where.startsWith('level ') ? 'on' : 'in'} ${where}`;
}
