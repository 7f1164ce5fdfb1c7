import type { JSX } from 'preact';
import { type Action, keyName } from './input/bindings.ts';

export interface MenuEntry {
  readonly label: string;
  readonly hint?: string;
  /** Disables it, and is shown in place of the hint. */
  readonly refusal?: string;
  /** Its key. With none, it gets its number in the list. */
  readonly action?: Action;
  /** It answers to its number as well as to its key. */
  readonly numbered?: boolean;
  readonly primary?: boolean;
  /** Highlighted whenever it is enabled. */
  readonly highlighted?: boolean;
  /** It is meant to be pressed several times in a row, so a double click counts twice. */
  readonly repeats?: boolean;
  readonly run: () => void;
}

interface MenuProps {
  readonly entries: readonly MenuEntry[];
  /** Left out, it is one column. */
  readonly layout?: 'row' | 'pairs' | 'tools' | 'round';
  /** For where there is no room to show why an entry is disabled: pressing it tells this. */
  readonly onRefused?: (reason: string) => void;
}

export function Menu({ entries, layout, onRefused }: MenuProps): JSX.Element {
  return (
    <div class={layout ? `menu menu-${layout}` : 'menu'}>
      {entries.map(({ label, hint, refusal, action, numbered = !action, primary, ...entry }, i) => {
        const number = numbered && i < 9 ? String(i + 1) : undefined;
        const key = action ? keyName(action) : number;
        const note = onRefused ? hint : (refusal ?? hint);
        return (
          <button
            key={action ?? `${i} ${label}`}
            type="button"
            class={`menu-entry${primary ? ' menu-primary' : ''}${entry.highlighted ? ' menu-highlighted' : ''}`}
            data-key={[action, number].filter(Boolean).join(' ')}
            data-repeats={entry.repeats}
            aria-disabled={refusal ? true : undefined}
            title={refusal ?? hint}
            onClick={() => (refusal ? onRefused?.(refusal) : entry.run())}
          >
            {key && (
              <i aria-hidden="true">
                <kbd>{key === 'Backspace' ? '⌫' : key}</kbd>
              </i>
            )}
            <strong title={refusal || hint ? undefined : label}>{label}</strong> {note && <span>{note}</span>}
          </button>
        );
      })}
    </div>
  );
}
