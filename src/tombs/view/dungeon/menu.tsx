import type { JSX } from 'preact';
import { type Action, keyName } from './keys.ts';

export interface MenuEntry {
  readonly label: string;
  readonly hint?: string;
  /** Disables it, and is shown in place of the hint. */
  readonly refusal?: string;
  /** Its key. With none, it gets its number in the list. */
  readonly action?: Action;
  readonly primary?: boolean;
  readonly run: () => void;
}

/** Choices, each with its key. `row` sets them side by side. */
export function Menu({ entries, row }: { entries: readonly MenuEntry[]; row?: boolean }): JSX.Element {
  return (
    <div class={row ? 'menu menu-row' : 'menu'}>
      {entries.map(({ label, hint, refusal, action, primary, run }, i) => {
        const number = i < 9 ? String(i + 1) : undefined;
        const key = action ? keyName(action) : number;
        return (
          <button
            key={`${i} ${label}`}
            type="button"
            class={primary ? 'menu-entry menu-primary' : 'menu-entry'}
            data-key={action ?? number}
            aria-disabled={refusal ? true : undefined}
            onClick={() => refusal ?? run()}
          >
            {key && (
              <i aria-hidden="true">
                <kbd>{key === 'Backspace' ? '⌫' : key}</kbd>
              </i>
            )}
            <strong>{label}</strong> {(refusal ?? hint) && <span>{refusal ?? hint}</span>}
          </button>
        );
      })}
    </div>
  );
}
