import type { ActorOptions } from 'excalibur';
import { canvasResets, penOf } from '../../../ui/canvas/index.ts';
import { Drawing, type Pen } from '../../../ui/stage/index.ts';
import { COLUMNS, ROWS, WALL_MARK } from '../../index.ts';
import { BOUNDS } from './framing.ts';
import { BACKDROP, MONO } from './palette.ts';

const WIDTH = BOUNDS.right - BOUNDS.left;
const HEIGHT = BOUNDS.bottom - BOUNDS.top;
/** Canvases wider than this fail on some phones. */
const WIDEST = 4096;

/** The grid, the walls and the rulers. Drawing them takes many frames' time, so each size is baked once. */
export class Floor extends Drawing {
  private walls: readonly string[] = [];
  private pixels = 1;
  private readonly baked = new Map<number, HTMLCanvasElement>();

  constructor(options?: ActorOptions) {
    super(options);
    canvasResets.subscribe(() => this.baked.clear());
  }

  /** `pixels` is how many of the display's own pixels a tile should be baked at. */
  show(walls: readonly string[], pixels: number): void {
    if (walls !== this.walls) this.baked.clear();
    this.walls = walls;
    this.pixels = Math.min(pixels, WIDEST / WIDTH);
  }

  protected paint(pen: Pen): void {
    let picture = this.baked.get(this.pixels);
    if (!picture) {
      // The whole field and the close-up are both kept; any more are left from a resize.
      if (this.baked.size > 1) this.baked.clear();
      picture = bake(this.walls, this.pixels);
      this.baked.set(this.pixels, picture);
    }
    pen.imageSmoothingEnabled = true;
    pen.drawImage(
      picture,
      BOUNDS.left,
      BOUNDS.top,
      picture.width / this.pixels,
      picture.height / this.pixels,
    );
  }
}

/** Gives the pixel at which a column or a row begins. */
interface Ruler {
  readonly x: (column: number) => number;
  readonly y: (row: number) => number;
  readonly tile: number;
  /** The width of a fine line. */
  readonly hair: number;
}

function bake(walls: readonly string[], tile: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(WIDTH * tile);
  canvas.height = Math.ceil(HEIGHT * tile);
  const pen = penOf(canvas, { alpha: false });

  const ruler: Ruler = {
    x: (column) => Math.round((column - 0.5 - BOUNDS.left) * tile),
    y: (row) => Math.round((row - 0.5 - BOUNDS.top) * tile),
    tile,
    hair: Math.max(1, Math.round(tile / 36)),
  };
  pen.fillStyle = BACKDROP;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  paintGrid(pen, ruler);
  paintWalls(pen, ruler, walls);
  paintEdges(pen, ruler, walls);
  paintNumbers(pen, ruler);
  return canvas;
}

function paintGrid(pen: Pen, { x, y, tile, hair }: Ruler): void {
  const [width, height] = [x(COLUMNS) - x(0), y(ROWS) - y(0)];
  const glow = pen.createRadialGradient(x(20), y(12), tile * 3, x(20), y(12), tile * 25);
  glow.addColorStop(0, '#10294b');
  glow.addColorStop(1, '#0a182f');
  pen.fillStyle = glow;
  pen.fillRect(x(0), y(0), width, height);

  const ink = (line: number): string => (line % 5 === 0 ? '#6fb1ff30' : '#6fb1ff17');
  for (let column = 1; column < COLUMNS; column++) {
    pen.fillStyle = ink(column);
    pen.fillRect(x(column), y(0), hair, height);
  }
  for (let row = 1; row < ROWS; row++) {
    pen.fillStyle = ink(row);
    pen.fillRect(x(0), y(row), width, hair);
  }
}

function paintWalls(pen: Pen, { x, y, tile, hair }: Ruler, walls: readonly string[]): void {
  const isWall = (column: number, row: number): boolean => walls[row]?.[column] === WALL_MARK;
  const blocks = new Path2D();
  const outline = new Path2D();
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      if (!isWall(column, row)) continue;
      const [left, top] = [x(column), y(row)];
      const [width, height] = [x(column + 1) - left, y(row + 1) - top];
      blocks.rect(left, top, width, height);
      if (!isWall(column, row - 1)) outline.rect(left, top, width + hair, hair);
      if (!isWall(column, row + 1)) outline.rect(left, top + height, width + hair, hair);
      if (!isWall(column - 1, row)) outline.rect(left, top, hair, height + hair);
      if (!isWall(column + 1, row)) outline.rect(left + width, top, hair, height + hair);
    }
  }

  pen.save();
  pen.translate(tile * 0.14, tile * 0.18);
  pen.fillStyle = '#02060d80';
  pen.fill(blocks);
  pen.restore();

  pen.fillStyle = '#24426b';
  pen.fill(blocks);
  pen.save();
  pen.clip(blocks);
  pen.beginPath();
  for (let start = -y(ROWS); start < x(COLUMNS); start += tile / 3) {
    pen.moveTo(start, y(ROWS));
    pen.lineTo(start + y(ROWS), 0);
  }
  pen.strokeStyle = '#9cc8ff30';
  pen.lineWidth = hair;
  pen.stroke();
  pen.restore();

  pen.fillStyle = '#86b4e8';
  pen.fill(outline);
}

/** Solid above and below, where there is wall; dashed at the sides, wherever the seam is open. */
function paintEdges(pen: Pen, { x, y, tile, hair }: Ruler, walls: readonly string[]): void {
  const thick = Math.max(2, Math.round(tile / 8));
  pen.fillStyle = '#86b4e8';
  pen.fillRect(x(0), y(0) - thick, x(COLUMNS) - x(0) + hair, thick);
  pen.fillRect(x(0), y(ROWS), x(COLUMNS) - x(0) + hair, thick);

  for (let row = 0; row < ROWS; row++) {
    const open = walls[row]?.[0] !== WALL_MARK && walls[row]?.[COLUMNS - 1] !== WALL_MARK;
    pen.fillStyle = open ? '#5fe3c0' : '#86b4e8';
    const [skip, length] = open ? [tile * 0.28, tile * 0.44] : [0, y(row + 1) - y(row)];
    for (const edge of [x(0), x(COLUMNS)]) pen.fillRect(edge, y(row) + skip, hair, length);
  }
}

function paintNumbers(pen: Pen, { x, y, tile }: Ruler): void {
  pen.font = `${tile * 0.52}px ${MONO}`;
  pen.fillStyle = '#7f97ba';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (let at = 0; at < COLUMNS; at += 5) {
    pen.fillText(String(at), x(at + 0.5), y(-0.48));
    if (at < ROWS) pen.fillText(String(at), x(-0.5), y(at + 0.52));
  }
}
