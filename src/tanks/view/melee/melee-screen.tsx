import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Reference } from '../../../ui/editor/index.ts';
import { Splitter, type Tab, TabPanel, Tabs, useShortcuts, widthsOf } from '../../../ui/index.ts';
import { TANK_NAMES } from '../../index.ts';
import { narrow } from '../match-controller.ts';
import { ConsolePanel } from '../panels/console-panel.tsx';
import { DraftDialogs } from '../panels/draft-panel.tsx';
import { MatchPanel } from '../panels/match-panel.tsx';
import { Scoreboard } from '../panels/scoreboard.tsx';
import { useMeleeHandovers } from '../sharing/hand-over.ts';
import { LineupPanel } from './lineup-panel.tsx';
import type { MeleeController, MeleePanelId } from './melee-controller.ts';
import { ProgramPanel } from './program-panel.tsx';

interface Props {
  readonly controller: MeleeController;
}

export function MeleeScreen({ controller }: Props): JSX.Element {
  const { state, debug, isWatching } = controller;
  useShortcuts(controller.shortcuts);
  useShortcuts(debug.shortcuts);
  useEffect(() => () => controller.leave(), [controller]);
  useMeleeHandovers(state);

  const activity = debug.isOpen.value ? 'debugging' : isWatching.value ? 'watching' : 'writing';
  return (
    <main class={`tanks melee ${activity}`} style={widthsOf(['program'])}>
      <h1 class="visually-hidden">Melee</h1>
      {!narrow.value && <ProgramPanel controller={controller} />}
      {!narrow.value && (
        <Splitter
          pane="program"
          label="Width of the editor"
          least={250}
          gives={['tanks-middle']}
          leaves={400}
          onResize={() => {
            isWatching.value = false;
          }}
        />
      )}
      <div id="tanks-middle" class="tanks-middle">
        <MatchPanel controller={controller} item={() => ({ kind: 'melee', melee: state.melee() })} />
        <Drawer controller={controller} />
      </div>
      {!narrow.value && (
        <div class="melee-side">
          <div class="panel">
            <Scores controller={controller} />
          </div>
          <div class="panel">
            <LineupPanel state={state} />
          </div>
        </div>
      )}
      {controller.draftEditors.map((draftEditor) => (
        <DraftDialogs key={draftEditor.draft.id} draftEditor={draftEditor} />
      ))}
    </main>
  );
}

function Scores({ controller }: Props): JSX.Element {
  const { state, debug } = controller;
  return (
    <Scoreboard
      playback={state.playback}
      names={state.programNames()}
      chosen={debug.tank.value}
      onChoose={(tank) => controller.reveal(tank)}
    />
  );
}

/** The console and the reference, and on a narrow screen all the other panels too. */
function Drawer({ controller }: Props): JSX.Element {
  const { panel, state, debug } = controller;
  const tank = debug.tank.value;
  const { errorCount, draft } = controller.editorOf(tank);
  const narrowTabs: Tab<MeleePanelId>[] = [
    { id: 'scores', label: 'Scores' },
    { id: 'lineup', label: 'Line-up' },
    { id: 'program', label: TANK_NAMES[tank], badge: errorCount.value },
  ];
  const tabs: Tab<MeleePanelId>[] = [
    ...(narrow.value ? narrowTabs : []),
    { id: 'console', label: 'Console' },
    { id: 'reference', label: 'Reference' },
  ];
  const selected = tabs.some(({ id }) => id === panel.value) ? panel.value : 'console';

  return (
    <div class={`drawer panel drawer-${selected}`}>
      <Tabs label="Panels" tabs={tabs} selected={selected} onSelect={(id) => controller.show(id)} />
      {selected === 'program' && <ProgramPanel controller={controller} />}
      {selected === 'console' && <ConsolePanel id="console" debug={debug} onFollow={controller.focusOn} />}
      {selected !== 'program' && selected !== 'console' && (
        <TabPanel key={selected} id={selected}>
          {selected === 'scores' && <Scores controller={controller} />}
          {selected === 'lineup' && <LineupPanel state={state} />}
          {selected === 'reference' && <Reference {...state.language.value} syntax={draft.syntax.value} />}
        </TabPanel>
      )}
    </div>
  );
}
