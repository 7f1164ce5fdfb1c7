import type { JSX } from 'preact';
import { useEffect, useId, useMemo, useState } from 'preact/hooks';
import {
  FrameList,
  isOverwritten,
  MemoryPanel,
  mostVariableRows,
  WatchpointList,
} from '../../../ui/debugger/index.ts';
import { markAncestors, TabPanel, Tabs } from '../../../ui/index.ts';
import { describeUnwritten } from '../state/memory-commentary.ts';
import { Variables } from './c-tools.tsx';
import {
  BreakpointButton,
  Breakpoints,
  BytecodeChoice,
  Encoding,
  type InspectorProps,
  machineOf,
} from './inspector-parts.tsx';

type TabName = 'Variables' | 'Memory' | 'Stack' | 'Breaks' | 'Bytecode';

/** The tools for a program that uses memory, of which there are too many to show at once. */
export function InspectorTabs(props: InspectorProps): JSX.Element {
  const { debug, tank, editor, isTall } = props;
  const { listings, uses } = debug.playback.recording.value;
  const prefix = useId();
  const [chosen, choose] = useState<TabName>();
  const { compiled } = listings[tank];
  const rows = useMemo(() => compiled && mostVariableRows(compiled), [compiled]);
  const has: Record<TabName, boolean> = {
    Variables: compiled !== undefined,
    Memory: !isTall,
    Stack: uses[tank].stack,
    Breaks: true,
    Bytecode: true,
  };
  const names = (Object.keys(has) as TabName[]).filter((name) => has[name]);
  const { cpu } = machineOf(debug, tank);
  const overwritten = cpu.frames.filter((frame) => isOverwritten(frame, cpu)).length;
  const tabs = names.map((name) => ({
    id: `${prefix}-${name}`,
    label: name,
    badge: name === 'Stack' ? overwritten : 0,
  }));
  const shown = names.find((name) => name === chosen) ?? names[0];
  const id = `${prefix}-${shown}`;
  // Another tab may leave the editor less room.
  useEffect(() => editor.showRunMarks({ ...editor.marks.peek() }), [editor, shown]);

  function showWord(address: number): void {
    debug.memory[tank].select(address);
    if (isTall) return;
    choose('Memory');
    // What was pressed is about to go.
    document.getElementById(`${prefix}-Memory-tab`)?.focus();
  }

  return (
    <>
      {isTall && <Memory {...props} />}
      <div
        class="inspector-tabs"
        data-tab={shown}
        style={{ '--variable-rows': rows }}
        ref={markAncestors('tall-tools')}
      >
        <Tabs
          label={`${debug.playback.wording.names[tank]}'s tools`}
          tabs={tabs}
          selected={id}
          onSelect={(to) => choose(names[tabs.findIndex((tab) => tab.id === to)])}
        />
        {shown === 'Memory' ? (
          <div id={id} class="inspector-memory" role="tabpanel" aria-labelledby={`${id}-tab`}>
            <Memory {...props} />
          </div>
        ) : (
          <TabPanel key={id} id={id}>
            {shown === 'Variables' && <Variables debug={debug} tank={tank} />}
            {shown === 'Stack' && <Frames {...props} onWord={showWord} />}
            {shown === 'Breaks' && <Breaks {...props} onWord={showWord} />}
            {shown === 'Bytecode' && (
              <>
                <Encoding {...props} />
                <div class="readout-tools">
                  <BytecodeChoice {...props} label="Show it beside each line" />
                </div>
              </>
            )}
          </TabPanel>
        )}
      </div>
    </>
  );
}

interface WordProps extends InspectorProps {
  readonly onWord: (address: number) => void;
}

function Memory({ debug, tank }: InspectorProps): JSX.Element {
  return (
    <MemoryPanel
      label={`${debug.playback.wording.names[tank]}'s memory`}
      {...machineOf(debug, tank)}
      state={debug.memory[tank]}
      findWriter={(address) =>
        debug.goToWriter(tank, address) ? undefined : describeUnwritten(debug, tank, address)
      }
    />
  );
}

function Frames({ debug, tank, onWord }: WordProps): JSX.Element {
  return (
    <FrameList
      label={`${debug.playback.wording.names[tank]}'s stack`}
      {...machineOf(debug, tank)}
      onWord={onWord}
    />
  );
}

function Breaks(props: WordProps): JSX.Element {
  const { debug, tank, onWord } = props;
  return (
    <>
      <div class="readout-tools">
        <BreakpointButton {...props} />
      </div>
      <Breakpoints {...props} />
      <WatchpointList
        label={`${debug.playback.wording.names[tank]}'s watchpoints`}
        listing={debug.playback.recording.value.listings[tank]}
        state={debug.memory[tank]}
        onWord={onWord}
      />
    </>
  );
}
