import type { JSX } from 'preact';
import {
  BreakpointList,
  type DebugEditor,
  NextInstruction,
  RegisterPanel,
  StackPanel,
} from '../../../ui/debugger/index.ts';
import { Button } from '../../../ui/index.ts';
import { CPU_REGISTERS, usesOf } from '../../../vm/index.ts';
import { debugLineOf } from '../state/commentary.ts';
import type { Debugger } from '../state/debugger.ts';
import { Variables } from './c-tools.tsx';

export interface InspectorProps {
  readonly debug: Debugger;
  readonly tank: number;
  readonly editor: DebugEditor;
}

/** What goes under a program: its tank's registers and stack, and when the debugger is open, its breakpoints. */
export function Inspector(props: InspectorProps): JSX.Element {
  const isOpen = props.debug.isOpen.value;
  return (
    <div class={isOpen ? 'readout readout-open' : 'readout'}>
      <Machine {...props} />
      {isOpen && <Tools {...props} />}
    </div>
  );
}

function Machine({ debug, tank }: InspectorProps): JSX.Element {
  const { frame, before, recording } = debug.playback.shown.value;
  const isOpen = debug.isOpen.value;
  const listing = recording.listings[tank];
  const cpu = frame.cpus[tank];
  const { text, tone } = debugLineOf(frame, tank, debug.playback.wording);
  const lineOf = (address: number): number | undefined => debug.lineOf(tank, address);
  const line = lineOf(cpu.latest);
  return (
    <>
      <div class={`debug-line debug-${tone}`}>
        <span title={text} translate={tone !== 'plain'}>
          {text}
        </span>
        {isOpen && !frame.board.tanks[tank].halted && (
          <NextInstruction cpu={cpu} listing={listing} lineOf={lineOf} />
        )}
        {!isOpen && line !== undefined && <span class="muted">line {line}</span>}
      </div>
      <Variables debug={debug} tank={tank} />
      <RegisterPanel
        label={`${debug.playback.wording.names[tank]}'s registers`}
        registers={recording.run.language.standalone ? CPU_REGISTERS : recording.run.language.set.registers}
        used={usesOf(listing.bytecode, recording.run.language.set).registers}
        values={cpu.registers}
        before={before[tank]}
        showsOld={isOpen}
        meanings={debug.playback.wording.meanings}
      />
      <StackPanel
        label={`${debug.playback.wording.names[tank]}'s stack`}
        cpu={cpu}
        listing={listing}
        lineOf={lineOf}
      />
    </>
  );
}

function Tools({ debug, tank, editor }: InspectorProps): JSX.Element {
  const { listings, run } = debug.playback.recording.value;
  return (
    <>
      <div class="readout-tools">
        <Button
          icon="breakpoint"
          label="Breakpoint"
          hint="Set or remove one on the cursor's line (F9)"
          onClick={() => editor.toggleBreakpoint()}
        />
        <label class="check">
          <input
            type="checkbox"
            checked={debug.settings.value.bytecode}
            onChange={({ currentTarget }) => debug.change({ bytecode: currentTarget.checked })}
          />
          Bytecode
        </label>
      </div>
      <BreakpointList
        label={`${debug.playback.wording.names[tank]}'s breakpoints`}
        editor={editor}
        set={run.language.set}
        lines={debug.host.isStale(tank) ? undefined : listings[tank].lines}
      />
    </>
  );
}
