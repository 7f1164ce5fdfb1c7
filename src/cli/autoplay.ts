import type { Ruleset } from '../engine/index.ts';
import {
  type AutoplayOptions,
  MAX_TIER,
  type Measure,
  measureBalance,
  measureTiers,
  type PlayStyle,
  autoplay as play,
  Seat,
  type Tally,
} from '../tombs/index.ts';

const MOST_GAMES = 1000;

export function tiersProblem(tiers: number): string | undefined {
  return tiers >= 1 && tiers <= MAX_TIER
    ? undefined
    : `The tiers must be a whole number from 1 to ${MAX_TIER}.`;
}

export function gamesProblem(games: number): string | undefined {
  return games >= 1 && games <= MOST_GAMES
    ? undefined
    : `The games must be a whole number from 1 to ${MOST_GAMES}.`;
}

function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function autoplay(
  ruleset: Ruleset,
  { json, ...options }: AutoplayOptions & { readonly json: boolean },
): void {
  const tally = play(new Seat(ruleset), options);
  const rows: [string, number][] = [
    ['Battles', tally.battles],
    ['Trips', tally.trips],
    ['Trips with a death', tally.tripsWithDeath],
    ['Wipes', tally.wipes],
    ['Gone for ever', tally.gone],
    ['Deepest level', tally.deepest],
    ['Highest hero level', tally.level],
  ];
  const verdict = tally.won
    ? `beat the boss${tally.tiers > 1 ? ` of tiers 1 to ${tally.tiers}` : ''}`
    : 'did not beat the boss';
  print(
    json
      ? [JSON.stringify(tally)]
      : [
          `The ${options.style} party ${verdict}.`,
          ...rows.map(([name, value]) => `  ${name.padEnd(20)}${`${value}`.padStart(5)}`),
        ],
  );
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
  const playAll = (style: PlayStyle): Tally[] =>
    Array.from({ length: games }, (_, index) => {
      if (process.stderr.isTTY) process.stderr.write(`\r${style} game ${index + 1} of ${games}\x1b[K`);
      return play(new Seat(ruleset), { seed: `${index + 1}`, style, tiers });
    });
  const measures =
    tiers > 1
      ? measureTiers(playAll('careful'), tiers)
      : measureBalance(playAll('careful'), playAll('reckless'));
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  print(json ? [JSON.stringify(measures)] : measures.map(rowOf));
}
