import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Dialog, isDialogOpen } from './dialog.tsx';

export interface Shortcut {
  /** As shown, such as `Ctrl+Shift+Enter`. Ctrl stands for ⌘ too. */
  readonly keys: string;
  readonly does: string;
  /** Leave it out for a key that is only listed here, and handled elsewhere. */
  readonly run?: () => void;
}

/** A longer list is set in two columns. */
const SHORT_LIST = 14;

const active = signal<readonly Shortcut[]>([]);
const listOpen = signal(false);

export function showShortcuts(): void {
  listOpen.value = true;
}

/** Gives a screen its keys while it is shown. The list must be the same object on each render. */
export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  useLayoutEffect(() => {
    active.value = [...active.peek(), ...shortcuts];
    return () => {
      active.value = active.peek().filter((shortcut) => !shortcuts.includes(shortcut));
    };
  }, [shortcuts]);
}

function keysOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  // Some layouts need Shift to type a mark such as ".", so it only counts with letters and named keys.
  const shift = shiftKey && /^\w/.test(key);
  const parts = [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shift && 'Shift', key];
  return parts.filter(Boolean).join('+').toLowerCase();
}

function onKeyDown(event: KeyboardEvent): void {
  if (isDialogOpen()) return;
  const typing =
    event.target instanceof Element && event.target.closest('input, textarea, [contenteditable]');
  const pressed = keysOf(event);
  const run =
    event.key === '?' && !typing
      ? showShortcuts
      : active.peek().find(({ keys }) => keys.toLowerCase() === pressed)?.run;
  if (!run) return;
  event.preventDefault();
  event.stopPropagation();
  run();
}

/** Listens for the keys, and lists them on `?`. */
export function Shortcuts(): JSX.Element | null {
  useLayoutEffect(() => {
    // Captured, so that the editor does not act on them too.
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, []);
  if (!listOpen.value) return null;

  const close = (): void => {
    listOpen.value = false;
  };
  return (
    <Dialog title="Keys" wide={active.value.length > SHORT_LIST} onClose={close}>
      <dl class="key-list" tabIndex={0}>
        {[
          ...active.value,
          { keys: 'Tab', does: 'Move between controls' },
          { keys: '?', does: 'Show this list' },
        ].map(({ keys, does }) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <p class="muted">On a Mac, ⌘ works for Ctrl.</p>
    </Dialog>
  );
}
