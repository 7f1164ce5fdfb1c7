import { textOf } from '../../vm/index.ts';
import type { Melee } from '../rules/melee.ts';
import type { Lineup } from './lineup.ts';
import { type Heat, type HeatDraw, heatAt, heatCount, heatSizeOf } from './play/heats.ts';
import type { Results } from './play/results.ts';
import { MATCH_TERMS } from './play/round-robin.ts';
import { type Ranking, type Standing, standingsOf, sumOf } from './standings.ts';

/** Places alone would reward a tank that stays out of the fight, since most heats end at the turn limit. */
const HEAT_POINTS = { hit: 2, below: 1 } as const;

export const HEAT_SCORING = `A tank earns ${HEAT_POINTS.hit} points for each hit on another tank, and ${HEAT_POINTS.below} for each tank that it places above.`;

export const HEAT_COLUMNS = 'Won is first place alone, and Drawn is a shared first place.';

/** `places`, `hits` and `points` are by spawn. */
export interface PlayedHeat extends Heat {
  /** From 0. */
  readonly number: number;
  readonly turns: number;
  readonly places: readonly number[];
  readonly hits: readonly number[];
  readonly points: readonly number[];
}

/** Heats that have been played. */
export class MeleeTournament implements Ranking {
  readonly matches: number;
  readonly turns: number;
  readonly heatSize: number;
  readonly standings: readonly Standing[];

  constructor(
    readonly lineup: Lineup,
    private readonly draw: HeatDraw,
    private readonly results: Results,
  ) {
    this.matches = heatCount(draw);
    this.turns = sumOf(results.turns);
    this.heatSize = heatSizeOf(draw);
    this.standings = this.rank();
  }

  get isAllDrawn(): boolean {
    return this.matches > 0 && this.standings.every(({ points }) => points === 0);
  }

  get heatsEach(): number {
    return this.draw.rounds.length * this.heatSize;
  }

  heat(number: number): PlayedHeat {
    const { arenas, seed = MATCH_TERMS.seed } = this.lineup;
    const [places, hits] = [this.results.places, this.results.hits].map((all) => [
      ...all.subarray(number * this.heatSize, (number + 1) * this.heatSize),
    ]);
    const points = places.map(
      (place, spawn) =>
        hits[spawn] * HEAT_POINTS.hit + places.filter((other) => other > place).length * HEAT_POINTS.below,
    );
    const { arena, entrants, seed: ownSeed } = heatAt(this.draw, number, arenas.length, seed);
    return {
      number,
      arena,
      entrants,
      seed: ownSeed,
      turns: this.results.turns[number],
      places,
      hits,
      points,
    };
  }

  /** In the order of their numbers. */
  heatsOf(entrant: number): PlayedHeat[] {
    const { circle, rounds } = this.draw;
    const [size, place] = [circle.length, circle.indexOf(entrant)];
    return rounds
      .flatMap((offsets, round) => offsets.map((offset) => round * size + ((place - offset + size) % size)))
      .sort((a, b) => a - b)
      .map((number) => this.heat(number));
  }

  /** All that is needed to play a heat again. */
  melee({ arena, entrants, seed }: Heat): Melee {
    const { arenas, core } = this.lineup;
    const tanks = entrants.map((entrant) => this.lineup.entrants[entrant]);
    return {
      names: tanks.map(({ name }) => name),
      sources: tanks.map(textOf),
      teams: [...tanks.keys()],
      arena: arenas[arena],
      core,
      ...MATCH_TERMS,
      seed,
    };
  }

  private rank(): Standing[] {
    const tallies = this.lineup.entrants.map(() => ({ points: 0, wins: 0, draws: 0, losses: 0 }));
    for (let number = 0; number < this.matches; number++) {
      const { entrants, places, points } = this.heat(number);
      const first = places.indexOf(1) === places.lastIndexOf(1) ? 'wins' : 'draws';
      for (const [spawn, entrant] of entrants.entries()) {
        tallies[entrant].points += points[spawn];
        tallies[entrant][places[spawn] === 1 ? first : 'losses']++;
      }
    }
    return standingsOf(this.lineup, (entrant) => tallies[entrant]);
  }
}
