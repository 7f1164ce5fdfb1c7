import { Drawing, type Pen } from '../../../../ui/stage/index.ts';
import { clamp, fade, glow, hash, mix } from '../../art/paint.ts';
import type { Size } from '../corridor/camera.ts';
import { BLOWS, claws } from './blows.ts';
import { caption, sizeToFit } from './caption.ts';
import type { Spot } from './formation.ts';
import { HUES, paintSpell } from './spells.ts';
import { freeBoxNear, overlap, type TextBox } from './text-placement.ts';
import type { AttackStyle, Hue, Tone } from './types.ts';

const MOST_AT_ONCE = 24;
/** How far words rise, as a share of their height. */
const RISE = 0.6;
const TONES: Record<Tone, string> = {
  ...HUES,
  harm: '#ffd070',
  grave: '#ff4830',
  mend: '#70f090',
  plain: '#a9b2c4',
};

interface PlayingEffect {
  readonly kind: string;
  readonly duration: number;
  /** `time` runs from 0 to 1. */
  readonly paint: (pen: Pen, time: number) => void;
  readonly box?: TextBox;
  age: number;
}

/** Brief effects over the view: numbers, slashes, spells and fades. */
export class Effects extends Drawing {
  calm = false;
  size: Size = { width: 1, height: 1 };

  private playing: PlayingEffect[] = [];
  private count = 0;

  get isBusy(): boolean {
    return this.playing.length > 0;
  }

  /** Where the party's own effects appear, low in the view. */
  private get party(): Spot {
    const { width, height } = this.size;
    return { x: width / 2, foot: height * 1.12, side: height * 0.56, darkness: 0 };
  }

  advance(elapsed: number): void {
    for (const effect of this.playing) effect.age += elapsed;
    this.playing = this.playing.filter(({ age, duration }) => age < duration);
  }

  fadeIn(): void {
    this.addAlone('fade', 260, (pen, time) => this.wash(pen, '#050302', 1 - time));
  }

  banner(text: string, tone: Tone): void {
    this.playing = this.playing.filter(({ kind }) => kind !== 'banner');
    this.add('banner', 1200, (pen, time) => {
      const { width, height } = this.size;
      const size = sizeToFit(pen, text, width * 0.9, clamp(height * 0.085, 22, 46));
      pen.globalAlpha = clamp(Math.min(time * 9, (1 - time) * 4));
      glow(pen, '#000000', 0.85, [width / 2, height * 0.3, size * text.length * 0.55, size * 1.2]);
      caption(pen, text, width / 2, height * 0.3, size, mix(TONES[tone], '#ffffff', 0.3));
    });
  }

  float(text: string, tone: Tone, { x, foot, side } = this.party): void {
    const isNumber = /\d/.test(text) && text.length < 6;
    const size = clamp(this.size.height * 0.075, 20, 44) * (isNumber ? (tone === 'grave' ? 1.35 : 1) : 0.62);
    const y = Math.max(size * 3, foot - side * 0.6 - size);
    const wanted = { x, y, width: size * (text.length * 0.68 + 0.5), height: size * (1 + RISE) };
    const taken = this.playing.flatMap(({ box }) => box ?? []);
    const box = freeBoxNear(wanted, taken, this.size);
    this.playing = this.playing.filter((other) => !other.box || !overlap(box, other.box));
    const paint: PlayingEffect['paint'] = (pen, time) => {
      const pop = this.calm ? 1 : 1 + clamp(1 - time * 8) * 0.3;
      const risen = this.calm ? 0 : (time ** 0.5 - 0.5) * size * RISE;
      pen.globalAlpha = clamp((1 - time) * 4);
      pen.transform(pop, 0, 0, pop, box.x, box.y - risen);
      caption(pen, text, 0, 0, size, mix(TONES[tone], '#ffffff', 0.35));
    };
    this.add('words', 900, paint, box);
  }

  blow(blow: AttackStyle, spot: Spot): void {
    const seed = this.count >> 1;
    if (!this.calm) this.add('blow', 340, (pen, time) => BLOWS[blow](centredOn(pen, spot), time, seed));
  }

  spell(hue: Hue, spot?: Spot): void {
    const seed = this.count;
    const paint: PlayingEffect['paint'] = (pen, time) => {
      pen.globalAlpha = Math.sin(time ** 0.6 * Math.PI) * (this.calm ? 0.6 : 1);
      paintSpell(centredOn(pen, spot ?? this.party), hue, this.calm ? 0.4 : time, seed);
    };
    // Many of a group may share one figure, and the party has only one place.
    this.addAlone(`${hue} ${spot?.x}`, 600, paint);
  }

  /** An element billows from a monster, or from the floor, until it covers the party. */
  breath(hue: Hue, from = this.party): void {
    if (this.calm) return;
    const { width, height } = this.size;
    const [x, y] = [from.x, from.foot - from.side * 0.72];
    this.addAlone('breath', 760, (pen, time) => {
      this.wash(pen, HUES[hue], Math.sin(time * Math.PI) * 0.14);
      for (let puff = 0; puff < 6; puff++) {
        const flown = time * 1.8 - puff * 0.16;
        if (flown <= 0 || flown >= 1) continue;
        const scale = (height / 190) * (0.1 + flown * 0.62);
        const goal = width * (0.12 + hash(puff, 3) * 0.76);
        pen.save();
        pen.globalAlpha = clamp((1 - flown) * 4);
        pen.transform(
          scale,
          0,
          0,
          scale,
          x + (goal - x) * flown ** 1.5,
          y + (height * 0.86 - y) * flown ** 1.5,
        );
        paintSpell(pen, hue, flown, puff);
        pen.restore();
      }
    });
  }

  claws({ x } = this.party): void {
    const seed = this.count >> 1;
    const { width, height } = this.size;
    const spot = { x: (x + width / 2) / 2, foot: height * 1.02, side: height * 0.6, darkness: 0 };
    if (!this.calm) this.add('claws', 300, (pen, time) => claws(centredOn(pen, spot), time, seed));
  }

  /** Red at the edges, and never the whole view: a round of blows must not strobe. */
  bleed(): void {
    const { width, height } = this.size;
    this.addAlone('bleed', 380, (pen, time) => {
      pen.globalAlpha = this.calm ? Math.sin(time * Math.PI) * 0.4 : 1 - time;
      pen.fillStyle = fade(pen, height * 0.7, height, '#b0100800', '#b01008a0');
      pen.fillRect(0, height * 0.7, width, height * 0.3);
    });
  }

  protected paint(pen: Pen): void {
    const isText = ({ kind }: PlayingEffect): number => Number(kind === 'words' || kind === 'banner');
    for (const { age, duration, paint } of this.playing.toSorted(
      (one, other) => isText(one) - isText(other),
    )) {
      pen.save();
      paint(pen, age / duration);
      pen.restore();
    }
  }

  private add(kind: string, duration: number, paint: PlayingEffect['paint'], box?: TextBox): void {
    this.count++;
    this.playing = [...this.playing.slice(1 - MOST_AT_ONCE), { kind, duration, paint, box, age: 0 }];
  }

  /** Adds nothing if another of its kind is less than 70% done. */
  private addAlone(kind: string, duration: number, paint: PlayingEffect['paint']): void {
    if (!this.playing.some((other) => other.kind === kind && other.age < duration * 0.7))
      this.add(kind, duration, paint);
  }

  private wash(pen: Pen, colour: string, opacity: number): void {
    pen.globalAlpha = opacity;
    pen.fillStyle = colour;
    pen.fillRect(0, 0, this.size.width, this.size.height);
  }
}

/** Puts the origin at a figure's centre, with about 100 units to its edge. Small figures get a little more. */
function centredOn(pen: Pen, { x, foot, side }: Spot): Pen {
  const scale = Math.min(side + 30, 380) / 210;
  pen.transform(scale, 0, 0, scale, x, foot - side / 2);
  return pen;
}
