import { effect } from '@preact/signals';
import { reducedMotion } from '../../ui/index.ts';
import { Stage } from '../../ui/stage/index.ts';
import { ArenaScene } from './scene/arena-scene.ts';
import { BACKDROP, MONO } from './scene/palette.ts';
import { playTurnSounds } from './scene/sounds.ts';
import type { Exercise } from './state/exercise.ts';
import type { Camera } from './state/match-options.ts';
import type { Playback } from './state/playback.ts';

export interface FieldView {
  readonly playback: Playback;
  readonly exercise?: Exercise;
  /** It may read signals. */
  readonly camera: () => Camera;
  /** In a melee, the tank that keeps its debug line at any zoom. It may read signals. */
  readonly chosen?: () => number;
}

/** Stages to reuse, since an Excalibur engine is slow to make and never frees all its memory. */
const spare: { scene: ArenaScene; stage: Stage }[] = [];

export function loadFieldFonts(): Promise<unknown> {
  return Promise.allSettled(['400', '700'].map((weight) => document.fonts.load(`${weight} 10px ${MONO}`)));
}

/** Draws a playback in an element. Returns the function that takes it away again. */
export function showField(
  element: HTMLElement,
  { playback, exercise, camera, chosen }: FieldView,
): () => void {
  const scene = spare.at(-1)?.scene ?? new ArenaScene(playback.shown.peek());
  const stage = spare.pop()?.stage ?? new Stage(scene, BACKDROP);
  scene.exercise = exercise;
  // The turn that led here is not played again.
  const first = playback.shown.peek();
  scene.reset(first);

  const stops = [
    stage.showIn(element),
    playback.shown.subscribe((shown) => {
      if (shown === first) return;
      scene.show(shown);
      playTurnSounds(shown);
      stage.wake();
    }),
    effect(() => {
      scene.follows = camera();
      scene.chosen = chosen?.();
      scene.calm = reducedMotion.value;
      stage.wake();
    }),
  ];
  // A canvas does not redraw its text when a font arrives.
  void loadFieldFonts().then(() => stage.wake());
  return () => {
    for (const stop of stops) stop();
    spare.push({ scene, stage });
  };
}
