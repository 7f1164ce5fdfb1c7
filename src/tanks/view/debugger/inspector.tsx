import type { JSX } from 'preact';
import {
  BreakpointList,
  type DebugEditor,
  NextInstruction,
  RegisterPanel,
  StackPanel,
} from '../../../ui/debugger/index.ts';
import { Button } from '../../../ui/index.ts';
import type { Side } from '../../index.ts';
import { debugLineOf } from '../state/commentary.ts';
import type { Debugger } from '../state/debugger.ts';

export interface InspectorProps {
  readonly debug: Debugger;
  readonly side: Side;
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

function Machine({ debug, side }: InspectorProps): JSX.Element {
  const { frame, before, recording } = debug.playback.shown.value;
  const isOpen = debug.isOpen.value;
  const listing = recording.listings[side];
  const cpu = frame.tanks[side];
  const { text, tone } = debugLineOf(frame, side, debug.playback.wording);
  const lineOf = (address: number): number | undefined => debug.lineOf(side, address);
  const line = lineOf(cpu.latest);
  return (
    <>
      <div class={`debug-line debug-${tone}`}>
        <span title={text} translate={tone !== 'plain'}>
          {text}
        </span>
        {isOpen && !frame.board[side].halted && (
          <NextInstruction cpu={cpu} listing={listing} lineOf={lineOf} />
        )}
        {!isOpen && line !== undefined && <span class="muted">line {line}</span>}
      </div>
      <RegisterPanel
        label={`${debug.playback.wording.names[side]}'s registers`}
        values={cpu.registers}
        before={before[side]}
        showsOld={isOpen}
        meanings={debug.playback.wording.meanings}
      />
      <StackPanel
        label={`${debug.playback.wording.names[side]}'s stack`}
        cpu={cpu}
        listing={listing}
        lineOf={lineOf}
      />
    </>
  );
}

function Tools({ debug, side, editor }: InspectorProps): JSX.Element {
  const { lines } = debug.playback.recording.value.listings[side];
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
        label={`${debug.playback.wording.names[side]}'s breakpoints`}
        editor={editor}
        lines={debug.host.isStale(side) ? undefined : lines}
      />
    </>
  );
}
