import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Reference } from '../../ui/editor/index.ts';
import { type Tab, TabPanel, Tabs, useShortcuts, widthsOf } from '../../ui/index.ts';
import { SIDE_NAMES, SIDES } from '../index.ts';
import { DebugBar, Status } from './debugger/debug-bar.tsx';
import { MatchTimeline } from './debugger/match-timeline.tsx';
import { ConsolePanel } from './panels/console-panel.tsx';
import { DraftDialogs } from './panels/draft-panel.tsx';
import { FieldPanel, Result } from './panels/field-panel.tsx';
import { MatchBar } from './panels/match-bar.tsx';
import { SidePanel, SideSplitter } from './panels/side-panel.tsx';
import { Transport } from './panels/transport.tsx';
import { narrow, type PanelId, type TanksController } from './tanks-controller.ts';

export function TanksScreen({ controller }: { controller: TanksController }): JSX.Element {
  const { draftEditors, debug } = controller;
  useShortcuts(controller.shortcuts);
  useShortcuts(debug.shortcuts);
  useEffect(() => () => controller.leave(), [controller]);

  const activity = debug.isOpen.value ? 'debugging' : controller.isWatching.value ? 'watching' : 'writing';
  return (
    <main class={`tanks ${activity}`} style={widthsOf(SIDES)}>
      <h1 class="visually-hidden">Assembly Tanks</h1>
      {!narrow.value && <SidePanel controller={controller} side="blue" />}
      {!narrow.value && <SideSplitter controller={controller} side="blue" />}
      <div id="tanks-middle" class="tanks-middle">
        <MatchPanel controller={controller} />
        <Drawer controller={controller} />
      </div>
      {!narrow.value && <SideSplitter controller={controller} side="red" />}
      {!narrow.value && <SidePanel controller={controller} side="red" />}
      {SIDES.map((side) => (
        <DraftDialogs key={side} draftEditor={draftEditors[side]} />
      ))}
    </main>
  );
}

function MatchPanel({
  controller: { state, debug, isWatching },
}: {
  controller: TanksController;
}): JSX.Element {
  const { playback, options } = state;
  // The field grows over the place where Run was, so a second click there must still pause.
  const toggle = (): void => {
    if (isWatching.value && state.resumable.value) debug.toggle();
  };
  return (
    <section class="arena panel" aria-label="Match">
      <MatchBar state={state} />
      <FieldPanel playback={playback} camera={() => options.value.camera} onClick={toggle}>
        {!debug.isOpen.value && <Result playback={playback} />}
      </FieldPanel>
      <Transport
        debug={debug}
        start={state.resumable.value ? 'Resume' : 'Run'}
        speed={options.value.speed}
        onSpeed={(speed) => state.changeOptions({ speed })}
        onReset={() => state.reset()}
        hasKeys
      />
      {debug.isOpen.value && (
        <>
          <MatchTimeline
            debug={debug}
            isBlank={!state.begun.value && SIDES.some((side) => state.stale[side].value)}
          />
          <DebugBar debug={debug} />
          <Status debug={debug} />
        </>
      )}
    </section>
  );
}

/** The console and the reference, and on a narrow screen the editors too. */
function Drawer({ controller }: { controller: TanksController }): JSX.Element {
  const { draftEditors, panel, state } = controller;
  const sides = narrow.value ? SIDES : [];
  const tabs: Tab<PanelId>[] = [
    ...sides.map((side) => ({
      id: side,
      label: SIDE_NAMES[side],
      badge: draftEditors[side].errorCount.value,
    })),
    { id: 'console', label: 'Console' },
    { id: 'reference', label: 'Reference' },
  ];
  const selected = tabs.some(({ id }) => id === panel.value) ? panel.value : 'console';

  return (
    <div class={`drawer panel drawer-${selected}`}>
      <Tabs label="Panels" tabs={tabs} selected={selected} onSelect={(id) => controller.show(id)} />
      {sides.map((side) => (
        <SidePanel key={side} controller={controller} side={side} />
      ))}
      {selected === 'console' && (
        <ConsolePanel id="console" debug={controller.debug} onFollow={controller.focusOn} />
      )}
      {selected === 'reference' && (
        <TabPanel id="reference">
          <Reference
            {...state.language.value}
            syntax={state.drafts[SIDES[controller.debug.tank.value]].syntax.value}
          />
        </TabPanel>
      )}
    </div>
  );
}
