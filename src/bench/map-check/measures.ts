import { type Level, type Tile, waysOut } from './dungeon.ts';

export interface Measures {
  /** As a percentage of all tiles. */
  readonly floor: number;
  readonly loops: number;
  /** These two are percentages of the floor. */
  readonly deadEnds: number;
  readonly rooms: number;
  readonly doors: number;
}

interface Range {
  readonly key: keyof Measures;
  readonly name: string;
  readonly min: number;
  readonly max: number;
  readonly unit: string;
}

/** Where the median of each measure has to lie. */
export const RANGES: readonly Range[] = [
  { key: 'floor', name: 'Tiles that are not solid rock', min: 85, max: 100, unit: '%' },
  { key: 'loops', name: 'Loops', min: 20, max: 60, unit: '' },
  { key: 'deadEnds', name: 'Dead ends', min: 3, max: 10, unit: '%' },
  { key: 'rooms', name: 'Room tiles', min: 30, max: 55, unit: '%' },
  { key: 'doors', name: 'Doors', min: 70, max: 140, unit: '' },
];

export function measure({ tiles }: Level): Measures {
  const width = tiles[0].length;
  const all = tiles.flat();
  const floor = all.filter((tile) => waysOut(tile) > 0);
  const inRooms = new Set<number>();
  let [edges, doors, blocks] = [0, 0, 0];
  all.forEach(({ E, S }, at) => {
    edges += Number(E !== 'wall') + Number(S !== 'wall');
    doors += Number(E === 'door') + Number(S === 'door');
    if (E !== 'open' || S !== 'open' || all[at + 1].S !== 'open' || all[at + width].E !== 'open') return;
    blocks++;
    for (const corner of [at, at + 1, at + width, at + width + 1]) inRooms.add(corner);
  });
  return {
    floor: (100 * floor.length) / all.length,
    loops: edges - floor.length + countParts(all, width) - blocks,
    deadEnds: (100 * floor.filter((tile) => waysOut(tile) === 1).length) / floor.length,
    rooms: (100 * inRooms.size) / floor.length,
    doors,
  };
}

function countParts(all: readonly Tile[], width: number): number {
  const seen = new Uint8Array(all.length);
  let parts = 0;
  all.forEach((tile, first) => {
    if (seen[first] || waysOut(tile) === 0) return;
    parts++;
    const queue = [first];
    for (const at of queue) {
      if (seen[at]) continue;
      seen[at] = 1;
      const { N, E, S, W } = all[at];
      if (N !== 'wall') queue.push(at - width);
      if (E !== 'wall') queue.push(at + 1);
      if (S !== 'wall') queue.push(at + width);
      if (W !== 'wall') queue.push(at - 1);
    }
  });
  return parts;
}

export function mediansOf(levels: readonly Measures[]): Measures {
  const of = (key: keyof Measures): number =>
    levels.map((level) => level[key]).sort((a, b) => a - b)[levels.length >> 1];
  return {
    floor: of('floor'),
    loops: of('loops'),
    deadEnds: of('deadEnds'),
    rooms: of('rooms'),
    doors: of('doors'),
  };
}

export function outOfRange(medians: Measures): Range[] {
  return RANGES.filter(({ key, min, max }) => !(medians[key] >= min && medians[key] <= max));
}
