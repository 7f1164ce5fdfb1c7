import type { JSX } from 'preact';
import { counted } from '../../../academy/index.ts';
import type { SkippedFile } from '../../../tournament/index.ts';

/** Nobody reads a longer list. The command line lists them all. */
const MOST_SHOWN = 1000;

/** The files that do not count, folded away. */
export function SkippedList({ skipped }: { skipped: readonly SkippedFile[] }): JSX.Element | null {
  if (skipped.length === 0) return null;
  return (
    <details class="class-skipped">
      <summary>{counted(skipped.length, 'file')} skipped</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and has no control in it */}
      <ul aria-label="Skipped files" tabIndex={0}>
        {skipped.slice(0, MOST_SHOWN).map(({ file, reason }, at) => (
          <li key={at}>
            <bdi>{file}</bdi> <span class="muted">{reason}</span>
          </li>
        ))}
        {skipped.length > MOST_SHOWN && (
          <li>And {(skipped.length - MOST_SHOWN).toLocaleString('en')} more.</li>
        )}
      </ul>
    </details>
  );
}
