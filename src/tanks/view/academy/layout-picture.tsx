import type { JSX } from 'preact';
import { compassOf, FACINGS } from '../../../grid/index.ts';
import { type Layout, type Lesson, type LessonMap, lessonMapOf } from '../../academy/index.ts';
import { COLOURS, type Point, type Pose, WALL_MARK } from '../../index.ts';
import { shownRunnerOf } from '../replay/index.ts';
import { TANK_COLOURS } from '../scene/palette.ts';
import { SHAPES } from '../scene/tank-art.ts';

/** The walls that are drawn round the map, and the room for its numbers, in tiles. */
const MARGIN = 0.3;
const RULER = 0.85;
/** A wider map has every fifth column numbered. */
const MOST_NUMBERED = 15;

export interface LayoutPictureProps {
  readonly lesson: Lesson;
  readonly layout: Layout;
  readonly rulers?: boolean;
}

/** A layout as it starts. */
export function LayoutPicture({ lesson, layout, rulers }: LayoutPictureProps): JSX.Element {
  const Picture = shownRunnerOf(lesson)?.Picture;
  if (Picture) return <Picture lesson={lesson} layout={layout} />;
  if (!layout.map) return <svg aria-hidden="true" />;
  return <ArenaPicture lessonMap={lessonMapOf(layout, lesson.name)} rulers={rulers} />;
}

/** One unit is one tile, and tile (0, 0) has its centre at 0, 0. */
function ArenaPicture({ lessonMap, rulers }: { lessonMap: LessonMap; rulers?: boolean }): JSX.Element {
  const { arena, area, flag, checkpoints, starts } = lessonMap;
  const columns = Array.from({ length: area.width }, (_, i) => area.x + i);
  const rows = Array.from({ length: area.height }, (_, i) => area.y + i);
  const floor = rows.flatMap((y) =>
    columns.filter((x) => arena.rows[y][x] !== WALL_MARK).map((x) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`),
  );
  const [left, top] = [area.x - 0.5 - MARGIN, area.y - 0.5 - MARGIN];
  const [width, height] = [area.width + 2 * MARGIN, area.height + 2 * MARGIN];
  const room = rulers ? RULER : 0;

  return (
    <svg
      class="layout-picture"
      viewBox={`${left - room} ${top - room} ${width + room} ${height + room}`}
      style={{ '--across': width + room, '--down': height + room }}
      role="img"
      aria-label={describe(lessonMap)}
    >
      <rect class="layout-walls" x={left} y={top} width={width} height={height} rx={0.15} />
      <path class="layout-floor" d={floor.join('')} />
      {rulers && (
        <g class="layout-rulers" font-size={area.width > MOST_NUMBERED ? 0.8 : 0.46}>
          {columns
            .filter((x) => area.width <= MOST_NUMBERED || x % 5 === 0)
            .map((x) => (
              <text key={x} x={x} y={top - room / 2}>
                {x}
              </text>
            ))}
          {area.width <= MOST_NUMBERED &&
            rows.map((y) => (
              <text key={y} x={left - room / 2} y={y}>
                {y}
              </text>
            ))}
        </g>
      )}
      {flag && <path class="layout-flag" d={`M${flag.x - 0.2} ${flag.y + 0.34}v-.64l.48 .18l-.48 .18`} />}
      {checkpoints.map(({ x, y }) => (
        <circle key={`${x} ${y}`} class="layout-checkpoint" cx={x} cy={y} r={0.26} />
      ))}
      {starts.map((pose, tank) => (
        <TankShape key={COLOURS[tank]} tank={tank} pose={pose} />
      ))}
    </svg>
  );
}

function TankShape({ tank, pose }: { tank: number; pose: Pose }): JSX.Element {
  const { main, dark, bright } = TANK_COLOURS[tank];
  return (
    <g
      class="layout-tank"
      transform={`translate(${pose.x} ${pose.y}) rotate(${FACINGS.indexOf(pose.facing) * 90}) scale(.86)`}
    >
      <path d="M-.48-.46h.96v.24h-.96zM-.48 .22h.96v.24h-.96z" fill={dark} />
      <path d={SHAPES[tank % 2].hull} fill={main} />
      <path d="M0-.07h.7v.14h-.7z" fill={bright} />
      <path d={SHAPES[tank % 2].turret} fill={dark} />
    </g>
  );
}

function describe({ flag, checkpoints, starts }: LessonMap): string {
  const at = ({ x, y }: Point): string => `column ${x}, row ${y}`;
  return [
    ...starts.map(
      (pose, tank) =>
        `${tank === 0 ? 'Your tank' : 'The enemy'} is at ${at(pose)}, facing ${compassOf(pose.facing)}.`,
    ),
    ...checkpoints.map((checkpoint) => `A checkpoint is at ${at(checkpoint)}.`),
    flag && `The flag is at ${at(flag)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
