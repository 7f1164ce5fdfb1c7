import { useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Cell } from '../state/classroom.ts';

/** In pixels. */
export const CELL = { width: 52, height: 32 } as const;
/** Cells drawn beyond each edge, so that scrolling shows no gap. */
const SPARE = 3;
const PAGE = 10;

const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

/** The rows and columns of a scrolling grid that need to be drawn. It also keeps the chosen cell in sight. */
export function useCellsInSight(
  grid: RefObject<HTMLElement | null>,
  size: number,
  chosen: Cell,
): { rows: number[]; columns: number[] } {
  const sight = useSignal({ left: 0, top: 0, width: 0, height: 0 });

  useLayoutEffect(() => {
    const box = grid.current as HTMLElement;
    const measure = (): void => {
      // A hidden grid has no size, and keeps what it last showed.
      if (box.clientWidth === 0) return;
      sight.value = {
        left: box.scrollLeft,
        top: box.scrollTop,
        width: box.clientWidth,
        height: box.clientHeight,
      };
    };
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    box.addEventListener('scroll', measure);
    return () => observer.disconnect();
  }, []);

  // Not scrollIntoView, which would move the page too when a list below the grid makes the choice.
  useLayoutEffect(() => {
    const box = grid.current as HTMLElement;
    const corner = box.querySelector('[role=columnheader]') as HTMLElement;
    const [left, top] = [chosen.column * CELL.width, chosen.row * CELL.height];
    box.scrollLeft = clamp(box.scrollLeft, left + CELL.width + corner.offsetWidth - box.clientWidth, left);
    box.scrollTop = clamp(box.scrollTop, top + CELL.height + corner.offsetHeight - box.clientHeight, top);
  }, [chosen]);

  function span(start: number, length: number, step: number, always: number): number[] {
    const first = clamp(Math.floor(start / step) - SPARE, 0, size);
    const end = clamp(Math.ceil((start + length) / step) + SPARE, 0, size);
    const inSight = Array.from({ length: end - first }, (_, index) => first + index);
    return [...new Set([...inSight, always])].sort((a, b) => a - b);
  }
  const { left, top, width, height } = sight.value;
  return {
    rows: span(top, height, CELL.height, chosen.row),
    columns: span(left, width, CELL.width, chosen.column),
  };
}

/** Where a key leads, as in a spreadsheet, if it is one that moves. */
export function cellAfterKey(
  { key, ctrlKey, metaKey, altKey }: KeyboardEvent,
  { row, column }: Cell,
  size: number,
): Cell | undefined {
  const far = ctrlKey || metaKey ? size : 0;
  const moves: Readonly<Record<string, readonly [down: number, across: number]>> = {
    ArrowUp: [-1 - far, 0],
    ArrowDown: [1 + far, 0],
    ArrowLeft: [0, -1 - far],
    ArrowRight: [0, 1 + far],
    PageUp: [-PAGE, 0],
    PageDown: [PAGE, 0],
    Home: [-far, -size],
    End: [far, size],
  };
  if (altKey || !moves[key]) return undefined;
  const [down, across] = moves[key];
  return { row: clamp(row + down, 0, size - 1), column: clamp(column + across, 0, size - 1) };
}
