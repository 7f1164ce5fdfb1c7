// biome-ignore-all lint/a11y/useSemanticElements: a table cannot leave out the rows and columns that are out of sight
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and points at a cell with aria-activedescendant
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid handles the keys for all its cells
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Tally, Tournament } from '../../../tournament/index.ts';
import type { Cell } from '../state/classroom.ts';
import { CELL, cellAfterKey, useCellsInSight } from './grid-window.ts';

export interface CrossTableProps {
  readonly tournament: Tournament;
  readonly cell: Signal<Cell>;
  readonly onEnter: () => void;
}

export function describeTally({ wins, draws, losses }: Tally): string {
  return `Won ${wins}, drawn ${draws}, lost ${losses}`;
}

const idOf = ({ row, column }: Cell): string => `pair-${row}-${column}`;

/** Every entry against every other. Only the cells in sight are drawn: 300 entries have 90,000. */
export function CrossTable({ tournament, cell, onEnter }: CrossTableProps): JSX.Element {
  const { standings } = tournament;
  const size = standings.length;
  const chosen = cell.value;
  const grid = useRef<HTMLDivElement>(null);
  const { rows, columns } = useCellsInSight(grid, size, chosen);

  useLayoutEffect(() => {
    // Coming from a name in the standings, the button that had the focus has gone.
    if (document.activeElement === document.body) grid.current?.focus();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const next = cellAfterKey(event, chosen, size);
    if (next) cell.value = next;
    else if (event.key === 'Enter' || event.key === ' ') onEnter();
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={grid}
      class="cross-table"
      style={{ '--size': size, '--cell-width': `${CELL.width}px`, '--cell-height': `${CELL.height}px` }}
      role="grid"
      tabIndex={0}
      aria-label="Wins and losses of each row against each column"
      aria-rowcount={size + 1}
      aria-colcount={size + 1}
      aria-activedescendant={idOf(chosen)}
      onKeyDown={onKeyDown}
    >
      <div role="rowgroup">
        <div role="row" class="cross-head" aria-rowindex={1}>
          <div role="columnheader" class="cross-corner" aria-colindex={1}>
            Wins–losses of the row against the column
          </div>
          {columns.map((column) => (
            <div
              key={column}
              role="columnheader"
              aria-colindex={column + 2}
              style={{ '--column': column }}
              title={standings[column].name}
              data-chosen={column === chosen.column}
            >
              <bdi>{standings[column].name}</bdi>
            </div>
          ))}
        </div>
        {rows.map((row) => (
          <div key={row} role="row" class="cross-row" aria-rowindex={row + 2} style={{ '--row': row }}>
            <div
              role="rowheader"
              aria-colindex={1}
              title={standings[row].name}
              data-chosen={row === chosen.row}
            >
              <span class="muted">{standings[row].rank}</span> <bdi>{standings[row].name}</bdi>
            </div>
            {columns.map((column) => (
              <div
                key={column}
                id={idOf({ row, column })}
                role="gridcell"
                aria-colindex={column + 2}
                aria-selected={row === chosen.row && column === chosen.column}
                style={{ '--column': column }}
                onClick={() => {
                  cell.value = { row, column };
                }}
              >
                {row !== column && (
                  <Score tally={tournament.headToHead(standings[row].entrant, standings[column].entrant)} />
                )}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

function Score({ tally }: { tally: Tally }): JSX.Element {
  const { wins, draws, losses } = tally;
  const lead = (wins - losses) / (wins + draws + losses);
  return (
    <span
      role="img"
      aria-label={describeTally(tally)}
      data-long={wins + losses >= 100}
      data-lead={Math.sign(lead)}
      style={{ '--lead': Math.abs(lead) }}
    >
      {wins}–{losses}
    </span>
  );
}
