import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button, changeSettings, markAncestors, settings } from '../../../ui/index.ts';

/** Until a hint has been on the screen for this long in all, it comes back. */
const READING_MS = 5000;
const timeShown = new Map<string, number>();

export function isHintDue(id: string): boolean {
  const { hintsOff, hintsRead = [] } = settings.value;
  return !hintsOff && !hintsRead.includes(id);
}

function markRead(id: string): void {
  if (isHintDue(id)) changeSettings({ hintsRead: [...(settings.value.hintsRead ?? []), id] });
}

/** A first-time hint. Once it is dismissed, or has been on the screen long enough and left it, it is not shown again. */
export function Hint({ id, children }: { id: string; children: ComponentChildren }): JSX.Element | null {
  const isDue = isHintDue(id);
  useLayoutEffect(() => {
    const shownAt = performance.now();
    return () => {
      const time = isDue ? (timeShown.get(id) ?? 0) + performance.now() - shownAt : 0;
      timeShown.set(id, time < READING_MS ? time : 0);
      if (time >= READING_MS) markRead(id);
    };
  }, [id, isDue]);
  if (!isDue) return null;
  return (
    <div class="hint" role="note" aria-label="Hint" ref={markAncestors('hint')}>
      <p>{children}</p>
      <Button icon="close" label="Dismiss the hint" iconOnly kind="quiet" onClick={() => markRead(id)} />
    </div>
  );
}
