import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Reference } from '../../ui/editor/index.ts';
import { type Tab, TabPanel, Tabs, useShortcuts } from '../../ui/index.ts';
import { SIDE_NAMES, SIDES } from '../index.ts';
import { type Cockpit, narrow, type PanelId } from './cockpit.ts';
import { DebugBar, Status } from './debugger/debug-bar.tsx';
import { MatchTimeline } from './debugger/match-timeline.tsx';
import { ConsolePanel } from './panels/console-panel.tsx';
import { DeskDialogs, DeskPanel } from './panels/desk-panel.tsx';
import { FieldPanel, Result } from './panels/field-panel.tsx';
import { MatchBar } from './panels/match-bar.tsx';
import { Transport } from './panels/transport.tsx';

export function TanksScreen({ cockpit }: { cockpit: Cockpit }): JSX.Element {
  const { benches, debug } = cockpit;
  useShortcuts(cockpit.shortcuts);
  useShortcuts(debug.shortcuts);
  useEffect(() => () => cockpit.leave(), [cockpit]);

  const activity = debug.isOpen.value ? 'debugging' : cockpit.isWatching.value ? 'watching' : 'writing';
  return (
    <main class={`tanks ${activity}`}>
      <h1 class="visually-hidden">Assembly Tanks</h1>
      {!narrow.value && <DeskPanel cockpit={cockpit} bench={benches.blue} />}
      <div class="tanks-middle">
        <MatchPanel cockpit={cockpit} />
        <Drawer cockpit={cockpit} />
      </div>
      {!narrow.value && <DeskPanel cockpit={cockpit} bench={benches.red} />}
      {SIDES.map((side) => (
        <DeskDialogs key={side} bench={benches[side]} />
      ))}
    </main>
  );
}

function MatchPanel({ cockpit: { garage, debug, isWatching } }: { cockpit: Cockpit }): JSX.Element {
  const { playback, options } = garage;
  // The field grows over the place where Run was, so a second click there must still pause.
  const toggle = (): void => {
    if (isWatching.value && garage.resumable.value) debug.toggle();
  };
  return (
    <section class="arena panel" aria-label="Match">
      <MatchBar garage={garage} />
      <FieldPanel playback={playback} camera={() => options.value.camera} onClick={toggle}>
        {!debug.isOpen.value && <Result playback={playback} />}
      </FieldPanel>
      <Transport
        debug={debug}
        start={garage.resumable.value ? 'Resume' : 'Run'}
        speed={options.value.speed}
        onSpeed={(speed) => garage.changeOptions({ speed })}
        onReset={() => garage.reset()}
        hasKeys
      />
      {debug.isOpen.value && (
        <>
          <MatchTimeline
            debug={debug}
            isBlank={!garage.begun.value && SIDES.some((side) => garage.stale[side].value)}
          />
          <DebugBar debug={debug} />
          <Status debug={debug} />
        </>
      )}
    </section>
  );
}

/** The console and the reference, and on a narrow screen the editors too. */
function Drawer({ cockpit }: { cockpit: Cockpit }): JSX.Element {
  const { benches, panel, garage } = cockpit;
  const sides = narrow.value ? SIDES : [];
  const tabs: Tab<PanelId>[] = [
    ...sides.map((side) => ({ id: side, label: SIDE_NAMES[side], badge: benches[side].errorCount.value })),
    { id: 'console', label: 'Console' },
    { id: 'reference', label: 'Reference' },
  ];
  const selected = tabs.some(({ id }) => id === panel.value) ? panel.value : 'console';

  return (
    <div class={`drawer panel drawer-${selected}`}>
      <Tabs label="Panels" tabs={tabs} selected={selected} onSelect={(id) => cockpit.show(id)} />
      {sides.map((side) => (
        <DeskPanel key={side} cockpit={cockpit} bench={benches[side]} />
      ))}
      {selected === 'console' && (
        <ConsolePanel id="console" debug={cockpit.debug} onFollow={cockpit.focusOn} />
      )}
      {selected === 'reference' && (
        <TabPanel id="reference">
          <Reference {...garage.language.value} />
        </TabPanel>
      )}
    </div>
  );
}
