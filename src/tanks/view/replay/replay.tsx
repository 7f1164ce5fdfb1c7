import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Ruleset } from '../../../engine/index.ts';
import { RegisterPanel } from '../../../ui/editor/index.ts';
import { Button } from '../../../ui/index.ts';
import { Stage } from '../../../ui/stage/index.ts';
import { type Duel, type Point, type Side, tanksRuleset } from '../../index.ts';
import { ArenaScene } from '../scene/arena-scene.ts';
import { BACKDROP } from '../scene/palette.ts';
import { Bout } from '../state/bout.ts';
import { describeField } from '../state/commentary.ts';
import { Playback } from '../state/playback.ts';

export interface ReplayProps {
  /** Both programs must assemble. Another object starts the replay afresh, so keep it the same between renders. */
  readonly duel: Duel;
  /** Opens paused, with this many turns over and the debugger unfolded. Without it, the match plays from its start. */
  readonly turn?: number;
  /** Whose program the debugger shows first. */
  readonly side?: Side;
  /** Tiles to flag on the field. */
  readonly marks?: readonly Point[];
  /** More buttons, for the bar above the field. */
  readonly actions?: ComponentChildren;
  /** The game without mods, by default. */
  readonly ruleset?: Ruleset;
}

let shared: { scene: ArenaScene; stage: Stage } | undefined;

/** Any match, with its field, its timeline and a debugger. It touches none of the student's work. */
export function Replay({
  duel,
  turn,
  side = 'blue',
  marks = [],
  actions,
  ruleset,
}: ReplayProps): JSX.Element {
  const start = (): Bout => Bout.start(ruleset ?? tanksRuleset(), duel.sources, duel);
  const playback = useMemo(() => new Playback(start(), () => 2), [duel]);
  const holder = useRef<HTMLDivElement>(null);
  function seek(to: number): void {
    const bout = start();
    for (let i = 0; i < to && !bout.isOver; i++) bout.step();
    playback.load(bout);
  }
  useLayoutEffect(() => {
    if (!shared) {
      const scene = new ArenaScene(playback.shown.value);
      shared = { scene, stage: new Stage(scene, BACKDROP) };
    }
    const { scene, stage } = shared;
    scene.flags.tiles = marks;
    const hide = stage.showIn(holder.current as HTMLElement);
    const stop = playback.shown.subscribe((shown) => {
      scene.show(shown);
      stage.wake();
    });
    if (turn === undefined) playback.play('running');
    else seek(turn);
    return () => {
      playback.pause();
      stop();
      hide();
    };
  }, [playback, turn]);

  const { frame, before } = playback.shown.value;
  const paused = playback.pace.value === 'paused';
  return (
    <section class="replay arena panel" aria-label="Replay">
      <div class="match-bar">
        <p class="turn-count">
          Turn <strong>{frame.turn}</strong>
        </p>
        {actions}
      </div>
      <div class="field-canvas" ref={holder} role="img" aria-label={describeField(frame)} />
      <div class="transport">
        <Button
          icon={paused ? 'play' : 'pause'}
          label={paused ? 'Play' : 'Pause'}
          kind="primary"
          onClick={() => (paused ? playback.play('running') : playback.pause())}
        />
        <Button label="Back" onClick={() => seek(frame.turn - 1)} />
        <Button icon="step" label="Step" onClick={() => playback.step()} />
      </div>
      <RegisterPanel
        label={`${duel.names[side]}'s registers`}
        values={frame.tanks[side].registers}
        before={before.tanks[side].registers}
        stack={frame.tanks[side].stack}
      />
    </section>
  );
}
