// What an inspector has with tabs and without.
import type { JSX } from 'preact';
import {
  BreakpointList,
  type DebugEditor,
  EncodingPanel,
  type MachineProps,
  vocabularyOn,
} from '../../../ui/debugger/index.ts';
import { Button } from '../../../ui/index.ts';
import type { Debugger } from '../state/debugger.ts';

export interface InspectorProps {
  readonly debug: Debugger;
  readonly tank: number;
  readonly editor: DebugEditor;
  /** It has a column to itself, and so shows memory beside its tabs and not among them. */
  readonly isTall?: boolean;
}

/** A tank's CPU at the place on show. Call it while rendering. */
export function machineOf(debug: Debugger, tank: number): MachineProps {
  const { frame, recording } = debug.playback.shown.value;
  return {
    cpu: frame.cpus[tank],
    listing: recording.listings[tank],
    set: recording.run.language.set,
    lineOf: (address) => debug.lineOf(tank, address),
  };
}

export function BreakpointButton({ editor }: InspectorProps): JSX.Element {
  return (
    <Button
      icon="breakpoint"
      label="Breakpoint"
      hint="Set or remove one on the cursor's line (F9)"
      onClick={() => editor.toggleBreakpoint()}
    />
  );
}

export function Breakpoints({ debug, tank, editor }: InspectorProps): JSX.Element {
  const { listings, run } = debug.playback.recording.value;
  const { lines } = listings[tank];
  return (
    <BreakpointList
      label={`${debug.playback.wording.names[tank]}'s breakpoints`}
      editor={editor}
      vocabularyOn={(line) => vocabularyOn(listings[tank], run.language.set, line)}
      lines={debug.host.isStale(tank) ? undefined : lines}
    />
  );
}

export function BytecodeChoice({
  debug,
  label = 'Bytecode',
}: InspectorProps & { label?: string }): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={debug.settings.value.bytecode}
        onChange={({ currentTarget }) => debug.change({ bytecode: currentTarget.checked })}
      />
      {label}
    </label>
  );
}

export function Encoding({ debug, tank }: InspectorProps): JSX.Element {
  return (
    <EncodingPanel label={`${debug.playback.wording.names[tank]}'s encoding`} {...machineOf(debug, tank)} />
  );
}
