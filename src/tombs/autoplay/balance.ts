// The game's balance, as measured over many games, beside what it is tuned to.
import type { Tally } from './tally.ts';

export interface Measure {
  readonly name: string;
  readonly value: number;
  readonly unit: '%' | '';
  readonly least: number;
  readonly most: number;
  readonly met: boolean;
}

function sum(games: readonly Tally[], part: (game: Tally) => number | boolean): number {
  return games.reduce((total, game) => total + Number(part(game)), 0);
}

function share(name: string, part: number, whole: number, least: number, most: number): Measure {
  const value = (100 * part) / Math.max(1, whole);
  return {
    name,
    value: Math.round(value * 10) / 10,
    unit: '%',
    least,
    most,
    met: value >= least && value <= most,
  };
}

function median(name: string, values: readonly number[], least: number, most: number): Measure {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const value = sorted.length > 0 ? (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2 : 0;
  return { name, value, unit: '', least, most, met: value >= least && value <= most };
}

export function measureBalance(careful: readonly Tally[], reckless: readonly Tally[]): Measure[] {
  const trips = sum(careful, (game) => game.trips);
  const wins = careful.filter(({ won }) => won);
  const ofGames = (
    name: string,
    games: readonly Tally[],
    holds: (game: Tally) => boolean,
    least: number,
    most: number,
  ): Measure => share(name, sum(games, holds), games.length, least, most);
  return [
    ofGames('Careful beats the first boss', careful, ({ won }) => won, 80, 100),
    median(
      'Battles in those games (median)',
      wins.map(({ battles }) => battles),
      250,
      700,
    ),
    share(
      'Careful trips with a death',
      sum(careful, (game) => game.tripsWithDeath),
      trips,
      10,
      30,
    ),
    share(
      'Careful trips ending in a wipe',
      sum(careful, (game) => game.wipes),
      trips,
      0,
      3,
    ),
    ofGames('Careful games in which someone is gone for ever', careful, ({ gone }) => gone > 0, 20, 70),
    ofGames("A death in a fresh party's first three battles", careful, ({ earlyDeath }) => earlyDeath, 0, 5),
    ofGames('Reckless is wiped', reckless, ({ wipes }) => wipes > 0, 90, 100),
  ];
}

/** For careful games that went on through the tiers. */
export function measureTiers(games: readonly Tally[], tiers: number): Measure[] {
  return Array.from({ length: tiers }, (_, index) =>
    share(
      `Careful beats the boss of tier ${index + 1}`,
      sum(games, (game) => game.tiers > index),
      games.length,
      80,
      100,
    ),
  );
}
