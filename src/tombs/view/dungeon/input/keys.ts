import { useLayoutEffect, useMemo } from 'preact/hooks';
import { EAST, NORTH, SOUTH, WEST } from '../../../../grid/index.ts';
import { isDialogOpen, useShortcuts } from '../../../../ui/index.ts';
import { STEP_MS } from '../../scene/corridor/glide.ts';
import type { PartyControls } from '../party-controls.ts';
import { actionOf, allActions, bindingOf, keyName, learnKeyName } from './bindings.ts';
import { moveFocus } from './focus.ts';

const AFTER_BATTLE_MS = 500;
const MOVES: readonly string[] = ['forward', 'back', 'turnLeft', 'turnRight', 'left', 'right'];
/** Where the party cannot walk, these move through the menu. */
const HEADINGS: Partial<Record<string, number>> = {
  forward: NORTH,
  back: SOUTH,
  turnLeft: WEST,
  turnRight: EAST,
};
/** These mean one thing in a battle and another after it. */
const BATTLE_ACTIONS = /^(use|repeat|retreat|\d)$/;
const NOT_A_PRESS = /^(Shift|Control|Alt|Meta|Tab|F\d)/;

function controlFor(action: string): HTMLElement | null {
  return document.querySelector<HTMLElement>(`.dungeon-screen [data-key~="${action}"]`);
}

/** Returns the function that stops it. */
function listenForKeys(controls: PartyControls): () => void {
  const { session, eventPlayer } = controls;
  const { game } = session.campaign;
  let lastMove = 0;
  let lastFighting = Number.NEGATIVE_INFINITY;
  /** Whether the key that is down went down while walking. A held key never carries over into anything else. */
  let walking = false;
  const stopListening = session.listen((events) => {
    walking &&= game.scene.mode === 'exploring';
    if (events.some(({ type }) => type === 'battleEnded' || type === 'battleBegan'))
      eventPlayer.onceShown(() => {
        lastFighting = game.battle ? Number.NEGATIVE_INFINITY : performance.now();
      });
  });

  function press(action: string): void {
    const { mode } = game.scene;
    const control = controlFor(action === 'undo' && mode === 'camp' ? 'camp' : action);
    const heading = HEADINGS[action];
    if (control) control.click();
    else if (heading !== undefined) moveFocus(document.querySelector('.command-panel') as Element, heading);
    else if (action === 'goTo' && mode === 'exploring') controlFor('undo')?.click();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || NOT_A_PRESS.test(event.code)) return;
    learnKeyName(event);
    if (isDialogOpen()) return;
    const action = actionOf(event.code);
    const isMove = action !== undefined && MOVES.includes(action);

    if (controls.isBusy && action !== 'speed') {
      event.preventDefault();
      // A step too many must not skip the start of the battle that it met.
      const isOvershoot = isMove && eventPlayer.playing.peek() && !controls.autoFight.isRunning.peek();
      if (!event.repeat && !isOvershoot) controls.interrupt();
      return;
    }
    if (!action) return;
    event.preventDefault();
    // One tap too many in a battle must not climb the stairs that it was on, or answer for a chest.
    if (BATTLE_ACTIONS.test(action) && performance.now() - lastFighting < AFTER_BATTLE_MS) return;

    if (!event.repeat) walking = isMove && controlFor(action) !== null;
    if (!event.repeat || (walking && isMove && event.timeStamp - lastMove >= STEP_MS)) {
      lastMove = event.timeStamp;
      press(action);
    }
  }
  addEventListener('keydown', onKeyDown);
  return () => {
    removeEventListener('keydown', onKeyDown);
    stopListening();
  };
}

/** A key presses the control on the screen that is marked for it, so keys can do just what buttons can. */
export function useDungeonKeys(controls: PartyControls): void {
  const names = allActions().map(keyName).join();
  const listed = useMemo(
    () => [
      ...allActions().map((action) => ({ keys: keyName(action), does: bindingOf(action).does })),
      { keys: 'Arrows', does: 'Step and turn, or move through a menu' },
      { keys: '1 to 9', does: 'Choose from a list' },
    ],
    [names],
  );
  useShortcuts(listed);
  useLayoutEffect(() => listenForKeys(controls), [controls]);
}
