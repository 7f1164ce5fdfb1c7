import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../../../ui/index.ts';
import { type Point, SIZE } from '../../../rules/view.ts';

/** The chosen tile is kept this share of the window away from its edges. */
const MARGIN = 0.04;

/** Holds the map, and can enlarge it until a tile is a finger wide. It then pans as any scrolling box does. */
export function MapWindow({
  selected,
  children,
}: {
  selected: Point;
  children: ComponentChildren;
}): JSX.Element {
  const isZoomed = useSignal(false);
  const pane = useRef<HTMLDivElement>(null);
  function centreOnSelected(onlyIfHidden: boolean): void {
    const box = pane.current as HTMLElement;
    const { clientWidth: side, scrollWidth, scrollLeft, scrollTop } = box;
    // The rulers take about a tile on each side.
    const [x, y] = [selected.x, selected.y].map((at) => ((at + 1.5) / (SIZE + 2)) * scrollWidth);
    const isShown = [x - scrollLeft, y - scrollTop].every((at) => Math.abs(at / side - 0.5) < 0.5 - MARGIN);
    if (!onlyIfHidden || !isShown) box.scrollTo(x - side / 2, y - side / 2);
  }
  useLayoutEffect(() => centreOnSelected(false), [isZoomed.value]);
  useLayoutEffect(() => centreOnSelected(true), [selected.x, selected.y]);

  return (
    <div class="map-window">
      <div class={isZoomed.value ? 'map-pane map-zoomed' : 'map-pane'} ref={pane}>
        {children}
      </div>
      <Button
        label={isZoomed.value ? 'Zoom out' : 'Zoom in'}
        onClick={() => (isZoomed.value = !isZoomed.value)}
      />
    </div>
  );
}
