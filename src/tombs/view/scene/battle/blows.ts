// Each paints within about 100 units of what it hits. `time` runs from 0 to 1.
import { clamp, fill, glow, hash, type Pen, stroke } from '../../art/paint.ts';
import type { AttackStyle } from './types.ts';

type Painter = (pen: Pen, time: number, seed: number) => void;

function slash(pen: Pen, angle: number, time: number, edge: string, core: string): void {
  if (time <= 0) return;
  pen.save();
  pen.rotate(angle);
  pen.globalAlpha *= clamp(2.2 - time * 2.2);
  const [tail, tip] = [-110 + clamp(time * 1.6 - 0.6) * 170, -110 + clamp(time * 4) * 220];
  const arc = (belly: number): string =>
    `M${tail} 14Q${(tail + tip) / 2} ${-30 - belly} ${tip} 14Q${(tail + tip) / 2} ${-24 + belly} ${tail} 14`;
  fill(pen, edge, arc(13));
  fill(pen, core, arc(3));
  pen.restore();
}

function sparks(pen: Pen, time: number, seed: number, colour: string): void {
  if (time <= 0) return;
  glow(pen, colour, (1 - time) ** 2, [0, 0, 44]);
  for (let spark = 0; spark < 12; spark++) {
    const [angle, speed] = [hash(seed, spark) * 7, 40 + hash(spark, seed) * 60];
    const at = (when: number): string =>
      `${Math.cos(angle) * speed * when ** 0.6} ${Math.sin(angle) * speed * when ** 0.6 + when * when * 24}`;
    stroke(pen, colour, 2.6 * (1 - time), `M${at(time * 0.7)}L${at(time)}`);
  }
}

const blade: Painter = (pen, time, seed) => {
  slash(pen, seed % 2 ? 0.7 : 2.4, time, '#ffa04870', '#fff8e8');
  sparks(pen, time * 1.15 - 0.15, seed, '#ffd080');
};

/** It flies up from the party, and quivers where it lands. */
const missile: Painter = (pen, time, seed) => {
  const flying = 1 - clamp(time / 0.28);
  pen.save();
  pen.globalAlpha *= clamp(4 - time * 4);
  pen.rotate((seed % 2 ? 0.5 : -0.5) + (flying ? 0 : Math.sin(time * 60) * 0.1 * (1 - time)));
  pen.translate(0, flying * 260);
  pen.scale(1 + flying * 2, 1 + flying * 2);
  if (flying) fill(pen, '#fff4dc50', 'M0 0L7 150H-7z');
  stroke(pen, '#140c08', 5, 'M0 0V56');
  stroke(pen, '#e0c088', 2.5, 'M0 0V56');
  fill(pen, '#f4ece0', 'M0 38l8 12v14l-8-10l-8 10V50z');
  pen.restore();
  sparks(pen, (time - 0.28) / 0.72, seed, '#fff0c8');
};

const ambush: Painter = (pen, time, seed) => {
  glow(pen, '#000000', Math.sin(time * Math.PI) * 0.9, [0, 0, 130]);
  slash(pen, 0.8, time * 1.3, '#ff201890', '#ffe0d8');
  slash(pen, 2.35, time * 1.3 - 0.3, '#ff201890', '#ffe0d8');
  sparks(pen, time * 1.4 - 0.4, seed, '#ff4830');
};

export const BLOWS: Record<AttackStyle, Painter> = { blade, missile, ambush };

/** Three claw marks across the view. */
export const claws: Painter = (pen, time, seed) => {
  for (const mark of [-1, 0, 1]) {
    pen.save();
    pen.translate(mark * 30, Math.abs(mark) * 8);
    slash(pen, seed % 2 ? 1.1 : 2, time * 1.1 - Math.abs(mark) * 0.08, '#b00c08a0', '#ff8068');
    pen.restore();
  }
};
