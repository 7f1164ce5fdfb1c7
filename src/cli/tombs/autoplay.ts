import type { Ruleset } from '../../engine/index.ts';
import { type AutoplayOptions, MAX_TIER, PlayerView, autoplay as play } from '../../tombs/index.ts';
import { print } from '../terminal/streams.ts';

export function tiersProblem(tiers: number): string | undefined {
  return tiers >= 1 && tiers <= MAX_TIER
    ? undefined
    : `The tiers must be a whole number from 1 to ${MAX_TIER}.`;
}

export function autoplay(
  ruleset: Ruleset,
  { json, ...options }: AutoplayOptions & { readonly json: boolean },
): void {
  const tally = play(new PlayerView(ruleset), options);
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
  const lines = rows.map(([name, value]) => `  ${name.padEnd(20)}${`${value}`.padStart(5)}\n`);
  print(json ? `${JSON.stringify(tally)}\n` : `The ${options.style} party ${verdict}.\n${lines.join('')}`);
}
