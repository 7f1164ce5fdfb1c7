// What the debugger adds for a program in C.
import type { JSX } from 'preact';
import { VariablePanel } from '../../../ui/debugger/index.ts';
import type { Debugger } from '../state/debugger.ts';

/** What one step goes by, for the names of its buttons. */
export function stepNameOf({ isInC, byLine }: Debugger): string {
  return isInC.value && byLine.value ? 'line of C' : 'instruction';
}

export function StepChoice({ debug }: { debug: Debugger }): JSX.Element | null {
  if (!debug.isInC.value) return null;
  return (
    <label class="check" title="Step by lines of C, and not by instructions">
      <input
        type="checkbox"
        checked={debug.byLine.value}
        onChange={({ currentTarget }) => {
          debug.byLine.value = currentTarget.checked;
        }}
      />
      By C line
    </label>
  );
}

export function Variables({ debug, tank }: { debug: Debugger; tank: number }): JSX.Element | null {
  const { frame, recording } = debug.playback.shown.value;
  const { compiled } = recording.listings[tank];
  if (!compiled || !debug.isOpen.value) return null;
  return (
    <VariablePanel
      label={`${debug.playback.wording.names[tank]}'s variables`}
      compiled={compiled}
      cpu={frame.cpus[tank]}
      set={recording.run.language.set}
    />
  );
}
