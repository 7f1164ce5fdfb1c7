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
  type Glimpse,
  glideBetween,
  glimpseAt,
  isSameView,
  nudged,
} from './corridor/glide.ts';
import { SOUNDS } from './sounds.ts';
import { TexturePreloader } from './textures/texture-preloader.ts';

const BUMP_MS = 180;
const SHAKE_MS = 260;
const CROUCH_MS = 200;
/** The fine picture waits this long after a glide, in case another step follows. */
const SETTLE_MS = 50;
/** Work that can wait stops when this much of a frame has gone. */
const WORKING_MS = 9;
const MOST_WORKING_MS = 80;
/** A slow frame delays an animation instead of swallowing it. */
const LONGEST_FRAME_MS = 50;

/** The party's own view. One unit of its world is one CSS pixel. It only draws what it is told. */
export class DungeonScene extends Scene implements StagedScene {
  /** For reduced motion: nothing glides, flashes or shakes. */
  calm = false;
  isAnimating = true;
  /** There is nothing to show until a level's stone is cut, which takes a slow machine some seconds. */
  readonly isBlank = signal(false);

  // A hidden tab draws no frames, so its scene may never come to rest.
  readonly preloader = new TexturePreloader(() => !this.isAnimating || document.hidden);

  private readonly corridor = new Corridor({ z: 0 });
  private readonly foes = new MonsterFigures({ z: 1 });
  private readonly effects = new Effects({ z: 2 });

  private glimpse?: Glimpse;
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
    for (const actor of [this.corridor, this.foes, this.effects]) this.add(actor);
  }

  /** Glides to where the party now stands if that is a step or a turn away, and otherwise cuts. */
  show(surroundings: Scenery): void {
    const sights = cachedScenery(surroundings);
    const from = this.glimpse;
    const way = from && glideBetween(from, sights);
    const glide = this.calm ? undefined : way;
    if (way?.door && way.door !== from?.doorway && !isSameView(atRest(way.from.sights), way.to))
      void playSound(SOUNDS.door);
    if (glide && this.glide && isSameView(glide.to, this.glide.to)) {
      // Told the same again in mid-step, it keeps its pace.
      this.glide = { ...this.glide, to: glide.to };
    } else if (glide && !isSameView(glide.from, glide.to)) {
      this.glide = glide;
      this.glidedAt = this.now;
    } else {
      this.glide = undefined;
      if (!glide && !this.calm) this.effects.fadeIn();
    }
    this.glimpse = this.glide && from ? { ...from, sights } : atRest(sights);
  }

  /** The party has walked into something. */
  bump(): void {
    if (this.now - this.bumpedAt > BUMP_MS) void playSound(SOUNDS.bump);
    if (!this.calm) this.bumpedAt = this.now;
  }

  /** A monster that was there last time and is missing now dies. With `[]`, only those just struck die: the rest fade. */
  showMonsters(groups: readonly MonsterGroupView[]): void {
    this.foes.show(groups, this.now);
    if (groups.length === 0) this.lastToMove = undefined;
  }

  play(effect: BattleEffect): void {
    const { effects, foes } = this;
    effects.calm = this.calm;
    if (effect.type === 'change') foes.change(effect.monster, () => effect.to);
    else if (effect.type === 'status') foes.afflict(effect.monster, effect.status, effect.on);
    else if (effect.type === 'banner') effects.banner(effect.text, effect.tone);
    else if (effect.type === 'quake') this.shake = 2;
    else if (effect.type === 'hurt') {
      effects.bleed();
      if (effect.by === 'claws') effects.claws(this.lastToMove?.spot);
      else if (effect.by) effects.breath(effect.by, this.lastToMove?.spot);
      this.shake = Math.max(1, this.shake);
    } else {
      const foe = effect.monster === undefined ? undefined : foes.figureOf(effect.monster);
      if (effect.monster !== undefined && !foe?.spot) return;
      if (effect.type === 'words') effects.float(effect.text, effect.tone, foe?.spot);
      if (effect.type === 'magic') effects.spell(effect.hue, foe?.spot);
      if (effect.type === 'blow' && foe?.spot) effects.blow(effect.blow, foe.spot);
      // One that stands in for another must not leave in its place.
      if (effect.type === 'move' && (effect.move !== 'flee' || foe?.id === effect.monster)) {
        foe?.act(effect.move, this.now);
        if (effect.move === 'lunge' || effect.move === 'rear') this.lastToMove = foe;
      }
    }
  }

  override onPreUpdate({ screen, canvas }: Engine): void {
    const { corridor, foes, effects, calm } = this;
    const frame = performance.now();
    const gap = frame - (this.lastFrame ?? frame - 16);
    const elapsed = Math.min(LONGEST_FRAME_MS, gap);
    this.now += elapsed;

    const size = { width: screen.resolution.width, height: screen.resolution.height };
    const ratio = screen.pixelRatio;
    // After a resize, the foes are in their new places at once.
    const resized = size.width !== foes.size.width || size.height !== foes.size.height;
    Object.assign(foes, { size, ratio, calm });
    Object.assign(effects, { size, calm });

    const glimpse = this.move(elapsed);
    if (glimpse) corridor.frame(glimpse, { width: canvas.width, height: canvas.height }, ratio, this.crouch);
    const isCutting = glimpse !== undefined && !corridor.isReady;
    this.isBlank.value = isCutting;
    foes.advance(this.now, resized ? Infinity : elapsed);
    // The fade into a new level waits for its stone.
    if (!isCutting) effects.advance(elapsed);

    this.shake = calm ? 0 : Math.max(0, this.shake - elapsed / SHAKE_MS);
    const jolt = (pace: number): number =>
      Math.round(Math.sin(this.shake * pace) * this.shake * size.height * 0.014);
    this.camera.pos = vec(size.width / 2 + jolt(17), size.height / 2 + jolt(11));

    const isMoving = this.now - this.movedAt < SETTLE_MS;
    // What the player is waiting to see gets half the time, however slowly frames come.
    const isAwaited = isCutting || foes.isWaiting;
    const until = isAwaited
      ? performance.now() + clamp(gap / 2, WORKING_MS, MOST_WORKING_MS)
      : frame + WORKING_MS;
    const hasTime = (): boolean => performance.now() < until;
    const hadWork = jobQueue.isBusy;
    if (isCutting) corridor.refine(hasTime);
    else if (hadWork) jobQueue.work(hasTime);
    else if (!isMoving) corridor.refine(hasTime);

    this.isAnimating =
      isMoving ||
      hadWork ||
      jobQueue.isBusy ||
      corridor.isRough ||
      isCutting ||
      this.shake > 0 ||
      foes.isBusy ||
      effects.isBusy;
    this.lastFrame = this.isAnimating ? frame : undefined;
  }

  private move(elapsed: number): Glimpse | undefined {
    const { glide, now, crouch } = this;
    const bump = (now - this.bumpedAt) / BUMP_MS;
    this.crouch = clamp(crouch + (this.foes.isPresent ? 1 : -1) * (this.calm ? 1 : elapsed / CROUCH_MS));
    if (glide || bump < 1 || crouch !== this.crouch) this.movedAt = now;
    if (glide) {
      const time = (now - this.glidedAt) / glide.duration;
      this.glimpse = glimpseAt(glide, time);
      if (time >= 1) this.glide = undefined;
    }
    const { glimpse } = this;
    return glimpse && bump < 1 ? nudged(glimpse, Math.sin(bump ** 0.6 * Math.PI) * 0.1) : glimpse;
  }
}
