import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { settings, useShortcuts } from '../../../ui/index.ts';
import { type Director, STEP_MS } from './director.ts';

/** Keys go by their place on the keyboard, so WASD is in the same place on any layout. */
export const ACTIONS = {
  forward: { does: 'Step forward', code: 'KeyW', also: 'ArrowUp' },
  back: { does: 'Step back', code: 'KeyS', also: 'ArrowDown' },
  turnLeft: { does: 'Turn left', code: 'KeyA', also: 'ArrowLeft' },
  turnRight: { does: 'Turn right', code: 'KeyD', also: 'ArrowRight' },
  left: { does: 'Sidestep left', code: 'KeyQ' },
  right: { does: 'Sidestep right', code: 'KeyE' },
  use: { does: 'Use what is here, or fight the round', code: 'KeyF' },
  search: { does: 'Search', code: 'KeyX' },
  camp: { does: 'Make or break camp', code: 'KeyC' },
  map: { does: 'Look at the map', code: 'KeyM' },
  repeat: { does: 'Repeat the last round', code: 'KeyR' },
  retreat: { does: 'Retreat', code: 'KeyT' },
  undo: { does: 'Go back a choice', code: 'Backspace', also: 'Escape' },
} as const;

export type Action = keyof typeof ACTIONS;
export const ALL_ACTIONS = Object.keys(ACTIONS) as Action[];

const COOLING_MS = 500;
const MOVES: readonly string[] = ['forward', 'back', 'turnLeft', 'turnRight', 'left', 'right'];

export function codeOf(action: Action): string {
  return settings.value.keys[action] ?? ACTIONS[action].code;
}

/** What is printed on each key, where the browser will say. Elsewhere the names are those of a QWERTY keyboard. */
const layout = signal<ReadonlyMap<string, string> | undefined>(undefined);
const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
keyboard
  ?.getLayoutMap()
  .then((map) => Object.assign(layout, { value: map }))
  .catch(() => undefined);

export function keyName(action: Action): string {
  const code = codeOf(action);
  return layout.value?.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)/, '');
}

/** The name that a control gives in its `data-key`, to be pressed by this key. */
function actionOf(code: string): string | undefined {
  const bound = ALL_ACTIONS.find((action) => codeOf(action) === code);
  const spare = ALL_ACTIONS.find((action) => (ACTIONS[action] as { also?: string }).also === code);
  return bound ?? spare ?? /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
}

/** A key presses the control on the screen that is marked for it, so keys can do just what buttons can. */
export function useDungeonKeys(director: Director): void {
  const names = ALL_ACTIONS.map(keyName).join();
  const listed = useMemo(() => {
    const bound = ALL_ACTIONS.map((action) => ({
      keys: keyName(action),
      does: ACTIONS[action].does,
    }));
    return [
      ...bound,
      { keys: 'Arrows', does: 'Step and turn, too' },
      { keys: '1 to 9', does: 'Choose from a list' },
    ];
  }, [names]);
  useShortcuts(listed);

  useLayoutEffect(() => {
    let lastMove = 0;
    let lastFighting = Number.NEGATIVE_INFINITY;
    /** Whether the key that is down went down while walking. A held key never carries over into anything else. */
    let walking = false;
    const stopListening = director.session.listen(() => {
      walking &&= director.session.campaign.game.scene.mode === 'exploring';
    });

    let wasPlaying = false;
    const stopWatching = director.playing.subscribe((playing) => {
      if (wasPlaying && !playing) lastFighting = performance.now();
      wasPlaying = playing !== undefined;
    });

    function onKeyDown(event: KeyboardEvent): void {
      const inDialog = document.querySelector('dialog[open]') !== null;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const action = inDialog ? undefined : actionOf(event.code);
      const isMove = action !== undefined && MOVES.includes(action);
      if (event.repeat && event.key === 'Enter') event.preventDefault();
      if (!action) return;

      // One tap too many in a battle must not climb the stairs that it was on, or answer for a chest.
      const { mode } = director.session.campaign.game.scene;
      const isHasty =
        mode !== 'battle' && !director.playing.peek() && performance.now() - lastFighting < COOLING_MS;
      if (isHasty && (action === 'use' || /\d/.test(action))) return;

      if (!event.repeat) walking = isMove && mode === 'exploring';
      if (director.playing.peek() && !event.repeat && !isMove) director.skip();
      else if (!event.repeat || (walking && isMove && event.timeStamp - lastMove >= STEP_MS)) {
        lastMove = event.timeStamp;
        const key = action === 'undo' && mode === 'camp' ? 'camp' : action;
        document.querySelector<HTMLElement>(`.delve [data-key="${key}"]`)?.click();
      }
      event.preventDefault();
    }
    addEventListener('keydown', onKeyDown);
    return () => {
      removeEventListener('keydown', onKeyDown);
      stopListening();
      stopWatching();
    };
  }, [director]);
}
