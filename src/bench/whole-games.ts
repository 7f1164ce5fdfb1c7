import type { Tally } from '../tombs/index.ts';
import { runScript } from './processes.ts';
import { type Figure, median } from './report.ts';

const GAMES = 8;

/** `treads autoplay`, each time as a whole process. */
export function benchWholeGames(): Figure[] {
  const times = Array.from(
    { length: GAMES },
    (_, index) => runScript<Tally>('treads.js', 'autoplay', '--seed', `${index + 1}`, '--json').seconds,
  );
  const slowest = Math.max(...times);
  return [
    { name: `A careful game, median of ${GAMES} seeds`, value: `${median(times).toFixed(1)} s` },
    {
      name: 'The slowest',
      value: `${slowest.toFixed(1)} s`,
      target: { text: 'under 10 s', met: slowest < 10 },
    },
  ];
}
