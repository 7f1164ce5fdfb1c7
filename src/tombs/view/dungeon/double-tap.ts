import { useRef } from 'preact/hooks';

export const DOUBLE_TAP_MS = 350;
/** In pixels. */
const SAME_SPOT = 30;

/**
 * Gives a capturing click handler for the deck. The second half of a double tap must not press whatever the first
 * has brought under the finger, such as Retreat. `asking` names the deck's question, if anything is at stake.
 */
export function useDoubleTapGuard(asking: string | undefined): (event: MouseEvent) => void {
  const last = useRef<{ stage?: string; event: MouseEvent } | undefined>(undefined);
  return (event) => {
    // A key's press comes as a click with no count.
    if (event.detail === 0) return;
    const stage = (event.target as Element).closest('dialog') ? 'confirmation' : asking;
    const first = last.current;
    last.current = { stage, event };
    if (stage === undefined || !first || first.stage === stage || !isDouble(first.event, event)) return;
    event.stopPropagation();
  };
}

/** A mouse's clicks are counted by the system's own setting. Not every browser counts taps. */
function isDouble(first: MouseEvent, second: MouseEvent): boolean {
  if ((second as PointerEvent).pointerType === 'mouse') return second.detail > 1;
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && apart < SAME_SPOT;
}
