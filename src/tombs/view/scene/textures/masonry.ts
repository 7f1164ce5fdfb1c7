import { box, fade, fill, GRID, glow, hash, mix, type Pen, stroke } from '../../art/paint.ts';

/** How stones are cut and laid. */
export interface StonePattern {
  /** Each stone is somewhere between these two colours. */
  readonly colours: readonly [string, string];
  readonly rows: number;
  readonly columns: number;
  /** How far corners and joints stray, in texels. */
  readonly wear: number;
  /** Courses are staggered, tiles are not, a chequer alternates its colours, and rubble is uncut. */
  readonly lay: 'courses' | 'tiles' | 'chequer' | 'rubble';
}

type Corner = readonly [number, number];

export function layStones(pen: Pen, pattern: StonePattern, seed: number): void {
  const { colours, rows, columns, lay } = pattern;
  fill(pen, mix(colours[0], '#050403', 0.72), box(0, 0, GRID, GRID));
  for (let row = -1; row <= rows; row++) {
    for (let column = -1; column <= columns; column++) {
      // Stones that cross an edge are the same in every variant, so that any two variants meet.
      const crosses = column <= 0 || column >= columns - 1;
      const stone = ((row + rows) % rows) * 31 + ((column + columns) % columns) + (crosses ? 0 : seed * 997);
      const share = lay === 'chequer' ? ((row + column) & 1) * 0.85 + hash(stone) * 0.15 : hash(stone);
      const corners = lay === 'rubble' ? boulder(pattern, row, column) : block(pattern, row, column, stone);
      paintStone(pen, corners, mix(colours[0], colours[1], share), stone, pattern.wear);
    }
  }
}

function block(
  { rows, columns, wear, lay }: StonePattern,
  row: number,
  column: number,
  stone: number,
): Corner[] {
  const joint = (at: number): number => {
    const shift = (row & 1) / 2 + (hash(row, (at + columns) % columns) - 0.5) * wear * 0.07;
    return ((at + (lay === 'courses' ? shift : 0)) * GRID) / columns;
  };
  const gap = 1.5 + wear * 0.2;
  const [left, right] = [joint(column) + gap, joint(column + 1) - gap];
  const [top, bottom] = [(row * GRID) / rows + gap, ((row + 1) * GRID) / rows - gap];
  const stray = (corner: number): number => hash(stone, corner, 1) ** 2 * wear;
  const chip = (corner: number): number => 1 + stray(corner + 20) * 2.6;
  return [
    [left + chip(0), top + stray(0) / 2],
    [(left + right) / 2, top + stray(8) / 2],
    [right - chip(1), top + stray(1) / 2],
    [right - stray(2) / 2, top + chip(1)],
    [right - stray(3) / 2, bottom - chip(2)],
    [right - chip(2), bottom - stray(4) / 2],
    [(left + right) / 2, bottom - stray(9) / 2],
    [left + chip(3), bottom - stray(5) / 2],
    [left + stray(6) / 2, bottom - chip(3)],
    [left + stray(7) / 2, top + chip(0)],
  ];
}

/** A cell of a honeycomb whose corners have been pushed about. */
function boulder({ rows, columns, wear }: StonePattern, row: number, column: number): Corner[] {
  const start = column * 2 + (row & 1);
  const corner = (half: number, line: number): Corner => {
    const key = [(half + columns * 4) % (columns * 2), (line + rows) % rows] as const;
    const zigzag = (half + line) & 1 ? -0.15 : 0.15;
    return [
      (half * GRID) / columns / 2 + (hash(...key, 1) - 0.5) * wear * 5,
      ((line + zigzag) * GRID) / rows + (hash(...key, 2) - 0.5) * wear * 4,
    ];
  };
  const ring = [0, 1, 2].map((half) => corner(start + half, row));
  ring.push(...[2, 1, 0].map((half) => corner(start + half, row + 1)));
  const centre = [0, 1].map((axis) => ring.reduce((sum, point) => sum + point[axis], 0) / ring.length);
  return ring.flatMap((point, at) =>
    [0.14, 0.86].map((share): Corner => {
      const next = ring[(at + 1) % ring.length];
      const inset = (axis: number): number =>
        (point[axis] + (next[axis] - point[axis]) * share) * 0.96 + centre[axis] * 0.04;
      return [inset(0), inset(1)];
    }),
  );
}

function paintStone(pen: Pen, corners: Corner[], colour: string, stone: number, wear: number): void {
  const heights = corners.map(([, y]) => y);
  const [top, bottom] = [Math.min(...heights), Math.max(...heights)];
  const face = fade(pen, top, bottom, mix(colour, '#ffffff', 0.05), colour, mix(colour, '#000000', 0.16));
  fill(pen, face, `M${corners.join('L')}z`);
  if (hash(stone, 5) > wear * 0.035) return;

  const start = corners[1][0] + (hash(stone, 6) - 0.5) * 24;
  const crack = [0, 1, 2, 3, 4].map((at) => [
    start + (hash(stone, at, 7) - 0.5) * 9 * at,
    top + ((bottom - top) * at) / 5,
  ]);
  stroke(pen, '#000000a0', 1.5, `M${crack.join('L')}`);
}

/** Moss, soot or slime, in blotches between two heights. */
export function stain(pen: Pen, colour: string, seed: number, top: number, bottom: number): void {
  for (let blotch = 0; blotch < 9; blotch++) {
    const [x, y] = [70 + hash(seed, blotch, 1) * 372, top + hash(seed, blotch, 2) * (bottom - top)];
    glow(pen, colour, 0.34, [x, y, 25 + hash(seed, blotch, 3) * 45, 25 + hash(seed, blotch, 4) * 45]);
    for (let speck = 0; speck < 26; speck++) {
      const offset = (axis: number): number => (hash(blotch, speck, axis) - 0.5) * 70;
      pen.fillStyle = `${colour}48`;
      pen.fillRect(x + offset(1), y + offset(2), 2 + (speck % 4), 2 + (speck % 3));
    }
  }
}

/** Something that stands out from the wall, with its shadow. */
export function raised(pen: Pen, colour: string | CanvasGradient, outline: string): void {
  stroke(pen, '#00000030', 16, outline);
  stroke(pen, '#000000b0', 5, outline);
  fill(pen, colour, outline);
}

/** Paints around the middle of a wall, making up for its being wider than it is tall. */
export function centred(pen: Pen, paint: () => void): void {
  pen.save();
  pen.transform(0.8, 0, 0, 1, GRID / 2, 0);
  paint();
  pen.restore();
}
