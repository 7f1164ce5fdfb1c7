import { generateDungeon, type PublishedLevel, publishDungeon } from '../../tombs/index.ts';
import { print } from '../terminal/streams.ts';
import { drawLevel } from './level-drawing.ts';

const DEEPEST_LEVEL = 9;

export interface DungeonOptions {
  readonly seed: string;
  readonly level: number;
  readonly json?: boolean;
}

export function levelProblem(level: number): string | undefined {
  return level >= 1 && level <= DEEPEST_LEVEL
    ? undefined
    : `The level must be a whole number from 1 to ${DEEPEST_LEVEL}.`;
}

/** The JSON always has every level, since stairs and chutes refer to the others. */
export function dungeon({ seed, level, json }: DungeonOptions): void {
  const published = publishDungeon(generateDungeon(seed));
  const shown = published.levels[level - 1];
  const lines = json
    ? [JSON.stringify(published)]
    : [`${published.name}, level ${level}: ${shown.style}`, '', ...drawLevel(shown), '', ...notes(shown)];
  print(`${lines.join('\n')}\n`);
}

/** The notes under the map: where stairs and chutes lead, and which door each key opens. */
function notes({ features, doors }: PublishedLevel): string[] {
  const at = ({ x, y }: { x: number; y: number }): string => `(${x},${y})`;
  return features.flatMap((feature) => {
    if ('to' in feature) {
      const ends = feature.to.map((end) => `level ${end.depth} ${at(end)}`);
      return `${at(feature).padEnd(8)} ${feature.kind} to ${ends.join(', ')}`;
    }
    if (!('opens' in feature)) return [];
    const opened = doors.filter(({ lock }) => lock === feature.opens);
    return opened.map(
      (door) => `${at(feature).padEnd(8)} ${feature.name}, for the door at ${at(door)} ${door.face}`,
    );
  });
}
