import type { JSX } from 'preact';
import type { Listing } from '../../../vm/index.ts';
import { Button } from '../../button.tsx';
import { wordText } from '../names.ts';
import type { MemoryState } from './memory-state.ts';

export interface WatchpointListProps {
  readonly label: string;
  readonly listing: Listing;
  readonly state: MemoryState;
  /** Called when a word is pressed, to show it in memory. */
  readonly onWord: (address: number) => void;
}

export function WatchpointList({ label, listing, state, onWord }: WatchpointListProps): JSX.Element {
  const watchpoints = state.watchpoints.value;
  if (watchpoints.length === 0)
    return (
      <p class="breakpoints empty">To stop when a word is written, choose it in Memory and press Watch.</p>
    );
  return (
    <ul class="breakpoints watchpoints" aria-label={label}>
      {watchpoints.map(({ address, onRead }) => {
        const word = wordText(listing, address);
        return (
          <li key={address}>
            <button type="button" class="link" translate={false} title={word} onClick={() => onWord(address)}>
              {word}
            </button>
            <label class="check">
              <input
                type="checkbox"
                aria-label={`Reads too, of ${word}`}
                checked={onRead}
                onChange={({ currentTarget }) => state.setOnRead(address, currentTarget.checked)}
              />
              Reads too
            </label>
            <Button
              icon="close"
              label={`Remove the watchpoint on ${word}`}
              iconOnly
              kind="quiet"
              onClick={() => state.toggleWatch(address)}
            />
          </li>
        );
      })}
    </ul>
  );
}
