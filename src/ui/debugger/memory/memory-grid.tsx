import type { JSX, RefObject } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type CpuState, type Listing, SP } from '../../../vm/index.ts';
import { formatWord, type WordFormat } from '../word-formats.ts';
import type { MemoryState } from './memory-state.ts';
import { addressAfterKey, type MemoryRow, rowAt, rowsOf } from './rows.ts';

export interface MemoryGridProps {
  readonly label: string;
  readonly cpu: CpuState;
  readonly listing: Listing;
  readonly state: MemoryState;
  /** For Enter. */
  readonly onActivate: () => void;
}

/** In pixels. The stylesheet is given the first two. */
const ROW_HEIGHT = 24;
const HEADING_WIDTH = 96;
const WORD_WIDTHS: Readonly<Record<WordFormat, number>> = {
  decimal: 52,
  hex: 44,
  binary: 150,
  characters: 25,
};
/** Rows that are drawn beyond each edge, so that a scroll shows no gap. */
const SPARE_ROWS = 3;

/** All of memory, of which only the rows in view are drawn. */
export function MemoryGrid({ label, cpu, listing, state, onActivate }: MemoryGridProps): JSX.Element {
  const id = useId();
  const box = useRef<HTMLTableElement>(null);
  const { width, height } = useSize(box);
  const [topRow, setTopRow] = useState(0);
  const format = state.format.value;
  const selected = state.selected.value;
  const columns = 2 ** Math.floor(Math.log2(Math.max(1, (width - HEADING_WIDTH) / WORD_WIDTHS[format])));
  const rows = useMemo(() => rowsOf(listing, columns), [listing, columns]);
  const selectedRow = useMemo(() => rowAt(rows, selected.address), [rows, selected]);
  const page = Math.max(1, Math.floor(height / ROW_HEIGHT));
  const first = Math.max(0, Math.min(topRow, rows.length - page) - SPARE_ROWS);
  const shown = rows.slice(first, first + page + 1 + 2 * SPARE_ROWS);

  useLayoutEffect(() => {
    if (!box.current || height === 0) return;
    box.current.scrollTop = scrollFor(selectedRow * ROW_HEIGHT, box.current.scrollTop, height);
    setTopRow(Math.floor(box.current.scrollTop / ROW_HEIGHT));
  }, [selected, selectedRow, height]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const to = addressAfterKey(rows, selected.address, event.key, page);
    if (to !== undefined) state.select(to);
    else if (event.key === 'Enter') onActivate();
    else if (event.key === ' ') state.toggleWatch(selected.address);
    else return;
    event.preventDefault();
  }

  const isSelectedDrawn = selectedRow >= first && selectedRow < first + shown.length;
  return (
    <table
      ref={box}
      class={`memory-grid memory-${format}`}
      style={{ '--columns': columns, '--row': `${ROW_HEIGHT}px`, '--heading': `${HEADING_WIDTH}px` }}
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: this is how ARIA makes a table a grid
      role="grid"
      tabIndex={0}
      translate={false}
      aria-label={label}
      aria-rowcount={rows.length}
      aria-activedescendant={isSelectedDrawn ? `${id}-${selected.address}` : undefined}
      data-repeats
      onKeyDown={onKeyDown}
      onScroll={({ currentTarget }) => setTopRow(Math.floor(currentTarget.scrollTop / ROW_HEIGHT))}
    >
      <tbody style={{ height: `${rows.length * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` }}>
        {shown.map((row, i) => (
          <Row key={row.address} id={id} row={row} index={first + i} cpu={cpu} state={state} />
        ))}
      </tbody>
    </table>
  );
}

interface RowProps extends Pick<MemoryGridProps, 'cpu' | 'state'> {
  readonly id: string;
  readonly row: MemoryRow;
  readonly index: number;
}

function Row({ id, row, index, cpu, state }: RowProps): JSX.Element {
  const { address: start, length, region, label, isFirst } = row;
  const sp = cpu.registers[SP];
  const note = sp >= start && sp < start + length ? 'SP' : isFirst && region;

  function cell(address: number): JSX.Element {
    const value = cpu.memory[address] ?? 0;
    const marks = [
      cpu.lastRead.includes(address) && 'read',
      cpu.lastWrite.includes(address) && 'written',
      state.isWatched(address) && 'watched',
    ].filter((mark) => mark !== false);
    const isUnused = region === 'stack' ? address < sp : region === 'free' && value === 0;
    const classes = [...marks, isUnused && 'unused', address >= sp && 'stacked', address === sp && 'top'];
    const text = formatWord(value, state.format.value);
    return (
      // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useAriaPropsSupportedByRole: a grid's cell can be selected, and the grid hears the keys
      <td
        key={address}
        id={`${id}-${address}`}
        class={classes.flatMap((name) => (name ? `word-${name}` : [])).join(' ')}
        aria-label={[`${address}: ${text}`, ...marks].join(', ')}
        aria-selected={address === state.selected.value.address}
        onClick={() => state.select(address)}
      >
        {text}
      </td>
    );
  }

  return (
    <tr aria-rowindex={index + 1} class={isFirst ? 'memory-first' : undefined}>
      <th scope="row" title={label}>
        <span>{start}</span> {label ? <b>{label}</b> : note && <i>{note}</i>}
      </th>
      {Array.from({ length }, (_, i) => cell(start + i))}
    </tr>
  );
}

/** Brings a row into view: by the least if it is at the edge, and otherwise to near the top. */
function scrollFor(top: number, scroll: number, height: number): number {
  const least = Math.min(top, Math.max(scroll, top + ROW_HEIGHT - height));
  return Math.abs(least - scroll) < 2 * ROW_HEIGHT ? least : top - ROW_HEIGHT;
}

function useSize(box: RefObject<HTMLElement | null>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = (): void => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}
