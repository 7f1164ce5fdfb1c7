// Bodies for the heads of beasts. Like the icons, they face right. Each paints around x = 0.
import { bothSides } from './faces/brush.ts';
import { fade, fill, hash, mix, oval, type Pen, stroke } from './paint.ts';
import { carve } from './sculpt.ts';

export const IVORY = '#eadcb8';

export function hound(pen: Pen, tint: string): void {
  const far = mix(tint, '#140c14', 0.5);
  const coat = fade(pen, 180, 512, mix(tint, '#140c14', 0.3), tint, mix(tint, '#140c14', 0.35));
  carve(pen, far, 'M-150 340L-90 350L-104 420L-90 478L-62 498H-122L-146 416Z');
  carve(pen, far, 'M50 340L112 330L128 420L150 478L184 498H122L86 424Z');
  carve(pen, coat, 'M-176 280Q-236 262-232 170Q-268 250-244 300L-254 312Q-210 336-170 316Z');
  carve(
    pen,
    coat,
    'M-186 280Q-150 236-84 240L-70 212L-46 226L-30 186L-6 204L14 160L40 184L110 190Q150 300 96 372Q30 400-30 366Q-80 336-130 356Z',
  );
  carve(
    pen,
    coat,
    'M-186 282Q-130 250-98 310Q-100 370-166 420L-170 486L-136 510H-200L-210 410Q-180 380-186 282Z',
    5,
  );
  carve(pen, coat, 'M0 280Q40 240 76 290Q76 370 52 420L58 484L96 510H24L12 420Q-14 340 0 280Z', 5);
}

export function dragon(pen: Pen, tint: string): void {
  const dark = mix(tint, '#140808', 0.5);
  const belly = mix(tint, '#f0d090', 0.6);
  bothSides(pen, (side) => {
    carve(pen, dark, 'M30 300L150 20Q250 110 256 300Q226 250 196 292Q170 250 136 310Q100 280 70 350Z');
    for (const tip of ['256 300', '196 292', '136 310'])
      stroke(pen, tint, 7, `M150 24Q${side * 4 + 190} 150 ${tip}`);
    carve(pen, tint, 'M20 290L134 30L160 0L164 36L58 310Z', 5);
    carve(pen, mix(tint, dark, 0.4), 'M60 380Q150 340 168 420L150 480L190 506H90Z');
  });
  carve(pen, tint, 'M-60 440Q-190 490-214 420L-196 416L-240 360L-254 430L-236 424Q-220 530-40 500Z');
  carve(pen, tint, 'M-60 150H30Q20 220 76 290Q120 400 56 486H-66Q-130 390-90 290Q-70 230-60 150Z');
  for (let plate = 0; plate < 10; plate++) {
    const half = 22 + Math.sin((plate / 10) * Math.PI) ** 2 * 26;
    carve(
      pen,
      belly,
      `M${-8 - half} ${206 + plate * 27}q${half} 12 ${half * 2} 0v22q${-half} 16 ${-half * 2} 0z`,
      4,
    );
  }
  for (const side of [1, -1]) {
    pen.save();
    pen.transform(side, 0, 0, 1, -6, 0);
    carve(pen, tint, 'M60 310Q112 300 120 390L100 470L118 490H48L62 460L70 400Q46 360 60 310Z', 6);
    for (const x of [48, 74, 100]) carve(pen, IVORY, `M${x} 484h20l-6 28z`, 3);
    pen.restore();
  }
}

/** It is all mouth, and needs no head. */
export function worm(pen: Pen, tint: string): void {
  for (let ring = 0; ring < 14; ring++) {
    const x = Math.sin(ring * 0.42 - 1.7) * (150 - ring * 8.5);
    const [y, half] = [452 - Math.max(0, ring - 3) * 24, 62 + ring * 5];
    carve(pen, mix(tint, '#281420', 0.55 - ring * 0.035), oval(x, y, half, 56 + ring * 2), 6);
  }
  carve(pen, tint, oval(0, 166, 164, 160));
  for (const [radius, gum, teeth] of [
    [128, '#200408', 13],
    [84, '#100204', 9],
    [46, '#040001', 7],
  ] as const) {
    fill(pen, gum, oval(0, 170, radius + 6));
    for (let tooth = 0; tooth < teeth; tooth++) {
      pen.save();
      pen.translate(0, 170);
      pen.rotate((tooth / teeth) * Math.PI * 2 + radius);
      const [half, long] = [radius * 0.12, radius * (0.3 + hash(tooth) * 0.3)];
      carve(
        pen,
        mix('#200808', IVORY, (radius / 128) ** 1.5),
        `M${radius + 6} ${-half}v${half * 2}l${-long - 6} ${-half * 0.6}z`,
        3,
      );
      pen.restore();
    }
  }
}
