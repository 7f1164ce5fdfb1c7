import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Ruleset } from '../../../engine/index.ts';
import { EditorHolder } from '../../../ui/editor/index.ts';
import { markAncestors, useShortcuts } from '../../../ui/index.ts';
import {
  lastPlaceAfter,
  StandaloneRun,
  type StandaloneSpec,
  type StandaloneState,
} from '../../recording/index.ts';
import { ReplayState } from '../replay/replay-state.ts';
import type { Playback } from '../state/playback.ts';
import type { Wording } from '../state/wording.ts';
import { MachinePanel } from './machine-panel.tsx';
import { OutputPanel } from './output-panel.tsx';
import { RunControls } from './run-controls.tsx';
import { AT_ONCE, inputCount, standaloneWording } from './wording.ts';

export interface StandaloneReplayProps {
  /** The program must assemble. Another object starts the replay afresh, so keep it the same between renders. */
  readonly spec: StandaloneSpec;
  readonly ruleset: Ruleset;
  /** Said at the end, in place of why the run is over. It is read once for each `spec`. */
  readonly verdict?: Wording<StandaloneState>['verdict'];
  /** Whether that verdict is bad news. */
  readonly hasFailed?: boolean;
  /** Opens with this many steps completed. Without it, the program is run to its end. */
  readonly steps?: number;
  /** More buttons, for the bar above the program. */
  readonly actions?: ComponentChildren;
  /** Goes above the program. */
  readonly children?: ComponentChildren;
}

/** A program with no arena, with its input, its output and the debugger. It touches none of the student's work. */
export function StandaloneReplay({
  spec,
  ruleset,
  verdict,
  hasFailed,
  steps,
  actions,
  children,
}: StandaloneReplayProps): JSX.Element {
  const replay = useMemo(
    () => new ReplayState(new StandaloneRun(ruleset, spec), standaloneWording(verdict), () => AT_ONCE),
    [spec, ruleset],
  );
  const { debug, playback } = replay;
  const [editor] = replay.editors;
  useShortcuts(debug.shortcuts);
  useLayoutEffect(() => () => replay.close(), [replay]);
  useLayoutEffect(() => {
    debug.unfold();
    if (steps === undefined) debug.toggle();
    else playback.seek(lastPlaceAfter(playback.recording.peek(), steps));
  }, [replay, steps]);

  return (
    <section class="standalone debugging" aria-label="Replay" ref={markAncestors('standalone')}>
      <div class="standalone-parts">
        <RunControls
          debug={debug}
          playback={playback}
          editor={editor}
          hasFailed={hasFailed}
          onReset={() => playback.load(playback.recording.peek())}
        />
        <div class="draft panel">
          {children}
          <div class="standalone-head">
            <p>A copy for the replay, which cannot be edited.</p>
            {actions}
          </div>
          <EditorHolder editor={editor} />
        </div>
        <div class="standalone-text panel">
          {spec.input?.length ? <GivenInput input={spec.input} playback={playback} /> : null}
          <OutputPanel playback={playback} />
        </div>
        <MachinePanel debug={debug} editor={editor} />
      </div>
    </section>
  );
}

function GivenInput({
  input,
  playback,
}: {
  input: readonly number[];
  playback: Playback<StandaloneState>;
}): JSX.Element {
  const text = useMemo(() => input.join(' '), [input]);
  return (
    <div class="standalone-input">
      <div class="standalone-head">
        <h2>Input</h2>
        <span>{inputCount(input.length, playback.shown.value.frame.cpus[0].inputsRead)}</span>
      </div>
      <textarea aria-label="Input" value={text} readOnly translate={false} />
    </div>
  );
}
