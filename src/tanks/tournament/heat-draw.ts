// Two entrants meet once for each two offsets of a round that lie as far apart as they do in the circle.
// So meetings are even when every distance is used equally often, which is what the search here aims at.
import { Dice } from '../../engine/index.ts';
import type { HeatDraw } from './play/heats.ts';

/** There are enough rounds for an entrant to play this many heats, and to meet the average rival this often. */
const FEWEST_HEATS = 48;
const FEWEST_MEETINGS = 4;
/** How long the search may go on, in offsets tried. It bounds the wait for any size of class. */
const EFFORT = 1_500_000;
const MOST_PASSES = 60;

/** A class that is smaller than `size` plays all together. */
export function drawHeats(entrants: number, size: number, arenas: number, seed: number): HeatDraw {
  const dice = Dice.for(seed, 'heats');
  const places = Array.from({ length: entrants }, (_, place) => place);
  const circle = dice.shuffled(places);
  if (entrants < 2 || arenas < 1) return { circle, rounds: [] };

  const tanks = Math.min(size, entrants);
  const needed = Math.max(FEWEST_HEATS / tanks, (FEWEST_MEETINGS * (entrants - 1)) / (tanks * (tanks - 1)));
  const length = Math.ceil(needed / arenas) * arenas;
  const rounds = Array.from({ length }, () => dice.shuffled(places).slice(0, tanks));
  evenOut(rounds, entrants, dice);
  return { circle, rounds };
}

/** Moves one offset at a time to where it lowers the sum of the squares of the meetings the most. */
function evenOut(rounds: number[][], entrants: number, dice: Dice): void {
  const meetings = new Int32Array(entrants);

  /** Adds or takes away one offset's meetings with the others, and gives the change in that sum. */
  function count(offset: number, others: readonly number[], step: 1 | -1): number {
    let change = 0;
    for (const other of others) {
      const distance = Math.abs(offset - other);
      change += 2 * step * meetings[distance] + 1;
      meetings[distance] += step;
      change += 2 * step * meetings[entrants - distance] + 1;
      meetings[entrants - distance] += step;
    }
    return change;
  }

  function bestOffset(others: readonly number[]): number {
    let [best, least] = [0, Infinity];
    // Starting anywhere lets the search wander among offsets that are equally good.
    const first = dice.below(entrants);
    for (let tried = 0; tried < entrants; tried++) {
      const offset = (first + tried) % entrants;
      if (others.includes(offset)) continue;
      const cost = count(offset, others, 1);
      count(offset, others, -1);
      if (cost < least) [best, least] = [offset, cost];
    }
    return best;
  }

  const isEven = (): boolean => Math.max(...meetings.subarray(1)) - Math.min(...meetings.subarray(1)) <= 1;

  for (const round of rounds)
    for (const [spawn, offset] of round.entries()) count(offset, round.slice(0, spawn), 1);
  const passes = Math.min(MOST_PASSES, Math.ceil(EFFORT / (rounds.length * rounds[0].length * entrants)));
  for (let pass = 0; pass < passes && !isEven(); pass++) {
    for (const round of rounds) {
      for (const spawn of round.keys()) {
        const others = round.filter((_, at) => at !== spawn);
        count(round[spawn], others, -1);
        round[spawn] = bestOffset(others);
        count(round[spawn], others, 1);
      }
    }
  }
}
