import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { EditorHolder } from '../../../ui/editor/index.ts';
import { Tabs, useShortcuts } from '../../../ui/index.ts';
import { COLOURS } from '../../index.ts';
import { afterTurn } from '../../recording/index.ts';
import { DebugBar, Status } from '../debugger/debug-bar.tsx';
import { Inspector } from '../debugger/inspector.tsx';
import { MatchTimeline } from '../debugger/match-timeline.tsx';
import { ConsolePanel } from '../panels/console-panel.tsx';
import { Transport } from '../panels/transport.tsx';
import { type ReplayState, replaySpeed } from './replay-state.ts';

export interface ViewerProps {
  /** It is closed when the viewer has done with it. */
  readonly replay: ReplayState;
  /** Opens paused, with this many turns over and the debugger unfolded. Without it, the run plays from its start. */
  readonly turn?: number;
  /** Whose program is shown first. */
  readonly tank?: number;
  /** Keeps the turns that have not been shown off the timeline. */
  readonly hidesFuture?: boolean;
  /** What goes in the bar above the field. */
  readonly bar: ComponentChildren;
  /** A melee's, which goes above the programs. It chooses whose is shown, so they have one tab between them. */
  readonly scoreboard?: ComponentChildren;
  /** The field. */
  readonly children: ComponentChildren;
}

/** The transport, the timeline, the programs and the debugger, round the field of any kind of run. */
export function Viewer({
  replay,
  turn,
  tank = 0,
  hidesFuture,
  bar,
  scoreboard,
  children,
}: ViewerProps): JSX.Element {
  const { debug, playback } = replay;
  useShortcuts(debug.shortcuts);
  useLayoutEffect(() => () => replay.close(), [replay]);
  useLayoutEffect(() => {
    replay.show(tank);
    if (turn === undefined) {
      debug.toggle();
    } else {
      playback.seek(afterTurn(turn));
      debug.unfold();
    }
  }, [replay, turn, tank]);

  /** A screen's shortcuts rest while a dialog is open, so a viewer that is in one hears its keys here. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const pressed = event.shiftKey ? `Shift+${event.key}` : event.key;
    const hasCalls = debug.isOpen.value && debug.hasCalls.value;
    const run = [...debug.shortcuts, ...(hasCalls ? debug.callShortcuts : [])].find(
      ({ keys }) => keys === pressed,
    )?.run;
    if (run) event.preventDefault();
    run?.();
  }

  return (
    <section
      class={debug.isOpen.value ? 'replay debugging' : 'replay'}
      aria-label="Replay"
      onKeyDown={onKeyDown}
    >
      <div class="replay-parts">
        <div class="arena panel">
          <div class="match-bar">{bar}</div>
          {children}
          <Transport
            debug={debug}
            start="Play"
            speed={replaySpeed.value}
            onSpeed={(speed) => {
              replaySpeed.value = speed;
            }}
            onReset={() => playback.load(playback.recording.peek())}
          />
          <MatchTimeline debug={debug} hidesFuture={hidesFuture} />
          {debug.isOpen.value && <DebugBar debug={debug} />}
          <Status debug={debug} />
        </div>
        <Programs replay={replay} scoreboard={scoreboard} />
      </div>
    </section>
  );
}

const nameOf = (panel: number | 'console'): string => (panel === 'console' ? panel : COLOURS[panel]);

function Programs({ replay, scoreboard }: Pick<ViewerProps, 'replay' | 'scoreboard'>): JSX.Element {
  const { debug, editors } = replay;
  const panel = replay.panel.value;
  const prefix = useId();
  const { names } = debug.playback.wording;
  const ids = [...(scoreboard ? [debug.tank.value] : names.keys()), 'console'] as const;
  const tabs = ids.map((id) => ({
    id: `${prefix}-${nameOf(id)}`,
    label: id === 'console' ? 'Console' : names[id],
  }));
  const selected = `${prefix}-${nameOf(panel)}`;

  return (
    <div class={`drawer panel side-${nameOf(panel)}`} data-has-scoreboard={scoreboard ? true : undefined}>
      {scoreboard}
      <Tabs
        label="Programs and console"
        tabs={tabs}
        selected={selected}
        onSelect={(chosen) => replay.show(ids[tabs.findIndex(({ id }) => id === chosen)])}
      />
      {panel === 'console' ? (
        <ConsolePanel
          id={selected}
          debug={debug}
          onFollow={(tank) => document.getElementById(`${prefix}-${nameOf(tank)}-tab`)?.focus()}
        />
      ) : (
        <section key={panel} id={selected} class="draft" role="tabpanel" aria-labelledby={`${selected}-tab`}>
          <p class="replay-note">A copy for the replay, which cannot be edited.</p>
          <EditorHolder editor={editors[panel]} />
          <Inspector debug={debug} tank={panel} editor={editors[panel]} />
        </section>
      )}
    </div>
  );
}
