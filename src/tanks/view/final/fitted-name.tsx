import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Below this share of its full size, a long word is broken and not shrunk further. */
const BREAKS_WORDS_BELOW = 0.5;
const SMALLEST = 0.2;

function shrinkToFit(box: HTMLElement): void {
  const text = box.firstElementChild as HTMLElement;
  for (let share = 1; share > SMALLEST; share *= 0.94) {
    text.style.fontSize = `${share}em`;
    text.style.overflowWrap = share < BREAKS_WORDS_BELOW ? 'anywhere' : '';
    if (text.offsetHeight <= box.clientHeight && text.scrollWidth <= box.clientWidth) return;
  }
}

/** A whole name, as large as its box allows. The styles give the box its height and its largest font. */
export function FittedName({ name }: { name: string }): JSX.Element {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    const observer = new ResizeObserver(() => shrinkToFit(box));
    observer.observe(box);
    void document.fonts.ready.then(() => shrinkToFit(box));
    return () => observer.disconnect();
  }, [name]);
  return (
    <span class="fitted-name" ref={ref}>
      <bdi>{name}</bdi>
    </span>
  );
}
