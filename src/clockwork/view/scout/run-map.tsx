import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ENEMY } from '../../../tanks/index.ts';
import { type Chart, chartOf, type Point, placeOf, SIZE } from '../../../tombs/rules/view.ts';
import { Automap, addedPropsOn, type Session } from '../../../tombs/view/extending/index.ts';
import { clockworkOf, runChartOf, type Scout, trailOf } from '../../rules/view.ts';
import { cog } from '../art/cog.ts';
import { ScoutFigure, useQuarters } from '../art/scout-figure.tsx';
import { type Flash, PACES, pace, type Watch } from './watch.ts';

const CLOSE_ZOOM = 2;
/** The tiles that are left round the final map. */
const BORDER = 4;
/** In tiles: the map with its margins, and from its edge to the middle of the first tile. */
const SPAN = SIZE + 2;
const EDGE = 1.5;
const RULED = Array.from({ length: SIZE / 5 }, (_, n) => n * 5);
const BURST = cog(0, 0, 1, 6);

interface Props {
  readonly session: Session;
  readonly scout: Scout;
  readonly watch: Watch;
  /** Whether to follow the scout from close by. */
  readonly isClose: boolean;
}

/** The automap, with the scout running on it. After the run, it is the map that the party is left with. */
export function RunMap({ session, scout, watch, isClose }: Props): JSX.Element {
  // Reading the session's game is what draws this again: the props stay the same from turn to turn.
  const { game } = session;
  const clockwork = clockworkOf(game);
  const { depth, x, y } = placeOf(scout.tile);
  const isRunning = scout.status === 'running';
  const patrols = clockwork.patrolsUp(scout).map(({ tile }) => tile);
  // Most turns change nothing that is painted.
  const painted = useMemo(
    () => ({
      chart: isRunning ? runChartOf(clockwork, scout) : chartOf(game, depth),
      addedProps: addedPropsOn(game),
    }),
    [scout.seen, isRunning, patrols.join()],
  );

  const trail = trailOf(scout);
  const quarters = useQuarters(scout.facing);

  const { zoom, middle } = isRunning
    ? { zoom: isClose ? CLOSE_ZOOM : 1, middle: { x, y } }
    : fitted(painted.chart, { x, y });
  /** How much of the map is out of sight, to the left and above. */
  const [left, top] = [middle.x, middle.y].map((at) =>
    Math.max(0, Math.min(1 - 1 / zoom, (at + EDGE) / SPAN - 0.5 / zoom)),
  );
  return (
    <div class="run-map" style={{ '--beat': `${PACES[pace.value].ms}ms` }}>
      <div key={zoom} style={{ width: `${zoom * 100}%`, translate: `${-100 * left}% ${-100 * top}%` }}>
        <Automap {...painted}>
          <polyline class="run-trail" points={trail.map((at) => `${at.x},${at.y}`).join(' ')} />
          {scout.kicks.map(placeOf).map((at, i) => (
            <path key={i} class="run-kick" transform={`translate(${at.x} ${at.y}) scale(.45)`} d={BURST} />
          ))}
          {watch.flashes.value.map((flash) => (
            <Flare key={flash.serial} {...flash} />
          ))}
          {scout.status === 'lying' && <circle class="run-lost" cx={x} cy={y} r="1.1" />}
          {isRunning && (
            <g
              class="run-scout"
              style={{ transform: `translate(${x}px, ${y}px) rotate(${quarters * 90}deg)` }}
            >
              <circle r=".85" fill="#6ff0d8" opacity=".2" />
              <ScoutFigure />
            </g>
          )}
          {zoom > 1 && <Rulers x={left * SPAN - EDGE} y={top * SPAN - EDGE} />}
        </Automap>
      </div>
    </div>
  );
}

/** The map's own scroll out of sight, so these stay with the corner of the view. */
function Rulers({ x, y }: Point): JSX.Element {
  return (
    <>
      <g class="run-ruler" style={{ translate: `0 ${y}px` }}>
        <rect x={-SPAN} y="-1" width={SPAN * 2} height="1.9" />
        {RULED.map((at) => (
          <text key={at} x={at} y=".45">
            {at}
          </text>
        ))}
      </g>
      <g class="run-ruler" style={{ translate: `${x}px 0` }}>
        <rect x="-1" y={-SPAN} width="1.9" height={SPAN * 2} />
        {RULED.map((at) => (
          <text key={at} x=".42" y={at}>
            {at}
          </text>
        ))}
      </g>
      <g class="run-ruler" style={{ translate: `${x}px ${y}px` }}>
        <rect x="-1" y="-1" width="1.9" height="1.9" />
      </g>
    </>
  );
}

/** The closest view of all that is on a chart, and of where the scout stopped. */
function fitted(chart: Chart, stop: Point): { zoom: number; middle: Point } {
  const tiles = Array.from({ length: SIZE ** 2 }, (_, tile) => placeOf(tile));
  const shown = [stop, ...tiles.filter((tile) => chart.isSeen(tile))];
  const [[left, right], [top, bottom]] = (['x', 'y'] as const).map((axis) => {
    const values = shown.map((tile) => tile[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  const zoom = SIZE / (Math.max(right - left, bottom - top) + BORDER);
  return {
    zoom: Math.max(1, Math.min(CLOSE_ZOOM, zoom)),
    middle: { x: (left + right) / 2, y: (top + bottom) / 2 },
  };
}

function Flare({ x, y, facing, event }: Flash): JSX.Element | null {
  const ahead = `translate(${x} ${y}) rotate(${facing * 90})`;
  switch (event.type) {
    case 'scoutScanned': {
      const kind = event.found === ENEMY ? 'flare flare-enemy' : 'flare flare-scan';
      return <path class={kind} transform={ahead} d={`M0 0L${event.tiles + 0.45}-.3v.6z`} />;
    }
    case 'scoutFired':
      return (
        <g class="flare flare-spark" transform={ahead}>
          <path d={`M0 0${'l.25-.2l.5.4l.25-.2'.repeat(event.tiles)}h.4`} />
          {event.stunned && <path transform={`translate(${event.tiles}) scale(.7)`} d={BURST} />}
        </g>
      );
    case 'scoutPinged':
      return <path class="flare flare-ping" d={`M${x} ${y}L${event.target.x} ${event.target.y}`} />;
    case 'scoutKicked':
      return <path class="flare flare-kick" transform={ahead} d={BURST} />;
    default:
      return null;
  }
}
