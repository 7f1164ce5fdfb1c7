import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Standing } from '../../../tournament/index.ts';
import type { Cell } from '../state/classroom.ts';

interface Props {
  readonly cell: Signal<Cell>;
  readonly standings: readonly Standing[];
  readonly label: string;
  readonly axis: keyof Cell;
}

/** In a large class, typing a name here is quicker than scrolling to it. */
export function EntryChoice({ cell, standings, label, axis }: Props): JSX.Element {
  return (
    <label class="select">
      <span>{label}</span>
      <select
        value={cell.value[axis]}
        title={standings[cell.value[axis]].name}
        onChange={({ currentTarget }) => {
          cell.value = { ...cell.value, [axis]: Number(currentTarget.value) };
        }}
      >
        {standings.map(({ name }, place) => (
          <option key={name} value={place} translate={false}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
