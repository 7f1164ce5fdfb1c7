import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { COLUMNS, type Point, ROWS, WALL_MARK } from '../../index.ts';
import { StartMarks, type StartMarksProps } from './start-marks.tsx';

/** Room for the rulers, in tiles. */
export const MARGIN = 1;

const upTo = (count: number): number[] => [...new Array(count).keys()];
const EVERY_TILE = upTo(ROWS).flatMap((y) => upTo(COLUMNS).map((x) => ({ x, y })));
const fives = (count: number): number[] => upTo(count).filter((at) => at % 5 === 0);
const gridOf = (columns: number[], rows: number[]): string =>
  [...columns.map((x) => `M${x} 0v${ROWS}`), ...rows.map((y) => `M0 ${y}h${COLUMNS}`)].join('');
const FINE_GRID = gridOf(upTo(COLUMNS + 1), upTo(ROWS + 1));
const BOLD_GRID = gridOf(fives(COLUMNS), fives(ROWS));

export function squaresOf(tiles: readonly Point[]): string {
  return tiles.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('');
}

/** An arena as a drawing, one unit to a tile. `children` go over the walls and under the tanks. */
export function ArenaPicture({
  children,
  ...marks
}: StartMarksProps & { children?: ComponentChildren }): JSX.Element {
  const { arena } = marks;
  const hatch = useId();
  const isWall = (x: number, y: number): boolean => arena.rows[y]?.[x] === WALL_MARK;
  const walls = EVERY_TILE.filter(({ x, y }) => isWall(x, y));
  const outline = walls.flatMap(({ x, y }) => [
    isWall(x, y - 1) ? '' : `M${x} ${y}h1`,
    isWall(x, y + 1) ? '' : `M${x} ${y + 1}h1`,
    isWall(x - 1, y) ? '' : `M${x} ${y}v1`,
    isWall(x + 1, y) ? '' : `M${x + 1} ${y}v1`,
  ]);
  const seam = upTo(ROWS).filter((y) => !isWall(0, y) && !isWall(COLUMNS - 1, y));

  return (
    <svg
      class="arena-picture"
      viewBox={`${-MARGIN} ${-MARGIN} ${COLUMNS + 2 * MARGIN} ${ROWS + 2 * MARGIN}`}
      aria-hidden="true"
    >
      <pattern
        id={hatch}
        width=".25"
        height=".25"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect class="plan-wall" width=".25" height=".25" />
        <rect class="plan-hatch" width=".04" height=".25" />
      </pattern>
      <rect class="plan-floor" width={COLUMNS} height={ROWS} />
      <path class="plan-grid" d={FINE_GRID} />
      <path class="plan-grid" d={BOLD_GRID} />
      <path fill={`url(#${hatch})`} d={squaresOf(walls)} />
      <path class="plan-outline" d={`${outline.join('')}M0 0h${COLUMNS}M0 ${ROWS}h${COLUMNS}`} />
      <path class="plan-seam" d={seam.map((y) => `M0 ${y + 0.28}v.44M${COLUMNS} ${y + 0.28}v.44`).join('')} />
      <g class="plan-rulers">
        {fives(COLUMNS).map((x) => (
          <text key={`x${x}`} x={x + 0.5} y={-0.3}>
            {x}
          </text>
        ))}
        {fives(ROWS).map((y) => (
          <text key={`y${y}`} x={-0.5} y={y + 0.7}>
            {y}
          </text>
        ))}
      </g>
      {children}
      <StartMarks {...marks} />
    </svg>
  );
}
