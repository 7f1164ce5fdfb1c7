import type { JSX } from 'preact';
import { NextInstruction, RegisterPanel, StackPanel } from '../../../ui/debugger/index.ts';
import { markAncestors } from '../../../ui/index.ts';
import { CPU_REGISTERS, SP } from '../../../vm/index.ts';
import { debugLineOf } from '../state/commentary.ts';
import { accessingStepOf } from '../state/memory-commentary.ts';
import { Variables } from './c-tools.tsx';
import {
  BreakpointButton,
  Breakpoints,
  BytecodeChoice,
  Encoding,
  type InspectorProps,
  machineOf,
} from './inspector-parts.tsx';
import { InspectorTabs } from './inspector-tabs.tsx';

/** What goes under a program: its tank's registers and stack, and when the debugger is open, its other tools. */
export function Inspector(props: InspectorProps): JSX.Element {
  const { debug, tank } = props;
  const isOpen = debug.isOpen.value;
  if (isOpen && debug.showsMemory(tank)) {
    return (
      <div class={`readout readout-open readout-tabbed${props.isTall ? ' readout-tall' : ''}`}>
        <DebugLine {...props} />
        <Registers {...props} />
        <InspectorTabs {...props} />
      </div>
    );
  }
  return (
    <div class={isOpen ? 'readout readout-open' : 'readout'}>
      <DebugLine {...props} />
      <Variables debug={debug} tank={tank} />
      <Registers {...props} />
      <Stack {...props} />
      {isOpen && <Tools {...props} />}
    </div>
  );
}

function DebugLine({ debug, tank }: InspectorProps): JSX.Element {
  const { frame } = debug.playback.shown.value;
  const isOpen = debug.isOpen.value;
  const step = accessingStepOf(debug, tank);
  const { text, tone } = step
    ? { text: step.text, tone: 'access' }
    : debugLineOf(frame, tank, debug.playback.wording);
  const line = debug.lineOf(tank, frame.cpus[tank].latest);
  return (
    <div class={`debug-line debug-${tone}`}>
      <span title={text} translate={tone !== 'plain'}>
        {text}
      </span>
      {isOpen && !frame.board.tanks[tank].halted && <NextInstruction {...machineOf(debug, tank)} />}
      {!isOpen && line !== undefined && <span class="muted">line {line}</span>}
    </div>
  );
}

function Registers({ debug, tank, isTall }: InspectorProps): JSX.Element {
  const { frame, before, recording } = debug.playback.shown.value;
  const { set, standalone } = recording.run.language;
  const { registers, stack } = recording.uses[tank];
  const used = stack && debug.showsMemory(tank) ? new Set([...registers, SP]) : registers;
  return (
    <RegisterPanel
      label={`${debug.playback.wording.names[tank]}'s registers`}
      registers={standalone ? CPU_REGISTERS : set.registers}
      used={used}
      values={frame.cpus[tank].registers}
      before={before[tank]}
      showsOld={debug.isOpen.value && (isTall || !debug.showsMemory(tank))}
      meanings={debug.playback.wording.meanings}
    />
  );
}

function Stack({ debug, tank }: InspectorProps): JSX.Element {
  return <StackPanel label={`${debug.playback.wording.names[tank]}'s stack`} {...machineOf(debug, tank)} />;
}

function Tools(props: InspectorProps): JSX.Element {
  return (
    <>
      <div class="readout-tools">
        <BreakpointButton {...props} />
        <BytecodeChoice {...props} />
      </div>
      <Breakpoints {...props} />
      {props.debug.settings.value.bytecode && (
        <div class="readout-encoding" ref={markAncestors('tall-tools')}>
          <Encoding {...props} />
        </div>
      )}
    </>
  );
}
