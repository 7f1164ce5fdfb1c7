import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { COMPASS } from '../../../grid/index.ts';
import { DOOR, ENEMY } from '../../../tanks/index.ts';
import type { Frame } from '../../../tanks/recording/index.ts';
import { debugLineOf, type Playback } from '../../../tanks/view/replay/index.ts';
import { hasTile, type Point } from '../../../tombs/rules/view.ts';
import { reducedMotion } from '../../../ui/index.ts';
import type { Maze } from '../../mazes/maze.ts';
import type { ScoutState } from '../../mazes/scout-run.ts';
import type { ScoutEvent } from '../../rules/view.ts';
import { ScoutFigure, useQuarters } from '../art/scout-figure.tsx';
import { Floor, Furniture, floorOf, squares, Walls } from './maze-plan.tsx';
import { PatrolFigure } from './patrol-figure.tsx';

/** Round the maze, in tiles. */
const MARGIN = 0.4;
/** The share of a turn that a step takes. */
const GLIDE = 0.6;
const CLOSE_UP = 2.5;

export function viewBoxOf({ width, height }: Maze): string {
  return `${-0.5 - MARGIN} ${-0.5 - MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`;
}

const shift = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

export interface MazeFieldProps {
  readonly maze: Maze;
  readonly playback: Playback<ScoutState>;
  /** Whether to close in on the scout. */
  readonly follows: boolean;
}

/** The whole maze, lit where the scout has seen it. */
export function MazeField({ maze, playback, follows }: MazeFieldProps): JSX.Element {
  const { frame, duration = 0 } = playback.shown.value;
  const { at, trail, seen, patrols, events, turn } = frame;
  const [floor, walls] = useMemo(
    () => [<Floor key="floor" maze={maze} />, <Walls key="walls" maze={maze} />],
    [maze],
  );
  const lit = useMemo(() => squares(floorOf(maze).filter((tile) => hasTile(seen, tile))), [maze, seen]);
  const quarters = useQuarters(frame.facing);
  const { text, tone } = debugLineOf(frame, 0, playback.wording);
  const middle = { x: (maze.width - 1) / 2, y: (maze.height - 1) / 2 };
  const camera = follows ? `${shift(middle)} scale(${CLOSE_UP}) ${shift({ x: -at.x, y: -at.y })}` : 'none';

  return (
    <div class="field-panel">
      <div
        class="field-canvas maze-field"
        style={{
          '--shape': (maze.width + 1) / (maze.height + 1),
          '--glide': `${reducedMotion.value ? 0 : duration * GLIDE}ms`,
        }}
      >
        <svg class="maze" viewBox={viewBoxOf(maze)} role="img" aria-label="The maze">
          <g class="maze-moving" style={{ transform: camera }}>
            {floor}
            <path class="maze-seen" d={lit} />
            <polyline class="maze-trail" points={trail.map(({ x, y }) => `${x},${y}`).join(' ')} />
            <Furniture maze={maze} trail={trail} />
            {walls}
            {patrols.map((patrol) => (
              <g key={patrol.id} class="maze-moving" style={{ transform: shift(patrol) }}>
                <PatrolFigure isStunned={patrol.isStunned} />
              </g>
            ))}
            {events.map((event) => (
              <Effect key={`${turn} ${event.type}`} event={event} frame={frame} />
            ))}
            <g
              class="maze-moving"
              style={{ transform: `${shift(at)} rotate(${quarters * 90}deg) scale(.8)` }}
            >
              <ScoutFigure />
            </g>
          </g>
        </svg>
      </div>
      <p class="maze-gauges">
        <span>HP {frame.board.tanks[0].hp}</span>
        <b class={`debug-${tone}`}>{text}</b>
        <span class="visually-hidden" aria-live="polite">
          {playback.pace.value === 'paused' && describe(frame)}
        </span>
      </p>
    </div>
  );
}

/** What the latest turn sent out from the scout, or did to it. */
function Effect({ event, frame }: { event: ScoutEvent; frame: Frame<ScoutState> }): JSX.Element | null {
  const { at, facing } = frame;
  const ahead = `translate(${at.x} ${at.y}) rotate(${facing * 90})`;
  switch (event.type) {
    case 'scoutScanned': {
      const end = event.tiles + (event.found === ENEMY ? -0.3 : 0.42);
      const found = { [ENEMY]: 'enemy', [DOOR]: 'door' }[event.found] ?? 'wall';
      return <path class={`maze-ray maze-ray-${found}`} transform={ahead} d={`M.2 0L${end} -.3v.6z`} />;
    }
    case 'scoutFired': {
      const bends = Math.max(1, event.tiles * 2 + (event.stunned ? -1 : 0));
      return (
        <path
          class="maze-spark"
          transform={ahead}
          d={`M.1 0${'l.12-.13l.22 .26l.11-.13h.05'.repeat(bends)}`}
        />
      );
    }
    case 'scoutPinged':
      return (
        <path
          class="maze-ping"
          d={`M${at.x} ${at.y}L${event.target.x} ${event.target.y}m0-.42a.42 .42 0 1 0 .01 0`}
        />
      );
    case 'scoutKicked':
    case 'scoutErred':
      return <circle class="maze-mishap" cx={at.x} cy={at.y} r={0.5} />;
    default:
      return null;
  }
}

/** The field, for those who cannot see it. */
function describe({ at, facing, patrols }: Frame<ScoutState>): string {
  return [
    `The scout is at ${at.x}, ${at.y}, facing ${COMPASS[facing]}.`,
    ...patrols.map(({ x, y, isStunned }) => `A patrol ${isStunned ? 'lies stunned' : 'is'} at ${x}, ${y}.`),
  ].join(' ');
}
