// The one place where the generator meets the checker, which sees only what `treads dungeon --json` prints.
import { generateDungeon, publishDungeon } from '../tombs/index.ts';
import { type Measures, measure, problemsOf } from './map-check/index.ts';

export interface MapReport {
  readonly problems: readonly string[];
  readonly levels: readonly (Measures & { readonly style: string })[];
}

/** Checks and measures the dungeons of the seeds "1" to `seeds`. */
export function reportOnMaps(seeds: number): MapReport {
  const surveys = Array.from({ length: seeds }, (_, index) => {
    const dungeon = publishDungeon(generateDungeon(String(index + 1)));
    return {
      problems: problemsOf(dungeon).map((problem) => `Seed ${dungeon.seed}: ${problem}`),
      levels: dungeon.levels.map((level) => ({ style: level.style, ...measure(level) })),
    };
  });
  return {
    problems: surveys.flatMap(({ problems }) => problems),
    levels: surveys.flatMap(({ levels }) => levels),
  };
}
