import type { Shortcut } from '../shortcuts.tsx';
import { FORMAT_KEYS } from './formatting.ts';

/** For a screen's list of keys. The editor handles them itself. */
export const EDITOR_SHORTCUTS: readonly Shortcut[] = [
  { keys: 'Ctrl+Space', does: 'Suggest what to type' },
  { keys: 'Ctrl+/', does: 'Turn lines into comments, or back' },
  { keys: FORMAT_KEYS, does: 'Line the assembly up' },
  { keys: 'F8', does: 'Go to the next error' },
];
