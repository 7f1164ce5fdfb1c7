import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Reference } from '../../ui/editor/index.ts';
import { type Tab, TabPanel, Tabs, useShortcuts } from '../../ui/index.ts';
import { SIDE_NAMES, SIDES } from '../index.ts';
import { type Cockpit, narrow, type PanelId } from './cockpit.ts';
import { ConsolePanel } from './panels/console-panel.tsx';
import { DeskDialogs, DeskPanel } from './panels/desk-panel.tsx';
import { FieldPanel } from './panels/field-panel.tsx';
import { MatchBar } from './panels/match-bar.tsx';
import { Transport } from './panels/transport.tsx';

export function TanksScreen({ cockpit }: { cockpit: Cockpit }): JSX.Element {
  const { garage, benches } = cockpit;
  useShortcuts(cockpit.shortcuts);
  useEffect(() => () => cockpit.leave(), [cockpit]);

  // The field takes the editors' room until someone goes back to writing.
  const watching = garage.begun.value && !SIDES.some((side) => garage.edited[side].value);
  return (
    <main class={watching ? 'tanks tanks-watching' : 'tanks'}>
      <h1 class="visually-hidden">Assembly Tanks</h1>
      {!narrow.value && <DeskPanel cockpit={cockpit} bench={benches.blue} />}
      <div class="tanks-middle">
        <section class="arena panel" aria-label="Match">
          <MatchBar garage={garage} />
          <FieldPanel cockpit={cockpit} />
          <Transport cockpit={cockpit} />
        </section>
        <Drawer cockpit={cockpit} />
      </div>
      {!narrow.value && <DeskPanel cockpit={cockpit} bench={benches.red} />}
      {SIDES.map((side) => (
        <DeskDialogs key={side} bench={benches[side]} />
      ))}
    </main>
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
  const select = (id: PanelId): void => {
    panel.value = id;
  };

  return (
    <div class={`drawer panel drawer-${selected}`}>
      <Tabs label="Panels" tabs={tabs} selected={selected} onSelect={select} />
      {sides.map((side) => (
        <DeskPanel key={side} cockpit={cockpit} bench={benches[side]} />
      ))}
      {selected === 'console' && <ConsolePanel cockpit={cockpit} />}
      {selected === 'reference' && (
        <TabPanel id="reference">
          <Reference {...garage.language.value} />
        </TabPanel>
      )}
    </div>
  );
}
