import type { JSX } from 'preact';
import { type Arena, COLUMNS, ROWS, SIDES, startOf } from '../../../index.ts';

export function ArenaPicture({ arena }: { arena: Arena }): JSX.Element {
  const walls = arena.rows.flatMap((row, y) =>
    Array.from(row.matchAll(/#+/g), ({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  return (
    <svg class="arena-picture" viewBox={`0 0 ${COLUMNS} ${ROWS}`} aria-hidden="true">
      <path d={walls.join('')} />
      {SIDES.map((side) => {
        const { x, y } = startOf(arena, side);
        return <circle key={side} class={`side-${side}`} cx={x + 0.5} cy={y + 0.5} r={1} />;
      })}
    </svg>
  );
}
