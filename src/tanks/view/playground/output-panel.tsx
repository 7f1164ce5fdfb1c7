import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, download } from '../../../ui/index.ts';
import { MAX_OUTPUT } from '../../../vm/index.ts';
import type { StandaloneState } from '../../recording/index.ts';
import type { Playback } from '../state/playback.ts';

interface OutputPanelProps {
  readonly playback: Playback<StandaloneState>;
  /** Whether the program or the input has changed since this was printed. */
  readonly isStale?: boolean;
}

/** What has been printed by the place on show. */
export function OutputPanel({ playback, isStale }: OutputPanelProps): JSX.Element {
  const { cpus, result } = playback.shown.value.frame;
  const { output, isOutputCut } = cpus[0];
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [output]);

  return (
    <div class="standalone-output" data-stale={isStale}>
      <div class="standalone-head">
        <h2>Output</h2>
        {output && (
          <Button
            icon="download"
            label="Download the output"
            iconOnly
            kind="quiet"
            onClick={() => download('output.txt', output)}
          />
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it */}
      <section ref={box} aria-label="Output" tabIndex={0}>
        {output ? (
          <pre>{output}</pre>
        ) : (
          <p class="empty">{result ? 'Nothing was printed.' : 'Nothing has been printed yet.'}</p>
        )}
      </section>
      {isOutputCut && (
        <p class="draft-note">Output past {MAX_OUTPUT.toLocaleString('en')} characters was dropped.</p>
      )}
    </div>
  );
}
