import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from './button.tsx';
import { media } from './media.ts';

/** A list as short as this needs no search. */
const GLANCEABLE = 10;
const PAGE = 30;

/** A phone stacks what would be beside the list under it, so there the list starts short. */
const isPhone = media('(width < 600px)');

interface Props<T> {
  /** As in "Find a program". */
  readonly label: string;
  readonly things: readonly T[];
  /** Gives an `li`, with a key. */
  readonly row: (thing: T) => JSX.Element;
}

/** A list of named things that may be long. It shows a page at a time, and can be searched. */
export function Shortlist<T extends { readonly name: string }>({
  label,
  things,
  row,
}: Props<T>): JSX.Element {
  const wanted = useSignal('');
  const most = useSignal(isPhone.value ? GLANCEABLE : PAGE);
  const isLong = things.length > GLANCEABLE;
  const sought = isLong ? wanted.value.normalize('NFC').trim().toLowerCase() : '';
  const found = things.filter(({ name }) => name.toLowerCase().includes(sought));
  const more = found.length - most.value;
  return (
    <>
      {isLong && (
        <input
          type="search"
          class="shortlist-search"
          aria-label={label}
          placeholder={label}
          value={wanted}
          onInput={({ currentTarget }) => Object.assign(wanted, { value: currentTarget.value })}
        />
      )}
      <ul>{found.slice(0, most.value).map(row)}</ul>
      <p class="muted" role="status">
        {isLong && found.length === 0 && 'None has that in its name.'}
      </p>
      {more > 0 && (
        <Button
          label={`Show more (${more} left)`}
          kind="quiet"
          onClick={() => Object.assign(most, { value: most.value * 3 })}
        />
      )}
    </>
  );
}
