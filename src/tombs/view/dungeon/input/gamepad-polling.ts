// Reads the gamepads, and names what is pressed.
const POLL_MS = 30;
const FIRST_REPEAT_MS = 300;
const REPEAT_MS = 90;
const TILT = 0.6;

/** The standard layout's buttons, in order. */
const BUTTONS = [
  'a',
  'b',
  'auto',
  'map',
  'left',
  'right',
  'heal',
  'repeat',
  'goTo',
  'camp',
  '',
  '',
  'up',
  'down',
  'west',
  'east',
];
/** Marks an input as the right stick's. */
export const RIGHT_STICK = 'look-';

function tiltOf(x = 0, y = 0): string | undefined {
  if (Math.max(Math.abs(x), Math.abs(y)) < TILT) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'east' : 'west';
  return y > 0 ? 'down' : 'up';
}

function inputsOf({ buttons, axes }: Gamepad): string[] {
  const [left, right] = [tiltOf(axes[0], axes[1]), tiltOf(axes[2], axes[3])];
  const pressed = BUTTONS.filter((_, i) => buttons[i]?.pressed);
  return [...pressed, left ?? '', right ? RIGHT_STICK + right : ''].filter(Boolean);
}

/** Polls only while a gamepad is connected. Returns the function that stops it. */
export function pollGamepads(onInput: (input: string, isRepeat: boolean) => void): () => void {
  /** When each input that is held will next repeat. */
  const held = new Map<string, number>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function poll(): void {
    clearTimeout(timer);
    const pads = navigator.getGamepads().flatMap((pad) => pad ?? []);
    const inputs = new Set(pads.flatMap(inputsOf));
    const now = performance.now();
    if (pads.length > 0) timer = setTimeout(poll, POLL_MS);
    for (const input of held.keys()) if (!inputs.has(input)) held.delete(input);
    for (const input of inputs) {
      const due = held.get(input);
      if (due !== undefined && now < due) continue;
      held.set(input, now + (due === undefined ? FIRST_REPEAT_MS : REPEAT_MS));
      // A browser shows the focus only after a key.
      document.documentElement.classList.add('by-gamepad');
      onInput(input, due !== undefined);
    }
  }
  const forget = (): void => document.documentElement.classList.remove('by-gamepad');
  addEventListener('gamepadconnected', poll);
  addEventListener('pointerdown', forget);
  poll();
  return () => {
    clearTimeout(timer);
    removeEventListener('gamepadconnected', poll);
    removeEventListener('pointerdown', forget);
    forget();
  };
}
