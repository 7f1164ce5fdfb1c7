// A level in text, narrow enough for any terminal.
// Tile (x, y) is at column 2x + 1 of line 2y + 1, with its faces around it.
import { DX, DY, FACINGS } from '../../grid/index.ts';
import type { PublishedLevel } from '../../tombs/index.ts';

type Feature = PublishedLevel['features'][number];
type Door = PublishedLevel['doors'][number];

const FEATURES: Readonly<Record<Exclude<Feature['kind'], 'stairs'>, string>> = {
  entrance: '@',
  elevator: 'E',
  key: 'k',
  lever: 'l',
  landmark: '*',
  chest: '$',
  vault: 'V',
  lair: 'L',
  boss: 'B',
  event: '?',
  patrol: 'm',
  pit: 'o',
  spinner: '%',
  chute: 'C',
  teleporter: 'T',
};

const ARROWS = '→↓←↑';
/** Corners, by the walls that meet there: 1 for east, 2 for south, 4 for west and 8 for north. */
const CORNERS = ' ╶╷┌╴─┐┬╵└│├┘┴┤┼';
const ROCK = '█';
const LEGEND_COLUMNS = 3;

/** The map, and a legend of the symbols that are on it. */
export function drawLevel(level: PublishedLevel, path: readonly { x: number; y: number }[] = []): string[] {
  const size = 2 * level.tiles.length + 1;
  const canvas = Array.from({ length: size }, () => new Array<string>(size).fill(' '));
  const legend = new Map([['+', 'door']]);
  const mark = (x: number, y: number, [symbol, meaning]: readonly [string, string]): void => {
    canvas[2 * y + 1][2 * x + 1] = symbol;
    legend.set(ARROWS.includes(symbol) ? ARROWS : symbol, meaning);
  };

  level.tiles.forEach((row, y) => {
    row.forEach((tile, x) => {
      FACINGS.forEach((facing, direction) => {
        const symbol = { wall: DX[direction] ? '│' : '─', door: '+', open: ' ' }[tile[facing]];
        canvas[2 * y + 1 + DY[direction]][2 * x + 1 + DX[direction]] = symbol;
      });
      if (FACINGS.every((facing) => tile[facing] === 'wall')) mark(x, y, [ROCK, 'rock']);
    });
  });
  joinCorners(canvas);

  for (const door of level.doors) {
    const direction = FACINGS.indexOf(door.face);
    mark(door.x + DX[direction] / 2, door.y + DY[direction] / 2, doorSymbol(door));
  }
  for (const { x, y } of level.dark) mark(x, y, ['.', 'darkness']);
  for (const { x, y } of level.antiMagic) {
    mark(x, y, canvas[2 * y + 1][2 * x + 1] === '.' ? [':', 'dark anti-magic'] : ['~', 'anti-magic']);
  }
  for (const { x, y } of path) mark(x, y, ['•', "the scout's path"]);
  for (const feature of level.features) mark(feature.x, feature.y, featureSymbol(feature, level.depth));

  const entries = [...legend].map(([symbol, meaning]) => `${symbol} ${meaning}`.padEnd(24));
  const rows = Array.from({ length: Math.ceil(entries.length / LEGEND_COLUMNS) }, (_, row) =>
    entries.slice(row * LEGEND_COLUMNS, (row + 1) * LEGEND_COLUMNS),
  );
  return [...canvas, [], ...rows].map((line) => line.join('').trimEnd());
}

function joinCorners(canvas: string[][]): void {
  for (let y = 0; y < canvas.length; y += 2) {
    for (let x = 0; x < canvas.length; x += 2) {
      const isWall = (direction: number): boolean =>
        (canvas[y + DY[direction]]?.[x + DX[direction]] ?? ' ') !== ' ';
      canvas[y][x] =
        CORNERS[FACINGS.reduce((sum, _, direction) => sum + (isWall(direction) ? 1 << direction : 0), 0)];
    }
  }
}

function doorSymbol({ face, lock, secret }: Door): [string, string] {
  if (lock) return ['#', 'locked door'];
  return secret ? ['s', 'secret door'] : [ARROWS[FACINGS.indexOf(face)], 'one-way, shortcut'];
}

function featureSymbol(feature: Feature, depth: number): [string, string] {
  if (feature.kind === 'stairs')
    return feature.to[0].depth < depth ? ['<', 'stairs up'] : ['>', 'stairs down'];
  return [FEATURES[feature.kind], feature.kind === 'landmark' ? feature.name : feature.kind];
}
