import type { JSX } from 'preact';
import { OutputText } from '../../../ui/debugger/index.ts';
import { Button, download } from '../../../ui/index.ts';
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
  const { output } = cpus[0];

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
      <OutputText
        label="Output"
        cpu={cpus[0]}
        empty={result ? 'Nothing was printed.' : 'Nothing has been printed yet.'}
      />
    </div>
  );
}
