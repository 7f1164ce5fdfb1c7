import { signal } from '@preact/signals';
import { settings } from '../../../../ui/index.ts';
import { extensions } from '../../extending/installed.ts';

export interface Binding {
  readonly does: string;
  readonly code: string;
  readonly also?: string;
}

/** Keys go by their place on the keyboard, so WASD is in the same place on any layout. */
const ACTIONS = {
  forward: { does: 'Step forward', code: 'KeyW', also: 'ArrowUp' },
  back: { does: 'Step back', code: 'KeyS', also: 'ArrowDown' },
  turnLeft: { does: 'Turn left', code: 'KeyA', also: 'ArrowLeft' },
  turnRight: { does: 'Turn right', code: 'KeyD', also: 'ArrowRight' },
  left: { does: 'Sidestep left', code: 'KeyQ' },
  right: { does: 'Sidestep right', code: 'KeyE' },
  use: { does: 'Use what is here, or fight the round', code: 'KeyF' },
  auto: { does: 'Explore, or fight until something needs a decision', code: 'KeyZ' },
  repeat: { does: 'Walk on, or repeat the last round or spell', code: 'KeyR' },
  retreat: { does: 'Head for home, or retreat', code: 'KeyT' },
  goTo: { does: 'Go to a place', code: 'KeyG' },
  search: { does: 'Search, or fight with the rest defending', code: 'KeyX' },
  camp: { does: 'Make or break camp, or turn to the next caster', code: 'KeyC' },
  heal: { does: 'Heal everyone', code: 'KeyH' },
  equip: { does: 'Equip the best', code: 'KeyB' },
  map: { does: 'Look at the map', code: 'KeyM' },
  note: { does: 'Note this tile on the map', code: 'KeyN' },
  journal: { does: 'Read the journal', code: 'KeyJ' },
  speed: { does: 'Change the speed of battles', code: 'KeyV' },
  undo: { does: 'Go back a choice', code: 'Backspace', also: 'Escape' },
} as const;

/** An extension's action begins with its name. */
export type AddedAction = `${string}:${string}`;
export type Action = keyof typeof ACTIONS | AddedAction;

function allBindings(): Readonly<Record<Action, Binding>> {
  return Object.assign({}, ACTIONS, ...extensions().map(({ bindings }) => bindings));
}

export function allActions(): Action[] {
  return Object.keys(allBindings()) as Action[];
}

export function bindingOf(action: Action): Binding {
  return (ACTIONS as Record<Action, Binding>)[action] ?? allBindings()[action];
}

export function codeOf(action: Action): string {
  return settings.value.keys[action] ?? bindingOf(action).code;
}

/** What is printed on each key, as far as is known. The rest are named as on a QWERTY keyboard. */
const layout = signal<ReadonlyMap<string, string>>(new Map());
const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
keyboard
  ?.getLayoutMap()
  .then((map) => Object.assign(layout, { value: map }))
  .catch(() => undefined);

/** Only some browsers report the layout. In the others, a key's name is learnt when it is pressed. */
export function learnKeyName({ code, key, shiftKey }: KeyboardEvent): void {
  // Keyboards for other alphabets have the Latin letters printed on them too.
  if (!shiftKey && /^[!-~]$/.test(key) && layout.peek().get(code) !== key)
    layout.value = new Map(layout.peek()).set(code, key);
}

export function keyName(action: Action): string {
  const code = codeOf(action);
  return layout.value.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)/, '');
}

/** The name that a control gives in its `data-key`, to be pressed by this key. */
export function actionOf(code: string): string | undefined {
  // The player's own choice comes before a key that an action has by default.
  const bound =
    allActions().find((action) => settings.value.keys[action] === code) ??
    allActions().find((action) => codeOf(action) === code);
  const spare = allActions().find((action) => bindingOf(action).also === code);
  return bound ?? spare ?? /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
}
