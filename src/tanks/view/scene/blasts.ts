import { Drawing, type Pen } from '../../../ui/stage/index.ts';
import type { Point } from '../../index.ts';
import { paintGlow } from './tank-art.ts';

/** `radius` is in tiles, and `shake` in pixels. */
const KINDS = {
  muzzle: { lasts: 160, radius: 0.8, sparks: 0, shake: 0 },
  ricochet: { lasts: 320, radius: 0.8, sparks: 6, shake: 0 },
  hit: { lasts: 520, radius: 1.8, sparks: 12, shake: 5 },
  kill: { lasts: 1000, radius: 3.6, sparks: 26, shake: 9 },
} as const;

export type BlastKind = keyof typeof KINDS;

export interface Blast extends Point {
  readonly kind: BlastKind;
  /** On the clock of `performance.now`. */
  readonly startsAt: number;
}

/** At top speed the newest are enough. */
const MOST = 8;

/** Flashes and explosions. They keep their own time, since they can outlast a turn. */
export class Blasts extends Drawing {
  private blasts: Blast[] = [];
  private now = 0;

  get isBusy(): boolean {
    return this.blasts.length > 0;
  }

  add(blast: Blast): void {
    this.blasts = [...this.blasts, blast].slice(-MOST);
  }

  clear(): void {
    this.blasts = [];
  }

  /** Moves on to a time, and returns how far the view is shaken then, in pixels. */
  advance(now: number): Point {
    this.now = now;
    this.blasts = this.blasts.filter((blast) => this.ageOf(blast) < 1);
    const shakes = this.blasts.map((blast) =>
      this.ageOf(blast) < 0 ? 0 : KINDS[blast.kind].shake * (1 - this.ageOf(blast)) ** 3,
    );
    const shake = Math.max(0, ...shakes);
    return { x: shake * Math.sin(now / 11), y: shake * Math.cos(now / 14) };
  }

  protected paint(pen: Pen): void {
    for (const blast of this.blasts) if (this.ageOf(blast) >= 0) paintBlast(pen, blast, this.ageOf(blast));
  }

  private ageOf({ kind, startsAt }: Blast): number {
    return (this.now - startsAt) / KINDS[kind].lasts;
  }
}

function paintBlast(pen: Pen, { x, y, kind }: Blast, age: number): void {
  const { radius, sparks, shake } = KINDS[kind];
  const spread = 1 - (1 - age) ** 3;
  pen.save();
  pen.translate(x, y);
  pen.globalCompositeOperation = 'lighter';
  pen.globalAlpha = 1 - age;
  paintGlow(pen, radius * (0.6 + 0.4 * spread), '#ff8a3c', 0.9);
  paintGlow(pen, radius * 0.55, '#fff3cf', 1 - age);

  pen.strokeStyle = '#ffd58a';
  pen.lineCap = 'round';
  pen.lineWidth = 0.1 * (1 - age) + 0.02;
  pen.beginPath();
  for (let spark = 0; spark < sparks; spark++) {
    // Steps of the golden angle look scattered, with no random numbers.
    const angle = spark * 2.4 + x;
    const reach = radius * spread * (0.55 + 0.45 * ((spark * 0.37) % 1));
    pen.moveTo(Math.cos(angle) * reach * (0.55 + 0.4 * age), Math.sin(angle) * reach * (0.55 + 0.4 * age));
    pen.lineTo(Math.cos(angle) * reach, Math.sin(angle) * reach);
  }
  pen.stroke();
  if (shake > 0) {
    pen.beginPath();
    pen.arc(0, 0, radius * spread * 0.8, 0, Math.PI * 2);
    pen.globalAlpha *= 0.5;
    pen.stroke();
  }
  pen.restore();
}
