import type { JSX } from 'preact';
import type { Layout, Trial } from '../../academy/index.ts';
import { givenRows, type Row, resultRows } from './test-values.ts';

/** What a layout gives and expects, and what a trial got in its place. It is all spans, so it can go in a button. */
export function TestTable({ layout, trial }: { layout: Layout; trial?: Trial }): JSX.Element | null {
  const { expected, got } = resultRows(layout, trial?.got);
  const parts = [
    { kind: 'given', title: 'Given', rows: givenRows(layout) },
    { kind: 'expected', title: layout.map ? 'End with' : 'Expected', rows: expected },
    { kind: 'got', title: 'Got', rows: got },
  ].filter(({ rows }) => rows.length > 0);
  if (parts.length === 0) return null;
  return (
    <span class="test-table">
      {parts.map(({ kind, title, rows }) => (
        <span key={kind} class={`test-part test-${kind}`}>
          <span class="test-title">{title} </span>
          <span class="test-rows" translate={false}>
            {rows.map((row) => (
              <Cells key={row.name} row={row} />
            ))}
          </span>
        </span>
      ))}
    </span>
  );
}

function Cells({ row: { name, cells, before, after } }: { row: Row }): JSX.Element {
  return (
    <span class="test-row">
      <span class="test-name">{name} </span>
      {before > 0 && <span class="muted">{before} more… </span>}
      {cells.map(({ text, isWrong }, i) => (
        <span key={i} class={isWrong ? 'test-cell is-wrong' : 'test-cell'}>
          {text}
          <span class="visually-hidden">{isWrong ? ' (differs) ' : ' '}</span>
        </span>
      ))}
      {after > 0 && <span class="muted">…{after} more </span>}
      {before + cells.length === 0 && <span class="muted">nothing </span>}
    </span>
  );
}
