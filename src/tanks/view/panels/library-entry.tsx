import type { JSX } from 'preact';

interface Props {
  readonly name: string;
  readonly note: string;
  readonly onOpen: () => void;
}

/** A program in a list, which opens when it is pressed. */
export function LibraryEntry({ name, note, onOpen }: Props): JSX.Element {
  return (
    <button type="button" class="library-entry" onClick={onOpen}>
      <strong translate={false}>{name}</strong> <span>{note}</span>
    </button>
  );
}
