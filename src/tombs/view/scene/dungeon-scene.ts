import { signal } from '@preact/signals';
import { type Engine, Scene, vec } from 'excalibur';
import { playSound } from '../../../ui/index.ts';
import type { StagedScene } from '../../../ui/stage/index.ts';
import { jobQueue } from '../art/job-queue.ts';
import { clamp } from '../art/paint.ts';
import { Effects } from './battle/effects.ts';
import type { MonsterFigure } from './battle/monster-figure.ts';
import { MonsterFigures } from './battle/monster-figures.ts';
import type { BattleEffect, MonsterGroupView } from './battle/types.ts';
import { cachedScenery, type Scenery } from './corridor/cached-scenery.ts';
import { Corridor } from './corridor/corridor.ts';
import {
  atRest,
  type Glide,
  glideBetween,
  isSameView,
  nudged,
  type ViewState,
  viewAt,
} from './corridor/glide.ts';
import { SOUNDS } from './sounds.ts';
import { TexturePreloader } from './textures/texture-preloader.ts';

const BUMP_MS = 180;
const SHAKE_MS = 260;
const CROUCH_MS = 200;
/** The full-resolution picture waits this long after a glide, in case another step follows. */
const SETTLE_MS = 50;
/** Work that can wait stops when this much of a frame has gone. */
const WORKING_MS = 9;
const MOST_WORKING_MS = 80;
/** A slow frame delays an animation instead of swallowing it. */
const LONGEST_FRAME_MS = 50;

/** The first-person view. One unit of its world is one CSS pixel. It holds no game state. */
export class DungeonScene extends Scene implements StagedScene {
  /** For reduced motion: nothing glides, flashes or shakes. */
  calm = false;
  isAnimating = true;
  /** True until a level's textures are built, which takes a slow machine some seconds. */
  readonly isBlank = signal(false);

  // A hidden tab draws no frames, so its scene may never come to rest.
  readonly preloader = new TexturePreloader(() => !this.isAnimating || document.hidden);

  private readonly corridor = new Corridor({ z: 0 });
  private readonly monsters = new MonsterFigures({ z: 1 });
  private readonly effects = new Effects({ z: 2 });

  private view?: ViewState;
  private glide?: Glide;
  private crouch = 0;
  private lastToMove?: MonsterFigure;
  /** The scene's own time, which passes only while it is drawn. */
  private now = 0;
  private lastFrame?: number;
  private glidedAt = -Infinity;
  private bumpedAt = -Infinity;
  private movedAt = -Infinity;
  private shake = 0;

  constructor() {
    super();
    for (const actor of [this.corridor, this.monsters, this.effects]) this.add(actor);
  }

  /** Glides to where the party now stands if that is a step or a turn away, and otherwise cuts. */
  show(surroundings: Scenery): void {
    const scenery = cachedScenery(surroundings);
    const from = this.view;
    const way = from && glideBetween(from, scenery);
    const glide = this.calm ? undefined : way;
    if (way?.door && way.door !== from?.doorway && !isSameView(atRest(way.from.scenery), way.to))
      void playSound(SOUNDS.door);
    if (glide && this.glide && isSameView(glide.to, this.glide.to)) {
      // The same destination again in mid-step must not restart the glide.
      this.glide = { ...this.glide, to: glide.to };
    } else if (glide && !isSameView(glide.from, glide.to)) {
      this.glide = glide;
      this.glidedAt = this.now;
    } else {
      this.glide = undefined;
      if (!glide && !this.calm) this.effects.fadeIn();
    }
    this.view = this.glide && from ? { ...from, scenery } : atRest(scenery);
  }

  /** The party has walked into something. */
  bump(): void {
    if (this.now - this.bumpedAt > BUMP_MS) void playSound(SOUNDS.bump);
    if (!this.calm) this.bumpedAt = this.now;
  }

  /** A monster that was there last time and is missing now dies. With `[]`, only those just struck die: the rest fade. */
  showMonsters(groups: readonly MonsterGroupView[]): void {
    this.monsters.show(groups, this.now);
    if (groups.length === 0) this.lastToMove = undefined;
  }

  play(effect: BattleEffect): void {
    const { effects, monsters } = this;
    effects.calm = this.calm;
    if (effect.type === 'change') monsters.change(effect.monster, () => effect.to);
    else if (effect.type === 'status') monsters.afflict(effect.monster, effect.status, effect.on);
    else if (effect.type === 'banner') effects.banner(effect.text, effect.tone);
    else if (effect.type === 'quake') this.shake = 2;
    else if (effect.type === 'hurt') {
      effects.bleed();
      if (effect.by === 'claws') effects.claws(this.lastToMove?.spot);
      else if (effect.by) effects.breath(effect.by, this.lastToMove?.spot);
      this.shake = Math.max(1, this.shake);
    } else {
      const figure = effect.monster === undefined ? undefined : monsters.figureOf(effect.monster);
      if (effect.monster !== undefined && !figure?.spot) return;
      if (effect.type === 'words') effects.float(effect.text, effect.tone, figure?.spot);
      if (effect.type === 'magic') effects.spell(effect.hue, figure?.spot);
      if (effect.type === 'blow' && figure?.spot) effects.blow(effect.blow, figure.spot);
      // A figure that acts for an undrawn monster must not flee for it.
      if (effect.type === 'move' && (effect.move !== 'flee' || figure?.id === effect.monster)) {
        figure?.act(effect.move, this.now);
        if (effect.move === 'lunge' || effect.move === 'rear') this.lastToMove = figure;
      }
    }
  }

  override onPreUpdate({ screen, canvas }: Engine): void {
    const { corridor, monsters, effects, calm } = this;
    const frame = performance.now();
    const gap = frame - (this.lastFrame ?? frame - 16);
    const elapsed = Math.min(LONGEST_FRAME_MS, gap);
    this.now += elapsed;

    const size = { width: screen.resolution.width, height: screen.resolution.height };
    const ratio = screen.pixelRatio;
    // After a resize, the monsters jump to their new places.
    const resized = size.width !== monsters.size.width || size.height !== monsters.size.height;
    Object.assign(monsters, { size, ratio, calm });
    Object.assign(effects, { size, calm });

    const view = this.move(elapsed);
    if (view) corridor.frame(view, { width: canvas.width, height: canvas.height }, ratio, this.crouch);
    const isLoading = view !== undefined && !corridor.isReady;
    this.isBlank.value = isLoading;
    monsters.advance(this.now, resized ? Infinity : elapsed);
    // The fade into a new level waits for its textures.
    if (!isLoading) effects.advance(elapsed);

    this.shake = calm ? 0 : Math.max(0, this.shake - elapsed / SHAKE_MS);
    const jolt = (frequency: number): number =>
      Math.round(Math.sin(this.shake * frequency) * this.shake * size.height * 0.014);
    this.camera.pos = vec(size.width / 2 + jolt(17), size.height / 2 + jolt(11));

    const isMoving = this.now - this.movedAt < SETTLE_MS;
    // What the player is waiting to see gets half the time, however slowly frames come.
    const isAwaited = isLoading || monsters.isWaiting;
    const until = isAwaited
      ? performance.now() + clamp(gap / 2, WORKING_MS, MOST_WORKING_MS)
      : frame + WORKING_MS;
    const hasTime = (): boolean => performance.now() < until;
    const hadWork = jobQueue.isBusy;
    if (isLoading) corridor.refine(hasTime);
    else if (hadWork) jobQueue.work(hasTime);
    else if (!isMoving) corridor.refine(hasTime);

    this.isAnimating =
      isMoving ||
      hadWork ||
      jobQueue.isBusy ||
      corridor.isRough ||
      isLoading ||
      this.shake > 0 ||
      monsters.isBusy ||
      effects.isBusy;
    this.lastFrame = this.isAnimating ? frame : undefined;
  }

  private move(elapsed: number): ViewState | undefined {
    const { glide, now, crouch } = this;
    const bump = (now - this.bumpedAt) / BUMP_MS;
    this.crouch = clamp(crouch + (this.monsters.isPresent ? 1 : -1) * (this.calm ? 1 : elapsed / CROUCH_MS));
    if (glide || bump < 1 || crouch !== this.crouch) this.movedAt = now;
    if (glide) {
      const time = (now - this.glidedAt) / glide.duration;
      this.view = viewAt(glide, time);
      if (time >= 1) this.glide = undefined;
    }
    const { view } = this;
    return view && bump < 1 ? nudged(view, Math.sin(bump ** 0.6 * Math.PI) * 0.1) : view;
  }
}
