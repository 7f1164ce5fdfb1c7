// A knockout of up to 16. A seed is a place in the standings, from 0.
import { rollBelow, seedFrom } from '../../engine/index.ts';

export const BRACKET_SIZES = [4, 8, 16] as const;
export type BracketSize = (typeof BRACKET_SIZES)[number];

export interface Tie {
  readonly title: string;
  /** Two seeds, in the order that they are shown. */
  readonly seeds: readonly [number, number];
  readonly winner: number;
}

/** A place in the bracket: a seed, and the tie that has to be over before it is known. */
export interface Slot {
  readonly seed: number;
  /** An index into `ties`, or -1 for a seed that is there from the start. */
  readonly after: number;
}

/** A tie or a bye. A bye has one slot, and no tie. */
export interface Fixture {
  readonly slots: readonly Slot[];
  readonly tie?: number;
}

export interface Round {
  readonly title: string;
  readonly fixtures: readonly Fixture[];
}

export interface Bracket<T> {
  /** In the order of play. The tie for third place comes just before the final. */
  readonly ties: readonly (Tie & T)[];
  readonly rounds: readonly Round[];
  readonly forThird?: Fixture;
  /** Seeds, the champion first. */
  readonly podium: readonly number[];
}

const TITLES: Readonly<Record<number, { round: string; tie: string }>> = {
  16: { round: 'Round of 16', tie: 'Round of 16, tie' },
  8: { round: 'Quarter-finals', tie: 'Quarter-final' },
  4: { round: 'Semi-finals', tie: 'Semi-final' },
  2: { round: 'The final', tie: 'The final' },
};

/** The sizes that make a difference to a class. The last may leave byes. */
export function sizesFor(entrants: number): BracketSize[] {
  return BRACKET_SIZES.filter((size, at) => at === 0 || entrants > size / 2);
}

/**
 * Seeds from top to bottom, so that the best meet last. `draw` turns each half either way up:
 * in the usual order, the top line would tell the class who won the round robin.
 */
export function seedOrder(size: number, draw: number): number[] {
  function branch(seed: number, among: number): number[] {
    if (among === size) return [seed];
    const halves = [branch(seed, among * 2), branch(among * 2 - 1 - seed, among * 2)];
    return (rollBelow(seedFrom(draw, seed, among), 2) ? halves.reverse() : halves).flat();
  }
  return branch(0, 1);
}

export function tieCount(finalists: number): number {
  return finalists < 4 ? finalists - 1 : finalists;
}

/** Yields the seeds of each tie, the better first, and is given back its result. */
type Ties<Returned, T> = Generator<readonly [better: number, worse: number], Returned, T>;

/** Plays a bracket of 2 to 16. The best seeds get any byes. */
export function* playBracket<T extends { readonly winner: number }>(
  finalists: number,
  draw: number,
): Ties<Bracket<T>, T> {
  const ties: (Tie & T)[] = [];
  const rounds: Round[] = [];

  function* play(title: string, slots: readonly Slot[]): Ties<Fixture, T> {
    if (slots.length === 1) return { slots };
    const seeds = [slots[0].seed, slots[1].seed] as const;
    const result = yield [Math.min(...seeds), Math.max(...seeds)];
    ties.push({ ...result, title, seeds });
    return { slots, tie: ties.length - 1 };
  }
  const winnerOf = ({ slots, tie }: Fixture): Slot =>
    tie === undefined ? slots[0] : { seed: ties[tie].winner, after: tie };
  const losersOf = ({ slots, tie }: Fixture): Slot[] =>
    tie === undefined
      ? []
      : slots.filter(({ seed }) => seed !== ties[tie].winner).map(({ seed }) => ({ seed, after: tie }));

  let left = seedOrder(2 ** Math.ceil(Math.log2(finalists)), draw).map((seed): Slot => ({ seed, after: -1 }));
  let third: Fixture | undefined;
  while (left.length > 1) {
    const titles = TITLES[left.length];
    const isFinal = left.length === 2;
    const semiFinals = isFinal ? rounds.at(-1) : undefined;
    if (semiFinals) third = yield* play('For third place', semiFinals.fixtures.flatMap(losersOf));

    const before = ties.length;
    const fixtures: Fixture[] = [];
    for (let at = 0; at < left.length; at += 2) {
      const slots = left.slice(at, at + 2).filter(({ seed }) => seed < finalists);
      fixtures.push(yield* play(isFinal ? titles.tie : `${titles.tie} ${ties.length - before + 1}`, slots));
    }
    rounds.push({ title: titles.round, fixtures });
    left = fixtures.map(winnerOf);
  }

  const [final] = rounds[rounds.length - 1].fixtures;
  const podium = [winnerOf(final), ...losersOf(final), ...(third ? [winnerOf(third)] : [])];
  const forThird = third?.tie === undefined ? undefined : third;
  return { ties, rounds, forThird, podium: podium.map(({ seed }) => seed) };
}
