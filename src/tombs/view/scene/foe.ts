import type { Look } from '../../rules/sights.ts';
import { clamp, glow, type Pen, scatter } from '../art/paint.ts';
import { MARGIN, shadowOf } from '../art/sculpt.ts';
import { statueOf } from '../art/statues.ts';
import { caption } from './caption.ts';
import type { Spot } from './formation.ts';

const LASTS_MS = { arrive: 260, flinch: 280, dodge: 300, lunge: 340, die: 620, leave: 260 } as const;
type Act = keyof typeof LASTS_MS;

/** A foe covers about two thirds of the way to a new place in this time. */
const STRIDE_MS = 90;

/** One monster's figure. */
export class Foe {
  vague = false;
  asleep = false;
  /** Whether a blow or a spell has reached it since the foes were last shown. */
  struck = false;
  spot?: Spot;

  private readonly began = new Map<Act, number>();
  private isWalking = false;

  constructor(
    readonly id: number,
    public look: Look,
  ) {}

  get isGoing(): boolean {
    return this.began.has('die') || this.began.has('leave');
  }

  act(act: Act, now: number): void {
    this.began.set(act, now);
  }

  isBusy(now: number): boolean {
    return this.isWalking || [...this.began].some(([act, began]) => now < began + LASTS_MS[act]);
  }

  walkTo(goal: Spot, elapsed: number): void {
    const from = this.spot ?? goal;
    const share = 1 - Math.exp(-elapsed / STRIDE_MS);
    const towards = (key: keyof Spot): number => from[key] + (goal[key] - from[key]) * share;
    this.isWalking = Math.hypot(goal.x - from.x, goal.foot - from.foot, goal.side - from.side) > 1;
    this.spot = this.isWalking
      ? { x: towards('x'), foot: towards('foot'), side: towards('side'), gloom: towards('gloom') }
      : goal;
  }

  /** `pixels` is the size at which its picture is made. When `calm`, it only ever fades. */
  paint(pen: Pen, now: number, pixels: number, calm: boolean): void {
    if (!this.spot) return;
    const { x, foot, side, gloom } = this.spot;
    const done = (act: Act): number => clamp((now - (this.began.get(act) ?? -Infinity)) / LASTS_MS[act]);
    const swing = (act: Act): number => (calm ? 0 : Math.sin(done(act) ** 0.7 * Math.PI));
    const death = this.began.has('die') ? done('die') : 0;
    const gone = this.began.has('leave') ? done('leave') : death ** 2;
    const flinch = calm ? 0 : 1 - done('flinch');
    const picture = statueOf(this.look, pixels);

    pen.save();
    pen.globalAlpha = done('arrive') * (1 - gone);
    glow(pen, '#000000', 0.85, [x, foot, side * 0.46, side * 0.08]);
    pen.translate(
      x + side * (swing('dodge') * 0.2 + Math.sin(flinch * 14) * flinch * 0.04),
      foot + side * swing('lunge') * 0.14,
    );
    const scale = side * (1 + swing('lunge') * 0.3);
    // Every other one is mirrored, so that a group is not a row of stamps.
    pen.scale(this.id % 2 ? -scale : scale, scale * (calm ? 1 : 1 - death ** 2 * 0.5));
    if (this.asleep) pen.transform(1, 0, 0.08, 0.92, 0, 0);
    const layer = (image: HTMLCanvasElement, opacity: number, shift = 0): void => {
      if (opacity < 0.02) return;
      pen.save();
      pen.globalAlpha *= opacity;
      pen.drawImage(image, shift - 0.5, MARGIN - 1 - shift, 1, 1);
      pen.restore();
    };
    if (this.vague) layer(shadowOf(picture, '#8f9cc0'), 0.75 - gloom, 0.008);
    layer(picture, 1);
    layer(shadowOf(picture, '#07060c'), this.vague ? 0.87 : gloom + (this.asleep ? 0.2 : 0));
    if (flinch > 0) layer(shadowOf(picture, '#fff0dc'), flinch * 0.8);
    if (death > 0 && !calm) layer(shadowOf(picture, '#d8401c'), clamp(death * 3) * 0.85);
    pen.restore();

    if (death > 0 && !calm) this.paintEmbers(pen, this.spot, death);
    if (this.asleep && !this.isGoing)
      for (const z of [0, 1, 2])
        caption(pen, 'z', x + side * 0.2 + z * 11, foot - side * 0.85 - z * 10, 13 + z * 4, '#b8d4ff');
  }

  private paintEmbers(pen: Pen, { x, foot, side }: Spot, time: number): void {
    pen.save();
    pen.globalAlpha = Math.sin(time * Math.PI);
    for (let ember = 0; ember < 28; ember++) {
      const lot = (axis: number): number => scatter(this.id, ember, axis);
      const size = 1.5 + lot(3) * side * 0.014;
      pen.fillStyle = ember % 2 ? '#ffb050' : '#ff6a2c';
      pen.fillRect(
        x + (lot(0) - 0.5) * side * (0.5 + time * 0.3),
        foot - side * (lot(1) * 0.7 + time * lot(2) * 0.5),
        size,
        size,
      );
    }
    pen.restore();
  }
}
