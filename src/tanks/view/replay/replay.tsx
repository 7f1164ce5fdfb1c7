import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Ruleset } from '../../../engine/index.ts';
import { type Duel, type MatchResult, SIDE_NAMES, type Side } from '../../index.ts';
import { MatchRun } from '../../recording/index.ts';
import { Emblem } from '../panels/emblem.tsx';
import { FieldPanel } from '../panels/field-panel.tsx';
import { TurnCount, ZoomChoice } from '../panels/view-controls.tsx';
import type { Exercise } from '../state/exercise.ts';
import type { Camera } from '../state/match-options.ts';
import { matchWording } from '../state/wording.ts';
import { ReplayState } from './replay-state.ts';
import { Viewer, type ViewerProps } from './viewer.tsx';

export interface ReplayProps extends Pick<ViewerProps, 'turn' | 'side'> {
  /** Both programs must assemble. Another object starts the replay afresh, so keep it the same between renders. */
  readonly duel: Duel;
  /** For a lesson's layout. Like `duel`, keep it the same between renders. */
  readonly exercise?: Exercise;
  /** More buttons, for the bar above the field. */
  readonly actions?: ComponentChildren;
  /** Hears of each turn that is shown, with the result if it is the last. Keep it the same between renders. */
  readonly onTurn?: (turn: number, result?: MatchResult) => void;
  readonly ruleset: Ruleset;
}

/** Any match, with its field, its timeline and a debugger. It touches none of the student's work. */
export function Replay({ duel, turn, side, exercise, actions, onTurn, ruleset }: ReplayProps): JSX.Element {
  const replay = useMemo(
    () => new ReplayState(new MatchRun(ruleset, duel), matchWording(exercise)),
    [duel, exercise, ruleset],
  );
  const camera = useMemo(() => signal<Camera>('field'), [replay]);
  const { playback } = replay;
  const { sides } = playback.wording;
  useLayoutEffect(
    () => playback.shown.subscribe(({ frame }) => onTurn?.(frame.turn, frame.result)),
    [playback, onTurn],
  );

  const bar = (
    <>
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
    </>
  );
  return (
    <Viewer replay={replay} turn={turn} side={side} bar={bar}>
      <FieldPanel playback={playback} exercise={exercise} camera={() => camera.value} />
    </Viewer>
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
