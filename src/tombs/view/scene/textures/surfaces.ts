import { box, fade, fill, GRID, hash, mix, type Pen, stroke } from '../../art/paint.ts';
import { layStones, raised, stain } from './masonry.ts';
import type { Stonework } from './styles.ts';

const CRACKED_FROM = 4;
export const BURNING_FROM = 7;

export function paintWall(pen: Pen, stonework: Stonework, seed: number): void {
  layStones(pen, stonework.wall, seed);
  stain(pen, stonework.stain, seed, 300, GRID);
  if (stonework.frieze) paintFrieze(pen, stonework.frieze, stonework.trim);
  if (stonework.posts === 'timbers') raised(pen, stonework.trim, box(-20, -20, GRID + 40, 52));
  else {
    raised(pen, mix(stonework.trim, '#000000', 0.25), box(-20, GRID - 30, GRID + 40, 50));
    raised(pen, mix(stonework.trim, '#000000', 0.15), box(-20, -20, GRID + 40, 42));
  }
  // Half a post at each end makes a whole one wherever two walls meet.
  for (const x of [0, GRID]) paintPost(pen, stonework, x);
}

/** Decay by depth: cobwebs at first, then cracks, and at last cracks with fire behind them. */
export function paintDecay(pen: Pen, depth: number): void {
  if (depth < CRACKED_FROM) {
    paintCobweb(pen);
    return;
  }
  for (let crack = 0; crack < 4; crack++) {
    let [x, y] = [200 + crack * 36, GRID - 30];
    for (let width = 9 - crack; width > 1; width--) {
      const [across, up] = [(hash(crack, width) - 0.8 + crack * 0.2) * 64, 16 + hash(width, crack) * 44];
      const bend = `M${x} ${y}l${across} ${-up}`;
      stroke(pen, '#080403', width + 2, bend);
      if (depth >= BURNING_FROM) stroke(pen, width > 4 ? '#ffb040' : '#f04814', width * 0.55, bend);
      [x, y] = [x + across, y - up];
    }
  }
}

function paintCobweb(pen: Pen): void {
  const knot = (spoke: number, radius: number): string =>
    `${30 + Math.cos(spoke * 0.31) * radius * 0.8} ${24 + Math.sin(spoke * 0.31) * radius}`;
  for (let spoke = 0; spoke <= 5; spoke++) {
    stroke(pen, '#e6e2d880', 1.4, `M30 24L${knot(spoke, 200)}`);
    for (let radius = 40; spoke < 5 && radius < 190; radius += 24)
      if (hash(spoke, radius) < 0.85)
        stroke(
          pen,
          '#e6e2d870',
          1.2,
          `M${knot(spoke, radius)}Q${knot(spoke + 0.5, radius * 0.84)} ${knot(spoke + 1, radius)}`,
        );
  }
}

/** Soot above and damp below. It goes on last, over doors and ornaments too. */
export function shadeWall(pen: Pen): void {
  fill(pen, fade(pen, 0, 130, '#00000080', '#00000000'), box(0, 0, GRID, 130));
  fill(pen, fade(pen, 400, GRID, '#00000000', '#00000068'), box(0, 400, GRID, 112));
}

function paintFrieze(pen: Pen, colour: string, trim: string): void {
  raised(pen, colour, box(-20, 372, GRID + 40, 52));
  for (let x = 0; x < GRID; x += 32) stroke(pen, trim, 4, `M${x} 414v-32h22v22h-11v-11M${x} 414h32`);
}

function paintPost(pen: Pen, { posts, trim }: Stonework, x: number): void {
  if (posts === 'piers') {
    for (let row = 0; row < 7; row++) {
      const half = row % 2 ? 22 : 30;
      raised(pen, mix(trim, '#000000', 0.08 + hash(row) * 0.2), box(x - half, row * 74, half * 2, 72));
    }
    return;
  }
  const round = pen.createLinearGradient(x - 30, 0, x + 30, 0);
  for (const [at, shade] of [0.5, 0.1, 0, 0.1, 0.5].entries())
    round.addColorStop(at / 4, mix(trim, '#000000', shade));
  if (posts === 'timbers') raised(pen, trim, `M${x - 96} 30h30L${x} 100L${x + 66} 30h30L${x} 136z`);
  raised(pen, round, box(x - 28, -20, 56, GRID + 40));
  for (const flute of [-18, -7, 7, 18]) {
    const bend = posts === 'timbers' ? flute : 0;
    stroke(pen, '#00000040', 2.5, `M${x + flute} 0q${-bend} 200 0 ${GRID}`);
  }
  if (posts === 'columns') for (const y of [24, 44, 452, 476]) raised(pen, trim, box(x - 36, y, 72, 18));
}

export function paintFloor(pen: Pen, stonework: Stonework): void {
  layStones(pen, stonework.floor, 0);
  stain(pen, stonework.stain, 9, 70, 442);
}

export function paintCeiling(pen: Pen, stonework: Stonework): void {
  layStones(pen, stonework.ceiling, 0);
  const beam = mix(stonework.trim, '#000000', 0.42);
  for (const edge of [-24, GRID - 24]) raised(pen, beam, box(edge, -20, 48, GRID + 40));
  for (const edge of [-24, GRID - 24]) raised(pen, beam, box(-20, edge, GRID + 40, 48));
  // Torches light a ceiling poorly, and blacken it.
  fill(pen, '#00000038', box(0, 0, GRID, GRID));
}
