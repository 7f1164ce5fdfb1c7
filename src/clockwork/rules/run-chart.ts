// What the rules tell a view about a run.
import { type Chart, chartOf, hasTile, isInside, type Point, placeOf } from '../../tombs/rules/index.ts';
import type { ReadonlyClockwork } from './clockwork-state.ts';
import type { ReadonlyScout } from './state.ts';

/** The party's map with what the scout has seen so far laid over it, and the patrols on that ground. */
export function runChartOf(clockwork: ReadonlyClockwork, scout: ReadonlyScout): Chart {
  const chart = chartOf(clockwork.game, placeOf(scout.tile).depth);
  const { seen } = scout;
  const isScouted = (point: Point): boolean => isInside(point) && hasTile(seen, point);
  const patrols = clockwork.patrolsUp(scout).map(({ tile }) => placeOf(tile));
  return {
    ...chart,
    isSeen: (point) => chart.isSeen(point) || isScouted(point),
    patrols: patrols.filter(isScouted),
  };
}
