import type { Look } from '../../../rules/view.ts';
import { monsterPicture, silhouetteOf } from '../../art/monster-art.ts';
import { clamp, glow, hash, type Pen, stamp } from '../../art/paint.ts';
import { MARGIN, shadowOf } from '../../art/sculpt.ts';
import { paintBadges } from './badges.ts';
import type { Spot } from './formation.ts';
import { PADDING, type SpriteSpec, spriteOf, woundsAt } from './sprite.ts';
import type { MonsterState } from './types.ts';

const DURATIONS_MS = {
  arrive: 240,
  rise: 520,
  flinch: 280,
  dodge: 300,
  lunge: 340,
  rear: 460,
  die: 640,
  flee: 460,
  leave: 260,
} as const;
type Animation = keyof typeof DURATIONS_MS;

/** A figure covers about two thirds of the way to a new place in this time. */
const WALK_MS = 90;
const STRIPS = 22;
/** The page lays the groups' name plates over this many pixels at the top of the view. */
const CLEAR_OF_PLATES = 76;

export class MonsterFigure {
  vague = false;
  /** Whether its last wound was mortal. */
  struck = false;
  /** Whether its picture is still being made. */
  isWaiting = false;
  spot?: Spot;

  private readonly began = new Map<Animation, number>();
  private goal?: Spot;
  private picture?: HTMLCanvasElement;
  private sprite?: HTMLCanvasElement;
  private spec = '';

  /** It makes its `entrance` as soon as it has a picture. */
  constructor(
    readonly id: number,
    public look: Look,
    public condition: MonsterState,
    private readonly entrance?: 'arrive' | 'rise',
  ) {}

  get isGoing(): boolean {
    return this.began.has('die') || this.began.has('flee') || this.began.has('leave');
  }

  act(act: Animation, now: number): void {
    this.began.set(act, now);
  }

  isBusy(now: number): boolean {
    return this.spot !== this.goal || this.isActing(now);
  }

  isGone(now: number): boolean {
    return this.isGoing && !this.isActing(now);
  }

  walkTo(goal: Spot, elapsed: number): void {
    const from = this.spot ?? goal;
    const share = 1 - Math.exp(-elapsed / WALK_MS);
    const towards = (key: keyof Spot): number => from[key] + (goal[key] - from[key]) * share;
    const isWalking =
      share < 1 && Math.hypot(goal.x - from.x, goal.foot - from.foot, goal.side - from.side) > 1;
    this.goal = goal;
    this.spot = isWalking
      ? { x: towards('x'), foot: towards('foot'), side: towards('side'), darkness: goal.darkness }
      : goal;
  }

  /** `pixels` is the size at which its picture is made. */
  updateSprite(now: number, pixels: number, ratio: number, middle: number): void {
    const { look, goal, vague, condition } = this;
    const made = monsterPicture(look, pixels);
    this.isWaiting = !made;
    // While a new look is being made, it keeps the old one.
    const picture = made ?? this.picture ?? silhouetteOf(look);
    if (!goal) return;
    const { hp, maxHp, statuses, readied } = condition;
    // Figures face right, so those on the right are mirrored to face the middle.
    const mirrored = goal.x > middle + 1;
    const side = Math.round(goal.side * ratio);
    const spec: SpriteSpec = {
      look,
      side,
      darkness: goal.darkness,
      mirrored,
      vague,
      wounds: woundsAt(hp / maxHp),
      statuses: statuses.map((status) => status.look),
      readied,
    };
    if (this.picture === picture && this.spec === JSON.stringify(spec)) return;
    if (!this.sprite && this.entrance) this.act(this.entrance, now);
    this.picture = picture;
    this.spec = JSON.stringify(spec);
    this.sprite = spriteOf(picture, spec);
  }

  /** When `calm`, it only ever fades. */
  paint(pen: Pen, now: number, calm: boolean): void {
    const { sprite, spot } = this;
    if (!sprite || !spot) return;
    const { x, foot, side } = spot;
    const [left, top, whole] = [
      -side * (0.5 + PADDING),
      -side * (1 + PADDING - MARGIN),
      side * (1 + PADDING * 2),
    ];
    if (!this.isBusy(now)) {
      stamp(pen, sprite, x + left, foot + top);
      return;
    }

    const done = (act: Animation): number =>
      clamp((now - (this.began.get(act) ?? -Infinity)) / DURATIONS_MS[act]);
    const gone = (act: Animation): number => (this.began.has(act) ? done(act) : 0);
    const swing = (act: Animation): number => Math.sin(done(act) ** 0.7 * Math.PI);
    const [death, flight, flinch, sunk] = [gone('die'), gone('flee'), 1 - done('flinch'), 1 - done('rise')];
    pen.save();
    pen.globalAlpha =
      done('arrive') * (1 - sunk ** 2) * (1 - Math.max(gone('leave'), flight ** 2, death ** 3));
    pen.translate(x, foot);
    if (!calm) {
      if (sunk > 0) glow(pen, '#a868ff', Math.sin(sunk * Math.PI), [0, 0, side * 0.6, side * 0.14]);
      pen.translate(
        side * (swing('dodge') * 0.2 + Math.sin(flinch * 14) * flinch * 0.04),
        side *
          (swing('lunge') * 0.16 -
            swing('rear') * 0.04 -
            flight * 0.35 -
            Math.abs(Math.sin(flight * 12)) * 0.04),
      );
      const scale =
        (0.9 + done('arrive') * 0.1) * (1 + swing('lunge') * 0.32 + swing('rear') * 0.1 - flight * 0.7);
      pen.scale(scale, scale * (1 - sunk ** 2));
    }
    if (death > 0 && !calm) this.crumble(pen, sprite, [left, top, whole], death);
    else pen.drawImage(sprite, left, top, whole, whole);
    if (flinch > 0.4 && !calm) {
      pen.globalCompositeOperation = 'lighter';
      pen.globalAlpha *= flinch;
      pen.drawImage(sprite, left, top, whole, whole);
    }
    pen.restore();
  }

  paintBadges(pen: Pen): void {
    if (!this.spot || !this.sprite || this.isGoing) return;
    const { x, foot, side } = this.spot;
    const radius = clamp(side * 0.06, 9, 16);
    paintBadges(
      pen,
      this.condition,
      x,
      Math.max(CLEAR_OF_PLATES + radius, foot - side * 0.96 - radius * 0.5),
      radius,
    );
  }

  private isActing(now: number): boolean {
    return [...this.began].some(([act, began]) => now < began + DURATIONS_MS[act]);
  }

  /** It chars, and falls to pieces from the head down, in a shower of embers. */
  private crumble(
    pen: Pen,
    sprite: HTMLCanvasElement,
    [left, top, whole]: readonly number[],
    time: number,
  ): void {
    const charred = time < 0.12 ? sprite : shadowOf(sprite, '#1c0c0a');
    const strip = sprite.width / STRIPS;
    for (let at = 0; at < STRIPS; at++) {
      const lost = clamp(time * 1.5 - 0.1 - hash(this.id, at) * 0.3) * 0.92;
      const x = left + (at * whole) / STRIPS;
      const edge = top + whole * lost;
      pen.drawImage(
        charred,
        at * strip,
        sprite.height * lost,
        strip,
        sprite.height * (1 - lost),
        x,
        edge,
        whole / STRIPS + 0.5,
        whole * (1 - lost),
      );
      const middling = 1 - Math.abs(at / STRIPS - 0.5) * 3;
      for (let ember = 0; ember < middling * 7; ember++) {
        const size = 1.5 + hash(at, ember, 1) * whole * 0.012;
        pen.fillStyle = ember % 2 ? '#ffc060' : '#ff6a2c';
        pen.fillRect(
          x + hash(at, ember) * whole * 0.06,
          edge - hash(ember, at) * whole * time * 0.6,
          size,
          size,
        );
      }
    }
  }
}
