import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type CpuState, MAX_OUTPUT } from '../../vm/index.ts';

export interface OutputTextProps {
  readonly label: string;
  readonly cpu: Pick<CpuState, 'output' | 'isOutputCut'>;
  /** What it says while nothing has been printed. */
  readonly empty: string;
}

/** Each is a block of its own, so that a line printed at the end does not lay out all those before it again. */
const SOME_LINES = /(?:[^\n]*\n|[^\n]+){1,100}/g;

/** What a program has printed, scrolled to its end, with a note if some was dropped. */
export function OutputText({ label, cpu: { output, isOutputCut }, empty }: OutputTextProps): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const blocks = useMemo(
    () => output.match(SOME_LINES)?.map((text, i) => <div key={i}>{text}</div>),
    [output],
  );
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [output, isOutputCut]);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it */}
      <section ref={box} aria-label={label} tabIndex={0}>
        {blocks ? <pre>{blocks}</pre> : <p class="empty">{empty}</p>}
      </section>
      {isOutputCut && (
        <p class="draft-note">Output past {MAX_OUTPUT.toLocaleString('en')} characters was dropped.</p>
      )}
    </>
  );
}
