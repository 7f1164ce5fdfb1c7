import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Mark } from '../../../engine/index.ts';
import { EAST, NORTH, SOUTH, WEST } from '../../../grid/index.ts';
import { canvasResets, penOf } from '../../../ui/canvas/index.ts';
import { beside, type Chart, type Point } from '../../rules/view.ts';
import type { AddedProp } from '../extending/extension.ts';
import { frameOf, tileAt, within } from './frame.ts';
import { paintMap } from './paint-map.ts';

const ARROWS: Partial<Record<string, number>> = {
  ArrowRight: EAST,
  ArrowDown: SOUTH,
  ArrowLeft: WEST,
  ArrowUp: NORTH,
};

interface AutomapProps {
  chart: Chart;
  /** What mods show on the party's level. */
  marks?: readonly Mark[];
  addedProps?: readonly AddedProp[];
  /** SVG to lay over a map that is only looked at. A unit is a tile, and whole numbers are their middles. */
  children?: ComponentChildren;
  /** Makes it a minimap, of the tiles this near to the party. */
  radius?: number;
  selected?: Point;
  /** Makes it focusable. A click, a tap or an arrow key chooses a tile. */
  onSelect?: (point: Point) => void;
  /** For a double click on the chosen tile. */
  onConfirm?: () => void;
}

/** A square map that fills its parent's width. North is up. */
export function Automap({
  chart,
  marks,
  addedProps,
  children,
  radius,
  selected,
  onSelect,
  onConfirm,
}: AutomapProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [pixels, setPixels] = useState(0);
  const frame = frameOf(pixels, chart.party, radius);

  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const measure = (): void => setPixels(Math.round(element.clientWidth * devicePixelRatio));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    // Zooming changes the pixel ratio, and need not change the width.
    addEventListener('resize', measure);
    measure();
    return () => {
      observer.disconnect();
      removeEventListener('resize', measure);
    };
  }, []);

  useLayoutEffect(() => {
    const pen = penOf(canvas.current as HTMLCanvasElement);
    if (pixels > 0) paintMap(pen, chart, frame, (chart.party && marks) ?? [], selected, addedProps);
  }, [chart, marks, addedProps, selected, pixels, radius, canvasResets.value]);

  const onClick = ({ clientX, clientY }: MouseEvent): void => {
    const { left, top, width } = (canvas.current as HTMLCanvasElement).getBoundingClientRect();
    onSelect?.(
      tileAt(frame, { x: ((clientX - left) * pixels) / width, y: ((clientY - top) * pixels) / width }),
    );
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = ARROWS[event.key];
    if (direction === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    // The same keys walk the party.
    event.preventDefault();
    event.stopPropagation();
    onSelect?.(within(frame, beside(selected ?? chart.party ?? frame.first, direction)));
  };

  const name = radius === undefined ? `Map of level ${chart.depth}` : 'Map of the nearby tiles';
  const side = Math.max(1, pixels);
  const shared = { ref: canvas, class: 'automap', width: side, height: side };
  if (children) {
    const { first, margin, tile } = frame;
    const [left, top] = [first.x, first.y].map((at) => at - 0.5 - margin / tile);
    return (
      <div class="automap-layers">
        <canvas {...shared} role="img" aria-label={name} />
        <svg viewBox={`${left} ${top} ${side / tile} ${side / tile}`} aria-hidden="true">
          {children}
        </svg>
      </div>
    );
  }
  if (!onSelect) return <canvas {...shared} role="img" aria-label={name} />;
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it makes screen readers pass the arrows on
    <canvas
      {...shared}
      role="application"
      aria-label={`${name}. The arrow keys choose a tile.`}
      tabIndex={0}
      onClick={onClick}
      onDblClick={onConfirm}
      onKeyDown={onKeyDown}
    />
  );
}
