import type { JSX } from 'preact';
import { DX, DY } from '../../../grid/index.ts';
import { COLUMNS, type Point, SIDES, WALL_MARK } from '../../index.ts';
import type { ArenaReview } from '../../sharing/index.ts';
import { ArenaPicture, MARGIN, squaresOf } from './arena-picture.tsx';
import { isStartKind, type Painter } from './painter.ts';
import { mirrored } from './painting.ts';
import { startAt } from './start-editing.ts';
import { describeStart } from './start-marks.tsx';

/** In the order of the directions. */
const ARROWS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];
const STRIDE = 5;
const LEFT_BUTTON = 0;
const RIGHT_BUTTON = 2;

/** `scrolling` is zoomed too, and a finger then moves the view and does not paint. */
export type Zoom = 'whole' | 'zoomed' | 'scrolling';

interface BoardProps {
  readonly painter: Painter;
  readonly review: ArenaReview;
  readonly zoom: Zoom;
}

function tileUnder(event: PointerEvent): Point {
  const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
  const tile = width / (COLUMNS + 2 * MARGIN);
  return {
    x: Math.floor((event.clientX - left) / tile) - MARGIN,
    y: Math.floor((event.clientY - top) / tile) - MARGIN,
  };
}

export function DrawingBoard({ painter, review, zoom }: BoardProps): JSX.Element {
  const tool = painter.tool.value;
  const draws = (event: PointerEvent): boolean => event.isPrimary && zoom !== 'scrolling';

  function onPointerDown(event: PointerEvent): void {
    if (!draws(event) || ![LEFT_BUTTON, RIGHT_BUTTON].includes(event.button)) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    painter.moveTo(tileUnder(event));
    painter.press(event.button === RIGHT_BUTTON ? 'floor' : undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const board = event.currentTarget as Element;
    if (!handleKey(painter, event)) return;
    event.preventDefault();
    requestAnimationFrame(() =>
      board.querySelector('.plan-cursor')?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    );
  }

  return (
    <div class={`drawing-board lens-${zoom}`}>
      <div
        class="drawing-sheet"
        role="application"
        aria-label="Arena. The arrow keys move, and Space uses the tool."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is painted on with the keys
        tabIndex={0}
        onKeyDown={onKeyDown}
        onPointerDown={onPointerDown}
        onPointerMove={(event) => draws(event) && painter.moveTo(tileUnder(event))}
        onPointerUp={(event) => draws(event) && painter.release()}
        onPointerCancel={() => painter.cancel()}
        onContextMenu={(event) => event.preventDefault()}
      >
        <ArenaPicture arena={painter.preview.value} shows={isStartKind(tool) ? tool : 'duel'} isDetailed>
          {SIDES.map((side) => (
            <path key={side} class={`plan-pen side-${side}`} d={squaresOf(review.pens?.[side] ?? [])} />
          ))}
          <Cursor painter={painter} />
        </ArenaPicture>
      </div>
    </div>
  );
}

/** Returns whether the key was handled. */
function handleKey(
  painter: Painter,
  { key, shiftKey, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent,
): boolean {
  const direction = ARROWS.indexOf(key);
  if (direction >= 0 && !altKey && !metaKey) {
    const { x, y } = painter.cursor.value;
    const stride = ctrlKey && !shiftKey ? STRIDE : 1;
    const to = { x: x + DX[direction] * stride, y: y + DY[direction] * stride };
    if (shiftKey) painter.drag(to);
    else painter.moveTo(to);
  } else if ([' ', 'Enter', 'Delete', 'Backspace'].includes(key)) {
    if (repeat) return true;
    painter.press(key === 'Delete' || key === 'Backspace' ? 'floor' : undefined);
    painter.release();
  } else if (key === 'Escape') painter.cancel();
  else return false;
  return true;
}

function Cursor({ painter }: { painter: Painter }): JSX.Element {
  const [cursor, ...images] = mirrored([painter.cursor.value], painter.symmetry.value);
  return (
    <>
      <path class="plan-image" d={squaresOf(images)} />
      <path class="plan-cursor" d={squaresOf([cursor])} />
    </>
  );
}

/** What is under the cursor, in words. */
export function CursorDescription({ painter }: { painter: Painter }): JSX.Element {
  const { x, y } = painter.cursor.value;
  const arena = painter.preview.value;
  const [pair, spawn] = [startAt(arena, 'pairs', { x, y }), startAt(arena, 'spawns', { x, y })];
  const start = painter.tool.value === 'spawns' ? (spawn ?? pair) : (pair ?? spawn);
  const ground = arena.rows[y][x] === WALL_MARK ? 'wall' : 'floor';
  const from = painter.stroke.value?.from;
  return (
    <p class="cursor-account" aria-live="polite" aria-atomic="true">
      x {x}, y {y}: {start ? describeStart(arena, start) : ground}
      {from && `, from ${from.x}, ${from.y}`}
    </p>
  );
}
