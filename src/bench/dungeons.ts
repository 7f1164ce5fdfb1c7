import { Map as Maps, RNG } from 'rot-js';
import { generateDungeon } from '../tombs/index.ts';
import { type Figure, median } from './report.ts';

const DUNGEONS = 20;
const ROUNDS = 9;
const LEVELS = 9;
/** Digger's walls take up tiles, so this is the size of a 30×30 level with thin ones. */
const DIGGER_SIZE = 61;

/** Whole dungeons, beside as many plain maps from rot-js's Digger as they have levels. */
export function benchDungeons(): Figure[] {
  const dig = (seed: number): void => {
    RNG.setSeed(seed);
    for (let level = 0; level < LEVELS; level++) new Maps.Digger(DIGGER_SIZE, DIGGER_SIZE).create();
  };
  // Taking turns spreads any load on the machine over both.
  const rounds = Array.from({ length: ROUNDS }, (_, round) => ({
    digger: millisecondsEach(dig, round),
    ours: millisecondsEach((seed) => generateDungeon(String(seed)), round),
  }));
  const digger = median(rounds.map((round) => round.digger));
  const ours = median(rounds.map((round) => round.ours));
  return [
    { name: "Nine maps from rot-js's Digger (baseline)", value: `${digger.toFixed(1)} ms` },
    { name: 'A dungeon of nine levels', value: `${ours.toFixed(1)} ms` },
    {
      name: "A dungeon's time as a share of Digger's",
      value: (ours / digger).toFixed(2),
      target: { text: '1 or less', met: ours <= digger },
    },
  ];
}

function millisecondsEach(make: (seed: number) => unknown, round: number): number {
  const started = performance.now();
  for (let seed = 1; seed <= DUNGEONS; seed++) make(round * DUNGEONS + seed);
  return (performance.now() - started) / DUNGEONS;
}
