import { useLayoutEffect, useRef } from 'preact/hooks';
import { isDialogOpen, type Shortcut } from '../../../ui/index.ts';

export type Action = 'next' | 'back' | 'skip' | 'pause' | 'debug' | 'fullScreen' | 'leave';

/** A clicker sends Page Down and Page Up or the arrows, and "." or B for its blank screen. */
const ACTIONS: Readonly<Record<string, Action>> = {
  ' ': 'next',
  pagedown: 'next',
  arrowright: 'next',
  pageup: 'back',
  arrowleft: 'back',
  s: 'skip',
  p: 'pause',
  b: 'pause',
  '.': 'pause',
  d: 'debug',
  f: 'fullScreen',
  escape: 'leave',
};

export const KEY_LIST: readonly Shortcut[] = [
  { keys: 'Space', does: 'Go on; in a match, cut to its finish. Also → and Page Down.' },
  { keys: '←', does: 'Go back. Also Page Up.' },
  { keys: 'S', does: "Skip to the tie's result" },
  { keys: 'P', does: 'Pause the match' },
  { keys: 'D', does: 'Open this turn in the debugger' },
  { keys: 'F', does: 'Full screen' },
  { keys: 'Escape', does: 'Leave the final' },
];

/** Unlike `useShortcuts`, it acts once for a key that is held, and leaves a focused control its own keys. */
export function useShowKeys(actions: Partial<Record<Action, () => void>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
      const run = latest.current[ACTIONS[key.toLowerCase()]];
      const control = target instanceof Element && target.closest(key === ' ' ? 'button, input' : 'input');
      const isControls = control && !key.startsWith('Page');
      if (!run || isControls || ctrlKey || metaKey || altKey || isDialogOpen()) return;
      event.preventDefault();
      if (!repeat) run();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
