import type { ComponentProps, JSX, TargetedKeyboardEvent } from 'preact';
import { Dialog, showShortcuts } from '../../ui/index.ts';

/** A screen's shortcuts are off while a dialog is open, and a replay hears only those that are pressed inside it. */
function passKeyOn(event: TargetedKeyboardEvent<HTMLElement>): void {
  const { key, target, currentTarget } = event;
  const replay = currentTarget.querySelector('.replay');
  const isTyping = target instanceof HTMLInputElement && target.type === 'text';
  if (key === '?' && !isTyping) showShortcuts();
  if (!replay || replay.contains(target as Node) || !/^F\d+$/.test(key)) return;
  if (!replay.dispatchEvent(new KeyboardEvent('keydown', event))) event.preventDefault();
}

/** A dialog that fills the window, for a replay. The debugger's keys work wherever in it the focus is. */
export function DebuggerDialog(props: Omit<ComponentProps<typeof Dialog>, 'wide'>): JSX.Element {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the controls inside it
    <div class="debugger-dialog" onKeyDown={passKeyOn}>
      <Dialog {...props} />
    </div>
  );
}
