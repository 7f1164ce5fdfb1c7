import type { JSX } from 'preact';
import { dateText } from '../../../ui/index.ts';
import type { Program } from '../state/program-library.ts';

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

export function savedNote({ savedAt, syntax }: Program): string {
  return `${syntax === 'c' ? 'In C, ' : ''}${dateText(savedAt)}`;
}
