import type { Bytecode } from '../../../vm/index.ts';
import type { Arena } from '../../rules/arena.ts';
import { type HeatDraw, heatCount, heatSizeOf } from './heats.ts';
import { copyResult, emptyResults, type Memory, type Results } from './results.ts';
import { RoundRobin } from './round-robin.ts';

/** All that a worker needs to play any match of a tournament. */
export interface TournamentSetup {
  readonly programs: readonly Bytecode[];
  /** For duels, one for each start pair that is played. */
  readonly arenas: readonly Arena[];
  readonly seed: number;
  /** Without it, the tournament is a round robin. */
  readonly heats?: HeatDraw;
  /** The numbers of the matches to play, if not all. A round robin lists those of its first arena, for every arena. */
  readonly only?: Uint32Array;
}

/** Places in a `MatchList`: from `from`, up to but not including `to`. */
export interface Batch {
  readonly from: number;
  readonly to: number;
}

/** The matches of a tournament that are to be played. */
export class MatchList {
  /** With those that are not to be played. */
  readonly total: number;
  readonly length: number;
  /** How many times `only` applies, and to how many matches each time. */
  readonly repeats: number;
  readonly period: number;

  constructor(private readonly setup: TournamentSetup) {
    const { programs, arenas, heats, only } = setup;
    this.repeats = heats ? 1 : arenas.length;
    this.period = heats ? heatCount(heats) : new RoundRobin(programs.length, 1).matches;
    this.total = this.repeats * this.period;
    this.length = this.repeats * (only?.length ?? this.period);
  }

  numberAt(place: number): number {
    const { only } = this.setup;
    return only ? Math.floor(place / only.length) * this.period + only[place % only.length] : place;
  }

  /** Nothing, if no match is left. */
  batchAt(from: number, size: number): Batch | undefined {
    return from < this.length ? { from, to: Math.min(from + size, this.length) } : undefined;
  }

  /** Room for the whole tournament. */
  emptyResults(Bytes?: Memory): Results {
    return emptyResults(this.total, heatSizeOf(this.setup.heats), Bytes);
  }

  store({ from, to }: Batch, part: Results, whole: Results): void {
    for (let place = from; place < to; place++) copyResult(part, place - from, whole, this.numberAt(place));
  }
}
