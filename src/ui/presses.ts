// One press is one act. The rest of a double click or tap reaches nothing: neither the same control again, nor
// whatever the first half has brought under the pointer.

export const DOUBLE_TAP_MS = 350;
/** In pixels. */
const SAME_SPOT = 30;

const CONTROL = 'button, a[href], summary';
/** Marks a control, or a group of them, that is meant to be pressed many times in a row, such as Step. */
const REPEATING = '[data-repeats]';

interface Press {
  readonly control: Element;
  readonly x: number;
  readonly y: number;
  /** When the page had dealt with it. A tap that was made while the page was busy is not an answer to the result. */
  doneAt: number;
}

let last: Press | undefined;
/** Some browsers report every click as a mouse's, and none does so for `pointerdown`. */
let pointerType = '';

function isSecondHalf(event: MouseEvent): boolean {
  if (!last || !(event.target instanceof Element)) return false;
  if (last.control.contains(event.target) && last.control.closest(REPEATING)) return false;
  const isSoon =
    event.timeStamp - last.doneAt < DOUBLE_TAP_MS &&
    Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT;
  // Taps are not counted in every browser, and `pointerdown` in none.
  const isTap = [pointerType, (event as PointerEvent).pointerType].some((type) => /touch|pen/.test(type));
  if (isTap || event.type === 'pointerdown') return isSoon;
  // A mouse's second click is counted by the system's own setting. Someone who keeps on clicking means it.
  return event.detail === 2 || (event.detail > 2 && isSoon);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClick(event: MouseEvent): void {
  // A key's press comes as a click with no count.
  if (event.detail === 0) return;
  if (isSecondHalf(event)) {
    drop(event);
    return;
  }
  const control = event.target instanceof Element && event.target.closest(CONTROL);
  const press = control ? { control, x: event.clientX, y: event.clientY, doneAt: Infinity } : undefined;
  last = press;
  if (press) setTimeout(() => Object.assign(press, { doneAt: performance.now() }));
}

function onPointerDown(event: PointerEvent): void {
  pointerType = event.pointerType;
  if (isSecondHalf(event)) event.stopImmediatePropagation();
}

/** Enter that is held down would go on to press whatever gets the focus next. */
function onKeyDown(event: KeyboardEvent): void {
  if (!event.repeat || event.key !== 'Enter' || !(event.target instanceof Element)) return;
  if (event.target.matches(`${CONTROL}, input`) && !event.target.closest(REPEATING)) event.preventDefault();
}

/** Call it once, before anything else listens for presses. */
export function guardPresses(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
  // These would move the focus, select text, or confirm a tile of the map.
  for (const type of ['mousedown', 'dblclick'] as const)
    addEventListener(type, (event) => isSecondHalf(event) && drop(event), true);
}
