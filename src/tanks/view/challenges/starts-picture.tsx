import type { JSX } from 'preact';
import { FACINGS } from '../../../grid/index.ts';
import { type Arena, arenasByPair, COLUMNS, ROWS, SIDES, startOf } from '../../index.ts';
import { ArenaPicture, MARGIN } from '../arena-editor/arena-picture.tsx';

/** An arena with every start pair numbered, large enough to read in a small picture. */
export function StartsPicture({ arena }: { arena: Arena }): JSX.Element {
  const marks = arenasByPair(arena).flatMap((pair, index) =>
    SIDES.map((side) => {
      const { x, y, facing } = startOf(pair, side);
      return (
        <g key={`${index} ${side}`} class={`side-${side}`} transform={`translate(${x + 0.5} ${y + 0.5})`}>
          <path d="M1-1A1.41 1.41 0 1 0 1 1l1-1z" transform={`rotate(${FACINGS.indexOf(facing) * 90})`} />
          <text>{index + 1}</text>
        </g>
      );
    }),
  );
  return (
    <div class="starts-picture">
      <ArenaPicture arena={arena} />
      <svg viewBox={`${-MARGIN} ${-MARGIN} ${COLUMNS + 2 * MARGIN} ${ROWS + 2 * MARGIN}`} aria-hidden="true">
        {marks}
      </svg>
    </div>
  );
}
