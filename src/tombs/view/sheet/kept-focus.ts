import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** A row that is sold or given away takes its button with it. This hands the focus to the list's panel instead. */
export function useKeptFocus(): RefObject<HTMLDivElement | null> {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body)
      holder.current?.querySelector<HTMLElement>('.tab-panel')?.focus({ preventScroll: true });
  });
  return holder;
}
