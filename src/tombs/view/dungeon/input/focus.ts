// Moving the focus by direction, for the arrow keys and the gamepad.
import { DX, DY } from '../../../../grid/index.ts';
import { clamp } from '../../art/paint.ts';

const CONTROLS = 'button, a[href], input, select, summary, [tabindex="0"]';
/** A control straight ahead is preferred to a nearer one off to the side. */
const SIDEWAYS_COST = 3;

function isShown(control: HTMLElement): boolean {
  // What a closed <details> hides still has a box.
  const isFolded = control.matches(
    'details:not([open]) > :not(summary), details:not([open]) > :not(summary) *',
  );
  return (
    !isFolded && control.getClientRects().length > 0 && getComputedStyle(control).visibility === 'visible'
  );
}

function controlsIn(scope: Element): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => isShown(control) && !control.closest('[inert]'),
  );
}

/** The gap between two spans, which is 0 if they overlap. */
function gap(start: number, end: number, otherStart: number, otherEnd: number): number {
  return Math.max(0, otherStart - end, start - otherEnd);
}

function distance(from: DOMRect, to: DOMRect, direction: number): number {
  const [dx, dy] = [
    (to.left + to.right - from.left - from.right) / 2,
    (to.top + to.bottom - from.top - from.bottom) / 2,
  ];
  const gaps = [gap(from.left, from.right, to.left, to.right), gap(from.top, from.bottom, to.top, to.bottom)];
  const [ahead, aside] = DX[direction] ? gaps : gaps.toReversed();
  const reach = DX[direction] ? Math.min(from.width, to.width) : Math.min(from.height, to.height);
  if (dx * DX[direction] + dy * DY[direction] < reach / 2) return Number.POSITIVE_INFINITY;
  return ahead + SIDEWAYS_COST * aside + Math.hypot(dx, dy) / 10;
}

/** One that is scrolled out of another panel counts as at that panel's edge, and not over whatever is beyond. */
function distanceTo(control: Element, current: Element, direction: number): number {
  const box = control.getBoundingClientRect();
  let { top } = box;
  for (let panel = control.parentElement; panel && !panel.contains(current); panel = panel.parentElement) {
    if (getComputedStyle(panel).overflowY === 'visible') continue;
    const frame = panel.getBoundingClientRect();
    top = clamp(top, frame.top, frame.bottom - box.height);
  }
  const seen = new DOMRect(box.left, top, box.width, box.height);
  return distance(current.getBoundingClientRect(), seen, direction) + Math.abs(top - box.top);
}

/** Focuses the nearest control of `scope` in a direction. If none has the focus, it is the first of `home`. */
export function moveFocus(scope: Element, direction: number, home: Element = scope): void {
  const controls = controlsIn(scope);
  const current = controls.find((control) => control === document.activeElement);
  if (!current) {
    (
      controlsIn(home).find((control) => control.matches('[class*="-primary"]')) ?? controlsIn(home).at(0)
    )?.focus();
    return;
  }
  controls
    .map((control) => ({ control, away: distanceTo(control, current, direction) }))
    .filter(({ away }) => Number.isFinite(away))
    .sort((a, b) => a.away - b.away)
    .at(0)
    ?.control.focus();
}
