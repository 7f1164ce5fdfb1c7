// Running to a stop, in either direction.
import { type MatchPoint, stepsOf } from './match-point.ts';
import type { RunHistory } from './run-history.ts';
import { type Stop, type StopConditions, stopsIn } from './stops.ts';

/** Yields the turn that it has got to, so that its caller can spread the work. Returns the stop, if there is one. */
export type Search = Generator<number, Stop | undefined>;

export function* searchAhead(history: RunHistory, from: MatchPoint, watch: StopConditions): Search {
  const isAhead = ({ place, tank }: Stop): boolean =>
    place.turn > from.turn || stepsOf(place, tank) > stepsOf(from, tank);
  for (let turn = from.turn + 1; !history.endsBy(turn - 1); turn++) {
    const stop = stopsIn(history, turn, watch).find(isAhead);
    if (stop) return stop;
    yield turn;
  }
  return undefined;
}

/** A match only plays forward, so this goes through the stretch after each keyframe, the latest first. */
export function* searchBehind(history: RunHistory, from: MatchPoint, watch: StopConditions): Search {
  const isBehind = ({ place }: Stop): boolean => {
    if (place.turn !== from.turn) return place.turn < from.turn;
    // A stop among a tank's instructions is ordered by that tank's count, and one between turns is before them all.
    const tank = Math.max(0, ...Object.keys(place.steps).map(Number));
    const [there, here] = [stepsOf(place, tank), stepsOf(from, tank)];
    return there < here || (there === here && Object.keys(from.steps).some((later) => Number(later) > tank));
  };
  for (let last = history.reach(from.turn + 1); last > 0; ) {
    // Most searches end in this turn or the one before, so those are tried by themselves.
    const key = last >= from.turn ? Math.max(0, last - 2) : history.keyTurn(last - 1);
    let stop: Stop | undefined;
    for (let turn = key + 1; turn <= last; turn++)
      stop = stopsIn(history, turn, watch).findLast(isBehind) ?? stop;
    if (stop) return stop;
    last = key;
    yield key;
  }
  return stopsIn(history, 0, watch).findLast(isBehind);
}
