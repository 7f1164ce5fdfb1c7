import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Timeline } from '../../../ui/debugger/index.ts';
import type { CodeEditor } from '../../../ui/editor/index.ts';
import { Button, Icon } from '../../../ui/index.ts';
import {
  afterTurn,
  isMidTurn,
  lastPlaceAfter,
  STEPS_PER_SLICE,
  type StandaloneState,
  stepsAt,
} from '../../recording/index.ts';
import { DebugBar } from '../debugger/debug-bar.tsx';
import { statusOf } from '../state/commentary.ts';
import type { Debugger } from '../state/debugger.ts';
import type { Playback } from '../state/playback.ts';

interface RunControlsProps {
  readonly debug: Debugger;
  /** The debugger's own. */
  readonly playback: Playback<StandaloneState>;
  readonly editor: CodeEditor;
  readonly onReset: () => void;
  /** Whether the keys for Run and Reset work here, and so belong in the tooltips. */
  readonly hasKeys?: boolean;
  /** Whether the program is wrong even if it finishes, as when it fails a test. */
  readonly hasFailed?: boolean;
}

const NONE: readonly never[] = [];

/** Run, the debugger's moves, the timeline, and where the run has got to. */
export function RunControls(props: RunControlsProps): JSX.Element {
  return (
    <section class="standalone-controls panel" aria-label="Run">
      <RunButtons {...props} />
      <DebugBar debug={props.debug} />
      <StepTimeline {...props} />
      <RunStatus {...props} />
    </section>
  );
}

function RunButtons({ debug, playback, onReset, hasKeys }: RunControlsProps): JSX.Element {
  const { place, result } = playback.shown.value.frame;
  const isPaused = playback.pace.value === 'paused';
  const isAtStart = place.turn === 0 && !isMidTurn(place);
  const start = isAtStart || result || debug.host.isStale(0) ? 'Run' : 'Resume';
  const hint = (does: string, keys: string): string => (hasKeys ? `${does} (${keys})` : does);
  return (
    <div class="standalone-buttons">
      <Button
        icon={isPaused ? 'play' : 'pause'}
        label={isPaused ? start : 'Stop'}
        kind="primary"
        hint={hint(isPaused ? 'Run to the end, or to a breakpoint' : 'Stop here', 'Ctrl+Enter')}
        onClick={() => debug.toggle()}
      />
      <Button
        icon="reset"
        label="Reset"
        hint={hint('Back to the start', 'Ctrl+,')}
        disabledBecause={isAtStart ? 'This is the start of the run.' : undefined}
        onClick={onReset}
      />
    </div>
  );
}

/** It covers what has been run so far. Nothing is run ahead, since a program may never end. */
function StepTimeline({ playback }: RunControlsProps): JSX.Element {
  const { recording, frame } = playback.shown.value;
  const { history } = recording;
  const isWhole = history.endsBy(history.length);
  const total = useMemo(
    () => (isWhole ? stepsAt(recording.frameAt(afterTurn(history.length))) : undefined),
    [recording, isWhole],
  );
  const steps = stepsAt(frame);
  const text = `${steps.toLocaleString('en')}${total === undefined ? '' : ` of ${total.toLocaleString('en')}`}`;
  return (
    <div class="standalone-timeline">
      <Timeline
        turn={steps}
        length={total ?? history.length * STEPS_PER_SLICE}
        valueText={`Step ${text}`}
        lanes={NONE}
        kinds={NONE}
        describe={String}
        onSeek={(to) => playback.seek(lastPlaceAfter(recording, to))}
        onMark={() => {}}
      />
      <p class="step-count">
        Step <strong>{steps.toLocaleString('en')}</strong>
        {total !== undefined && ` of ${total.toLocaleString('en')}`}
      </p>
    </div>
  );
}

function RunStatus({ debug, playback, editor, hasFailed }: RunControlsProps): JSX.Element {
  const { frame, reason } = playback.shown.value;
  const { result, place } = frame;
  let [tone, text] = [reason ? 'reason' : 'plain', statusOf(debug)];
  let line: number | undefined;
  if (playback.pace.value !== 'paused') {
    [tone, text] = ['plain', 'Running…'];
  } else if (debug.host.isStale(0) && (place.turn > 0 || isMidTurn(place))) {
    [tone, text] = ['plain', 'This run is from before your change. Run starts again with the change.'];
  } else if (result) {
    const { headline, why = '' } = playback.wording.verdict(result, frame);
    const isFinished = result.ending === 'end' || result.ending === 'halt';
    [tone, text] = [isFinished && !hasFailed ? 'finished' : 'trouble', `${headline} ${why}`];
    if (!isFinished) line = debug.lineOf(0, result.address);
  }
  return (
    <p class={`standalone-status status-${tone}`} role="status">
      {tone === 'finished' && <Icon name="tick" />}
      {text}{' '}
      {line !== undefined && (
        <button type="button" class="link" onClick={() => editor.goTo(line)}>
          Go to line {line}
        </button>
      )}
    </p>
  );
}
