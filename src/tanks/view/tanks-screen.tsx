import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Reference } from '../../ui/editor/index.ts';
import { type Tab, TabPanel, Tabs, useShortcuts, widthsOf } from '../../ui/index.ts';
import { SIDE_NAMES, SIDES } from '../index.ts';
import { narrow } from './match-controller.ts';
import { ConsolePanel } from './panels/console-panel.tsx';
import { DraftDialogs } from './panels/draft-panel.tsx';
import { MatchPanel } from './panels/match-panel.tsx';
import { SidePanel, SideSplitter } from './panels/side-panel.tsx';
import { useHandovers } from './sharing/hand-over.ts';
import type { PanelId, TanksController } from './tanks-controller.ts';

export function TanksScreen({ controller }: { controller: TanksController }): JSX.Element {
  const { draftEditors, debug, state } = controller;
  useShortcuts(controller.shortcuts);
  useShortcuts(debug.shortcuts);
  useEffect(() => () => controller.leave(), [controller]);
  useHandovers(state);

  const activity = debug.isOpen.value ? 'debugging' : controller.isWatching.value ? 'watching' : 'writing';
  return (
    <main class={`tanks ${activity}`} style={widthsOf(SIDES)}>
      <h1 class="visually-hidden">Assembly Tanks</h1>
      {!narrow.value && <SidePanel controller={controller} side="blue" />}
      {!narrow.value && <SideSplitter controller={controller} side="blue" />}
      <div id="tanks-middle" class="tanks-middle">
        <MatchPanel controller={controller} item={() => ({ kind: 'match', duel: state.duel() })} />
        <Drawer controller={controller} />
      </div>
      {!narrow.value && <SideSplitter controller={controller} side="red" />}
      {!narrow.value && <SidePanel controller={controller} side="red" />}
      {draftEditors.map((draftEditor) => (
        <DraftDialogs key={draftEditor.draft.id} draftEditor={draftEditor} />
      ))}
    </main>
  );
}

/** The console and the reference, and on a narrow screen the editors too. */
function Drawer({ controller }: { controller: TanksController }): JSX.Element {
  const { draftEditors, panel, state } = controller;
  const sides = narrow.value ? SIDES : [];
  const tabs: Tab<PanelId>[] = [
    ...sides.map((side, tank) => ({
      id: side,
      label: SIDE_NAMES[side],
      badge: draftEditors[tank].errorCount.value,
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
