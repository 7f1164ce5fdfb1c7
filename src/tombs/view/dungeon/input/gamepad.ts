// The gamepad. It walks the party, and everywhere else it moves the focus and presses what has it.
import { useLayoutEffect } from 'preact/hooks';
import { EAST, NORTH, SOUTH, WEST } from '../../../../grid/index.ts';
import { settings } from '../../../../ui/index.ts';
import { type Action, codeOf } from './bindings.ts';
import { moveFocus } from './focus.ts';
import { pollGamepads, RIGHT_STICK } from './gamepad-polling.ts';

export const GAMEPAD_HELP =
  'The D-pad or the left stick walks, or moves through menus; the right stick always does the latter. A presses, B goes back, X explores or fights on, and Y opens the map. The bumpers sidestep, the left trigger heals, and the right walks on or repeats. Start makes camp, and Select lists places to go.';

const DIRECTIONS: Readonly<Record<string, { direction: number; key: string; action: Action }>> = {
  up: { direction: NORTH, key: 'ArrowUp', action: 'forward' },
  down: { direction: SOUTH, key: 'ArrowDown', action: 'back' },
  west: { direction: WEST, key: 'ArrowLeft', action: 'turnLeft' },
  east: { direction: EAST, key: 'ArrowRight', action: 'turnRight' },
};
/** Sends a key event, so that the gamepad shares the keyboard's handling of held and hasty presses. */
function type(code: string, repeat = false): void {
  const event = new KeyboardEvent('keydown', { code, key: code, repeat, bubbles: true, cancelable: true });
  (document.activeElement ?? document.body).dispatchEvent(event);
}

function topDialog(): Element | undefined {
  return (
    document.activeElement?.closest('dialog[open]') ?? [...document.querySelectorAll('dialog[open]')].at(-1)
  );
}

function onDirection(input: string, repeat: boolean): void {
  const isRightStick = input.startsWith(RIGHT_STICK);
  const { direction, key, action } = DIRECTIONS[input.replace(RIGHT_STICK, '')];
  const dialog = topDialog();
  const panel = document.querySelector<HTMLElement>('.command-panel');
  if (!isRightStick && document.activeElement?.matches('[role="application"]')) type(key, repeat);
  else if (!isRightStick && panel && !dialog) {
    // After walking, A is for what is here, and not for whatever had the focus.
    if (panel.querySelector('.move-buttons')) panel.focus();
    type(codeOf(action), repeat);
  } else {
    const scope = dialog ?? (document.querySelector('.tombs') as Element);
    moveFocus(scope, direction, dialog ?? panel ?? scope.querySelector('.above-ground') ?? scope);
  }
}

function confirm(): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLSelectElement) {
    focused.selectedIndex = (focused.selectedIndex + 1) % focused.length;
    focused.dispatchEvent(new Event('change', { bubbles: true }));
  } else if (focused instanceof HTMLInputElement && focused.type === 'range') {
    if (focused.value === focused.max) focused.value = focused.min || '0';
    else focused.stepUp();
    focused.dispatchEvent(new Event('input', { bubbles: true }));
  } else if (focused?.matches('[role="application"]')) type('Enter');
  else if (focused instanceof HTMLElement && focused.matches('button, a, input, summary')) focused.click();
  else if (document.querySelector('.command-panel') && !topDialog()) type(codeOf('use'));
  else onDirection('down', false);
}

function onInput(input: string, repeat: boolean): void {
  const dialog = topDialog();
  if (input.replace(RIGHT_STICK, '') in DIRECTIONS) onDirection(input, repeat);
  else if (input === 'a' || input === 'b') {
    if (repeat) return;
    if (input === 'a') confirm();
    else if (dialog) dialog.dispatchEvent(new Event('cancel'));
    else type('Escape');
  } else type(codeOf(input as Action), repeat);
}

/** Off unless the setting is on, since merely listening makes a browser poll. Plain HTTP may offer no gamepads. */
export function useGamepad(): void {
  const isWanted = settings.value.gamepad === true && 'getGamepads' in navigator;
  useLayoutEffect(() => (isWanted ? pollGamepads(onInput) : undefined), [isWanted]);
}
