import { Drawing, type Pen } from '../../../ui/stage/index.ts';
import { clamp, fade, fill, glow } from '../art/paint.ts';
import type { Hue } from './battle.ts';
import { caption } from './caption.ts';
import type { Spot } from './formation.ts';
import type { Size } from './lens.ts';
import { HUES, paintSpell } from './spells.ts';

const FLOAT_MS = 900;
const MOST_AT_ONCE = 24;

interface Flourish {
  readonly duration: number;
  /** `time` runs from 0 to 1. */
  readonly paint: (pen: Pen, time: number) => void;
  age: number;
}

/** All that passes over the view and is gone: numbers, slashes, spells and fades. */
export class Flourishes extends Drawing {
  calm = false;
  size: Size = { width: 1, height: 1 };

  private playing: Flourish[] = [];
  private count = 0;

  get isBusy(): boolean {
    return this.playing.length > 0;
  }

  advance(elapsed: number): void {
    for (const flourish of this.playing) flourish.age += elapsed;
    this.playing = this.playing.filter(({ age, duration }) => age < duration);
  }

  fadeIn(): void {
    this.add(240, (pen, time) => this.wash(pen, '#050302', 1 - time));
  }

  float(text: string, colour: string, { x, foot, side }: Spot): void {
    // Blows that land together take turns at three places, so that each can be read.
    const shift = [0, 1, -1][this.playing.filter(({ duration }) => duration === FLOAT_MS).length % 3];
    const size = clamp(this.size.height * 0.075, 20, 46);
    const y = Math.max(size * 2.6, foot - side * 0.72) + Math.abs(shift) * size * 0.6;
    const left = clamp(x + shift * size * 1.3, size * 1.4, this.size.width - size * 1.4);
    this.add(FLOAT_MS, (pen, time) => {
      pen.globalAlpha = clamp((1 - time) * 4);
      caption(pen, text, left, y - (this.calm ? 0 : time ** 0.5 * size * 1.6), size, colour);
    });
  }

  slash({ x, foot, side }: Spot): void {
    if (this.calm) return;
    const angle = this.count % 2 ? 0.7 : 2.4;
    this.add(220, (pen, time) => {
      pen.translate(x, foot - side / 2);
      pen.rotate(angle);
      pen.scale(side / 200, side / 200);
      pen.globalAlpha = clamp(2 - time * 2);
      const tip = -90 + clamp(time * 3) * 180;
      glow(pen, '#ff9040', 0.6, [0, -8, 70, 24]);
      fill(pen, '#fff8e8', `M-90 0Q0 -30 ${tip} 0Q0 ${-14 - time * 14} -90 0`);
    });
  }

  spell(hue: Hue, spot?: Spot): void {
    const { width, height } = this.size;
    const spots = spot
      ? [spot]
      : [0.2, 0.5, 0.8].map((x) => ({ x: x * width, foot: height * 0.85, side: height * 0.6 }));
    const seed = this.count;
    this.add(620, (pen, time) => {
      const strength = Math.sin(time ** 0.6 * Math.PI);
      if (!spot && !this.calm) this.wash(pen, HUES[hue], strength * 0.18);
      for (const [at, { x, foot, side }] of spots.entries()) {
        pen.save();
        pen.globalAlpha = strength * (this.calm ? 0.6 : 1);
        pen.transform(side / 190, 0, 0, side / 190, x, foot - side / 2);
        paintSpell(pen, hue, this.calm ? 0.4 : time, seed + at);
        pen.restore();
      }
    });
  }

  /** Red at the edges, and never the whole view: a round of blows must not strobe. */
  bleed(): void {
    const { width, height } = this.size;
    this.add(380, (pen, time) => {
      pen.globalAlpha = this.calm ? Math.sin(time * Math.PI) * 0.4 : 1 - time;
      pen.fillStyle = fade(pen, height * 0.6, height, '#b0100800', '#b01008b0');
      pen.fillRect(0, height * 0.6, width, height * 0.4);
      pen.fillStyle = fade(pen, 0, height * 0.2, '#b0100870', '#b0100800');
      pen.fillRect(0, 0, width, height * 0.2);
    });
  }

  protected paint(pen: Pen): void {
    for (const { age, duration, paint } of this.playing) {
      pen.save();
      paint(pen, age / duration);
      pen.restore();
    }
  }

  private add(duration: number, paint: Flourish['paint']): void {
    this.count++;
    this.playing = [...this.playing.slice(1 - MOST_AT_ONCE), { duration, paint, age: 0 }];
  }

  private wash(pen: Pen, colour: string, opacity: number): void {
    pen.globalAlpha = opacity;
    pen.fillStyle = colour;
    pen.fillRect(0, 0, this.size.width, this.size.height);
  }
}
