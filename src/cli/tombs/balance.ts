import type { Ruleset } from '../../engine/index.ts';
import {
  autoplay,
  type Measure,
  measureBalance,
  measureTiers,
  PlayerView,
  type PlayStyle,
  type Tally,
} from '../../tombs/index.ts';
import { ProgressLine } from '../terminal/progress.ts';
import { print } from '../terminal/streams.ts';

const MOST_GAMES = 1000;

export function gamesProblem(games: number): string | undefined {
  return games >= 1 && games <= MOST_GAMES
    ? undefined
    : `The games must be a whole number from 1 to ${MOST_GAMES}.`;
}

function rowOf({ name, value, unit, least, most, met }: Measure): string {
  const target =
    least === 0
      ? `${most}${unit} or fewer`
      : most === 100 && unit
        ? `${least}% or more`
        : `${least}–${most}${unit}`;
  return `${name.padEnd(50)}${`${value}${unit}`.padStart(7)}  ${met ? 'meets' : 'MISSES'} ${target}`;
}

export interface BalanceOptions {
  readonly games: number;
  readonly tiers: number;
  readonly json: boolean;
}

/** Plays the seeds "1", "2" and so on: in both styles, or through the tiers. */
export function balance(ruleset: Ruleset, { games, tiers, json }: BalanceOptions): void {
  const progress = new ProgressLine(tiers > 1 ? games : 2 * games, 'games');
  let played = 0;
  const playAll = (style: PlayStyle): Tally[] =>
    Array.from({ length: games }, (_, index) => {
      progress.show(played++);
      return autoplay(new PlayerView(ruleset), { seed: `${index + 1}`, style, tiers });
    });
  const measures =
    tiers > 1
      ? measureTiers(playAll('careful'), tiers)
      : measureBalance(playAll('careful'), playAll('reckless'));
  progress.clear();
  print(`${json ? JSON.stringify(measures) : measures.map(rowOf).join('\n')}\n`);
}
