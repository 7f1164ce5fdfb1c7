import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Ruleset } from '../../../engine/index.ts';
import type { Duel, MatchResult, MatchSpec, Side } from '../../index.ts';
import { COLOURS, SIDES, specOf, TANK_NAMES } from '../../index.ts';
import { MatchRun } from '../../recording/index.ts';
import { Emblem } from '../panels/emblem.tsx';
import { FieldPanel } from '../panels/field-panel.tsx';
import { Scoreboard } from '../panels/scoreboard.tsx';
import { TurnCount, ZoomChoice } from '../panels/view-controls.tsx';
import type { Exercise } from '../state/exercise.ts';
import type { Camera } from '../state/match-options.ts';
import { matchWording } from '../state/wording.ts';
import { ReplayState } from './replay-state.ts';
import { Viewer, type ViewerProps } from './viewer.tsx';

export interface MatchReplayProps extends Pick<ViewerProps, 'turn' | 'tank'> {
  /** The programs must assemble. Another object starts the replay afresh, so keep it the same between renders. */
  readonly spec: MatchSpec;
  /** For a lesson's layout. Like `spec`, keep it the same between renders. */
  readonly exercise?: Exercise;
  /** More buttons, for the bar above the field. */
  readonly actions?: ComponentChildren;
  /** Hears of each turn that is shown, with the result if it is the last. Keep it the same between renders. */
  readonly onTurn?: (turn: number, result?: MatchResult) => void;
  readonly ruleset: Ruleset;
}

export interface ReplayProps extends Omit<MatchReplayProps, 'spec' | 'tank'> {
  readonly duel: Duel;
  readonly side?: Side;
}

export function Replay({ duel, side = 'blue', ...rest }: ReplayProps): JSX.Element {
  return <MatchReplay spec={useMemo(() => specOf(duel), [duel])} tank={SIDES.indexOf(side)} {...rest} />;
}

/** Any match, with its field, its timeline and a debugger, and for a melee its scoreboard. It touches none of the student's work. */
export function MatchReplay({
  spec,
  turn,
  tank,
  exercise,
  actions,
  onTurn,
  ruleset,
}: MatchReplayProps): JSX.Element {
  const replay = useMemo(
    () => new ReplayState(new MatchRun(ruleset, spec), matchWording(spec.sources.length, exercise)),
    [spec, exercise, ruleset],
  );
  const camera = useMemo(() => signal<Camera>('field'), [replay]);
  const { playback } = replay;
  const { names } = playback.wording;
  useLayoutEffect(
    () => playback.shown.subscribe(({ frame }) => onTurn?.(frame.turn, frame.result)),
    [playback, onTurn],
  );

  const isMelee = names.length > 2;
  const scoreboard = isMelee && (
    <Scoreboard
      playback={playback}
      names={spec.names}
      chosen={replay.debug.tank.value}
      onChoose={(chosen) => replay.show(chosen)}
    />
  );
  const bar = (
    <>
      {!isMelee && <Rivals names={spec.names ?? names} />}
      <TurnCount playback={playback} />
      <ZoomChoice
        camera={camera.value}
        tanks={names.length}
        onChange={(chosen) => {
          camera.value = chosen;
        }}
      />
      {actions}
    </>
  );
  return (
    <Viewer replay={replay} turn={turn} tank={tank} bar={bar} scoreboard={scoreboard}>
      <FieldPanel
        playback={playback}
        exercise={exercise}
        camera={() => camera.value}
        chosen={() => replay.debug.tank.value}
      />
    </Viewer>
  );
}

function Rivals({ names }: { names: readonly string[] }): JSX.Element {
  return (
    <p class="rivals">
      {names.map((name, tank) => (
        <b key={COLOURS[tank]} class={`side-${COLOURS[tank]}`} title={name}>
          <Emblem side={COLOURS[tank]} />
          <span class="visually-hidden">{TANK_NAMES[tank]}: </span>
          {name}
        </b>
      ))}
    </p>
  );
}
