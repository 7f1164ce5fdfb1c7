import { type Engine, Scene, vec } from 'excalibur';
import type { StagedScene } from '../../../ui/stage/index.ts';
import type { Surroundings } from '../../rules/sights.ts';
import type { BattleEffect, FoeGroup } from './battle.ts';
import { Corridor } from './corridor.ts';
import { Flourishes } from './flourishes.ts';
import { Foes } from './foes.ts';
import { atRest, type Glide, type Glimpse, glideBetween, glimpseAt, nudged } from './glide.ts';
import { surveyed } from './survey.ts';

const BUMP_MS = 180;
const SHAKE_MS = 240;
/** The fine picture waits this long after a glide, in case another step follows. */
const SETTLE_MS = 90;
/** A slow frame, such as one that makes a texture, delays an animation instead of swallowing it. */
const LONGEST_FRAME_MS = 50;

/** The party's own view. One unit of its world is one CSS pixel. It only draws what it is told. */
export class DungeonScene extends Scene implements StagedScene {
  /** For reduced motion: nothing glides, flashes or shakes. */
  calm = false;
  isAnimating = true;

  private readonly corridor = new Corridor({ z: 0 });
  private readonly foes = new Foes({ z: 1 });
  private readonly flourishes = new Flourishes({ z: 2 });

  private glimpse?: Glimpse;
  private glide?: Glide;
  /** The scene's own time, which passes only while it is drawn. */
  private now = 0;
  private lastFrame?: number;
  private glidedAt = -Infinity;
  private bumpedAt = -Infinity;
  private shakenAt = -Infinity;
  private movedAt = -Infinity;

  constructor() {
    super();
    for (const actor of [this.corridor, this.foes, this.flourishes]) this.add(actor);
  }

  /** Glides to where the party now stands if that is a step or a turn away, and otherwise cuts. */
  show(surroundings: Surroundings): void {
    const sights = surveyed(surroundings);
    const from = this.glimpse;
    const glide = from && !this.calm ? glideBetween(from, sights) : undefined;
    if (glide && this.glide && isSameGoal(glide.to, this.glide.to)) {
      // Told the same again in mid-step, it keeps its pace.
      this.glide = { ...this.glide, to: glide.to };
    } else if (glide && !isSameGoal(glide.from, glide.to)) {
      this.glide = glide;
      this.glidedAt = this.now;
    } else {
      this.glide = undefined;
      if (!glide && !this.calm) this.flourishes.fadeIn();
    }
    this.glimpse = this.glide && from ? { ...from, sights } : atRest(sights);
  }

  /** The party has walked into something. */
  bump(): void {
    if (!this.calm) this.bumpedAt = this.now;
  }

  /** A monster that was there last time and is missing now dies. With `[]`, only those just struck die: the rest fade. */
  showFoes(groups: readonly FoeGroup[]): void {
    this.foes.show(groups, this.now);
  }

  play(effect: BattleEffect): void {
    const { flourishes, now } = this;
    flourishes.calm = this.calm;
    if (effect.type === 'hurt') {
      flourishes.bleed();
      if (!this.calm) this.shakenAt = now;
      return;
    }
    const foe = effect.monster === undefined ? undefined : this.foes.figureOf(effect.monster);
    if (effect.type === 'magic') flourishes.spell(effect.hue, foe?.spot);
    if (effect.type === 'magic' || effect.type === 'strike') this.foes.strike(foe);
    if (!foe?.spot) return;
    if (effect.type === 'lunge') foe.act('lunge', now);
    if (effect.type === 'miss') {
      foe.act('dodge', now);
      flourishes.float('Miss', '#b9c2d0', foe.spot);
    }
    if (effect.type === 'strike') {
      foe.act('flinch', now);
      flourishes.slash(foe.spot);
      flourishes.float(String(effect.damage), '#ffe2a0', foe.spot);
    }
  }

  override onPreUpdate({ screen, canvas }: Engine): void {
    const { corridor, foes, flourishes, calm } = this;
    const frame = performance.now();
    const elapsed = Math.min(LONGEST_FRAME_MS, frame - (this.lastFrame ?? frame - 16));
    this.now += elapsed;

    const size = { width: screen.resolution.width, height: screen.resolution.height };
    const ratio = screen.pixelRatio;
    // After a resize, the foes are in their new places at once.
    const resized = size.width !== foes.size.width || size.height !== foes.size.height;
    Object.assign(foes, { size, ratio, calm });
    Object.assign(flourishes, { size, calm });
    foes.advance(this.now, resized ? Infinity : elapsed);
    flourishes.advance(elapsed);

    corridor.size = { width: canvas.width, height: canvas.height };
    corridor.ratio = ratio;
    corridor.isBackdrop = foes.isPresent;
    this.move();

    const shake = Math.max(0, 1 - (this.now - this.shakenAt) / SHAKE_MS);
    const jolt = (pace: number): number => Math.round(Math.sin(shake * pace) * shake * size.height * 0.016);
    this.camera.pos = vec(size.width / 2 + jolt(17), size.height / 2 + jolt(11));

    const busy = corridor.isMoving || shake > 0 || foes.isBusy || flourishes.isBusy;
    this.isAnimating = busy || corridor.prepare();
    this.lastFrame = this.isAnimating ? frame : undefined;
  }

  private move(): void {
    const { corridor, glide, now } = this;
    const bump = (now - this.bumpedAt) / BUMP_MS;
    if (glide || bump < 1) this.movedAt = now;
    if (glide) {
      const time = (now - this.glidedAt) / glide.duration;
      this.glimpse = glimpseAt(glide, time);
      if (time >= 1) this.glide = undefined;
    }
    const { glimpse } = this;
    corridor.glimpse = glimpse && bump < 1 ? nudged(glimpse, Math.sin(bump ** 0.6 * Math.PI) * 0.1) : glimpse;
    corridor.isMoving = now - this.movedAt < SETTLE_MS;
  }
}

/** Whether there is nothing to glide between two glimpses. */
function isSameGoal(one: Glimpse, other: Glimpse): boolean {
  const moving = ({ pose, light, patrols }: Glimpse): string => JSON.stringify([pose, light, patrols]);
  return moving(one) === moving(other);
}
