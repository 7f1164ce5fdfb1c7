import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Ruleset } from '../../../engine/index.ts';
import { EditorHolder } from '../../../ui/editor/index.ts';
import { Tabs, useShortcuts } from '../../../ui/index.ts';
import { type Duel, type MatchResult, SIDE_NAMES, type Side } from '../../index.ts';
import { afterTurn } from '../../recording/index.ts';
import { DebugBar, Status } from '../debugger/debug-bar.tsx';
import { Inspector } from '../debugger/inspector.tsx';
import { MatchTimeline } from '../debugger/match-timeline.tsx';
import { ConsolePanel } from '../panels/console-panel.tsx';
import { Emblem } from '../panels/emblem.tsx';
import { FieldPanel } from '../panels/field-panel.tsx';
import { Transport } from '../panels/transport.tsx';
import { TurnCount, ZoomChoice } from '../panels/view-controls.tsx';
import { type Exercise, sidesIn } from '../state/exercise.ts';
import { replaySpeed, Screening } from './screening.ts';

export interface ReplayProps {
  /** Both programs must assemble. Another object starts the replay afresh, so keep it the same between renders. */
  readonly duel: Duel;
  /** Opens paused, with this many turns over and the debugger unfolded. Without it, the match plays from its start. */
  readonly turn?: number;
  /** Whose program is shown first. */
  readonly side?: Side;
  /** For a lesson's layout. Like `duel`, keep it the same between renders. */
  readonly exercise?: Exercise;
  /** More buttons, for the bar above the field. */
  readonly actions?: ComponentChildren;
  /** Hears of each turn that is shown, with the result if it is the last. Keep it the same between renders. */
  readonly onTurn?: (turn: number, result?: MatchResult) => void;
  readonly ruleset: Ruleset;
}

/** Any match, with its field, its timeline and a debugger. It touches none of the student's work. */
export function Replay({
  duel,
  turn,
  side = 'blue',
  exercise,
  actions,
  onTurn,
  ruleset,
}: ReplayProps): JSX.Element {
  const screening = useMemo(() => new Screening(ruleset, duel, exercise), [duel, exercise, ruleset]);
  const { debug, playback, camera } = screening;
  const sides = sidesIn(exercise);
  useShortcuts(debug.shortcuts);
  useLayoutEffect(() => () => screening.close(), [screening]);
  useLayoutEffect(() => {
    screening.show(side);
    if (turn === undefined) {
      debug.toggle();
    } else {
      playback.seek(afterTurn(turn));
      debug.unfold();
    }
  }, [screening, turn, side]);
  useLayoutEffect(
    () => playback.shown.subscribe(({ frame }) => onTurn?.(frame.turn, frame.result ?? undefined)),
    [playback, onTurn],
  );

  return (
    <section class={debug.isOpen.value ? 'replay debugging' : 'replay'} aria-label="Replay">
      <div class="replay-parts">
        <div class="arena panel">
          <div class="match-bar">
            <Rivals names={duel.names} sides={sides} />
            <TurnCount playback={playback} />
            <ZoomChoice
              camera={camera.value}
              isAlone={sides.length === 1}
              onChange={(chosen) => {
                camera.value = chosen;
              }}
            />
            {actions}
          </div>
          <FieldPanel playback={playback} camera={() => camera.value} />
          <Transport
            debug={debug}
            start="Play"
            speed={replaySpeed.value}
            onSpeed={(speed) => {
              replaySpeed.value = speed;
            }}
            onReset={() => playback.load(playback.recording.peek())}
          />
          <MatchTimeline debug={debug} />
          {debug.isOpen.value && <DebugBar debug={debug} />}
          <Status debug={debug} />
        </div>
        <Programs screening={screening} />
      </div>
    </section>
  );
}

function Rivals({ names, sides }: { names: Duel['names']; sides: readonly Side[] }): JSX.Element {
  return (
    <p class="rivals">
      {sides.map((side) => (
        <b key={side} class={`side-${side}`} title={names[side]}>
          <Emblem side={side} />
          <span class="visually-hidden">{SIDE_NAMES[side]}: </span>
          {names[side]}
        </b>
      ))}
    </p>
  );
}

const PANELS = { ...SIDE_NAMES, console: 'Console' } as const;

function Programs({ screening }: { screening: Screening }): JSX.Element {
  const { debug, editors } = screening;
  const panel = screening.panel.value;
  const prefix = useId();
  const ids = [...sidesIn(debug.playback.exercise), 'console'] as const;
  const tabs = ids.map((id) => ({ id: `${prefix}-${id}`, label: PANELS[id] }));
  const selected = `${prefix}-${panel}`;

  return (
    <div class={`drawer panel side-${panel}`}>
      <Tabs
        label="Programs and console"
        tabs={tabs}
        selected={selected}
        onSelect={(chosen) => screening.show(ids[tabs.findIndex(({ id }) => id === chosen)])}
      />
      {panel === 'console' ? (
        <ConsolePanel
          id={selected}
          debug={debug}
          onFollow={(side) => document.getElementById(`${prefix}-${side}-tab`)?.focus()}
        />
      ) : (
        <section key={panel} id={selected} class="desk" role="tabpanel" aria-labelledby={`${selected}-tab`}>
          <EditorHolder editor={editors[panel]} />
          <Inspector debug={debug} side={panel} editor={editors[panel]} />
        </section>
      )}
    </div>
  );
}
