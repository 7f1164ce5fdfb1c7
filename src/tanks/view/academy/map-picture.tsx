// A lesson's map, in the arena's own look. One unit is one tile, and tile (0, 0) has its centre at 0, 0.
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { compassOf, FACINGS } from '../../../grid/index.ts';
import type { LessonMap } from '../../academy/index.ts';
import { COLOURS, COLUMNS, type Point, type Pose, WALL_MARK } from '../../index.ts';
import { TANK_COLOURS } from '../scene/palette.ts';
import { BARREL, SHAPES } from '../scene/tank-art.ts';

/** The room round the map, and the room for its numbers, in tiles. */
const MARGIN = 0.3;
const RULER = 0.6;
/** A wider map has every fifth column numbered. */
const MOST_NUMBERED = 15;

interface MapPictureProps {
  readonly lessonMap: LessonMap;
  readonly rulers?: boolean;
  /** Drawn over the floor, and under the tanks. */
  readonly children?: ComponentChildren;
}

/** Only the floor is drawn: put it on something with the `--hatched` background, which is the walls. */
export function MapPicture({ lessonMap, rulers, children }: MapPictureProps): JSX.Element {
  const { arena, area, flag, checkpoints, starts, teams } = lessonMap;
  const columns = Array.from({ length: area.width }, (_, i) => area.x + i);
  const rows = Array.from({ length: area.height }, (_, i) => area.y + i);
  const isWall = (x: number, y: number): boolean =>
    (arena.rows[y]?.[(x + COLUMNS) % COLUMNS] ?? WALL_MARK) === WALL_MARK;
  const floor = rows.flatMap((y) => columns.filter((x) => !isWall(x, y)).map((x) => ({ x, y })));
  const edges = floor.flatMap(({ x, y }) => [
    isWall(x, y - 1) ? `M${x - 0.5} ${y - 0.5}h1` : '',
    isWall(x, y + 1) ? `M${x - 0.5} ${y + 0.5}h1` : '',
    isWall(x - 1, y) ? `M${x - 0.5} ${y - 0.5}v1` : '',
    isWall(x + 1, y) ? `M${x + 0.5} ${y - 0.5}v1` : '',
  ]);
  const isWide = area.width > MOST_NUMBERED;
  const room = rulers ? RULER * (isWide ? 1.8 : 1) : 0;
  const [left, top] = [area.x - 0.5 - MARGIN - (isWide ? 0 : room), area.y - 0.5 - MARGIN - room];
  const [width, height] = [area.x + area.width - 0.5 + MARGIN - left, area.height + 2 * MARGIN + room];

  return (
    <svg
      class="layout-picture"
      viewBox={`${left} ${top} ${width} ${height}`}
      style={{ '--across': width, '--down': height }}
      role="img"
      aria-label={describe(lessonMap)}
    >
      <path class="layout-floor" d={floor.map(({ x, y }) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`).join('')} />
      <path class="layout-edges" d={edges.join('')} />
      {rulers && (
        <g class="layout-rulers" font-size={isWide ? 0.8 : 0.4}>
          {columns
            .filter((x) => !isWide || x % 5 === 0)
            .map((x) => (
              <text key={x} x={x} y={area.y - 0.6 - room / 2}>
                {x}
              </text>
            ))}
          {!isWide &&
            rows.map((y) => (
              <text key={y} x={area.x - 0.65 - room / 2} y={y}>
                {y}
              </text>
            ))}
        </g>
      )}
      {flag && (
        <g class="layout-flag" transform={`translate(${flag.x} ${flag.y})`}>
          <path d="M-.5-.5h1v1h-1z" opacity={0.2} stroke="none" />
          <path d="M-.2 .34v-.64l.48 .18l-.48 .18" />
        </g>
      )}
      {checkpoints.map(({ x, y }) => (
        <circle key={`${x} ${y}`} class="layout-checkpoint" cx={x} cy={y} r={0.26} />
      ))}
      {children}
      {teams.lastIndexOf(0) > 0 &&
        starts
          .filter((_, tank) => teams[tank] === 0)
          .map(({ x, y }) => (
            <circle
              key={`${x} ${y}`}
              cx={x}
              cy={y}
              r={0.7}
              fill={`${TANK_COLOURS[0].main}40`}
              stroke={TANK_COLOURS[0].main}
              stroke-width={0.1}
            />
          ))}
      {starts.map((pose, tank) => (
        <TankShape key={COLOURS[tank]} tank={tank} pose={pose} />
      ))}
    </svg>
  );
}

function TankShape({ tank, pose }: { tank: number; pose: Pose }): JSX.Element {
  const { main, dark, bright } = TANK_COLOURS[tank];
  const glow = useId();
  const { hull, turret, hatch } = SHAPES[tank];
  return (
    <g
      class="layout-tank"
      transform={`translate(${pose.x} ${pose.y}) rotate(${FACINGS.indexOf(pose.facing) * 90}) scale(.9)`}
    >
      <radialGradient id={glow}>
        <stop stop-color={main} stop-opacity={0.4} />
        <stop offset={1} stop-color={main} stop-opacity={0} />
      </radialGradient>
      <circle r={1.1} fill={`url(#${glow})`} stroke="none" />
      {[-0.48, 0.22].map((y) => (
        <rect key={y} x={-0.49} y={y} width={0.98} height={0.26} rx={0.08} fill="#0a101b" />
      ))}
      <path class="layout-treads" d="M-.42-.35h.84M-.42 .35h.84" stroke={main} />
      <path d={hull} fill={main} />
      <path d={BARREL} fill={bright} />
      <path d={turret} fill={dark} />
      <path d={hatch} fill={bright} stroke="none" />
    </g>
  );
}

function describe({ flag, checkpoints, starts, teams }: LessonMap): string {
  const enemy = teams.includes(2) ? 'An enemy' : 'The enemy';
  const at = ({ x, y }: Point): string => `column ${x}, row ${y}`;
  return [
    ...starts.map(
      (pose, tank) =>
        `${tank === 0 ? 'Your tank' : teams[tank] === 0 ? 'A teammate' : enemy} is at ${at(pose)}, facing ${compassOf(pose.facing)}.`,
    ),
    ...checkpoints.map((checkpoint) => `A checkpoint is at ${at(checkpoint)}.`),
    flag && `The flag is at ${at(flag)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
