import { fill, glow, mix, oval, type Pen, stroke } from '../paint.ts';
import type { Appearance } from './appearance.ts';
import { bothSides, form, strands } from './brush.ts';

export function paintEars(pen: Pen, { skin, ears }: Appearance): void {
  const tip = `${124 + ears} ${226 - ears * 0.75}`;
  bothSides(pen, () =>
    form(pen, skin, `M92 236Q110 214 ${tip}Q${134 + ears * 0.3} 276 98 302Z`, () =>
      stroke(pen, '#60201850', 9, `M106 280Q114 250 ${116 + ears * 0.6} ${238 - ears * 0.5}`),
    ),
  );
}

export function paintFace(pen: Pen, appearance: Appearance): void {
  const { skin, woman, random } = appearance;
  const [jaw, chin] = woman ? [80, 22] : [92 + random(4) * 8, 38];
  const shade = mix(skin, '#40101c', 0.7);
  const outline = `M0 96Q108 96 106 230Q106 290 ${jaw} 326Q${chin + 26} 378 ${chin} 388Q0 397 ${-chin} 388Q${-chin - 26} 378 ${-jaw} 326Q-106 290-106 230Q-108 96 0 96Z`;
  form(pen, skin, outline, () => {
    glow(pen, '#fff0d8', 0.4, [-28, 180, 66, 44]);
    glow(pen, '#fff0d8', 0.35, [-56, 282, 34, 22]);
    glow(pen, '#fff0d8', 0.25, [-8, 372, 26, 14]);
    glow(pen, '#8cb4f0', 0.55, [110, 270, 20, 110]);
    bothSides(pen, (side) => {
      glow(pen, '#d84038', woman || appearance.isRosy ? 0.32 : 0.18, [60, 298, 42, 30]);
      glow(pen, shade, 0.55, [42, 238, 46, 28]);
      glow(pen, shade, woman ? 0.15 : 0.35, [80, 326, 26, 40]);
      paintEye(pen, appearance, side);
    });
    paintNose(pen, appearance, shade);
    if (!woman && random(5) < 0.25) stroke(pen, `${mix(skin, '#a03038', 0.5)}d0`, 4, 'M-70 268L-52 318');
  });
  if (appearance.beard) paintBeard(pen, appearance);
  paintMouth(pen, appearance);
}

function paintEye(pen: Pen, { eyes, hair, woman, state, random }: Appearance, side: number): void {
  const lid = state === 'hurt' ? 234 : 223 + random(6) * 7;
  const upper = `M21 247Q42 ${lid} 70 243`;
  if (state === 'dead') stroke(pen, '#24100c', 5, 'M21 246Q44 258 70 245');
  else {
    const white = `${upper}Q46 262 21 247Z`;
    fill(pen, side > 0 ? '#c4b4ac' : '#eee4d8', white);
    pen.save();
    pen.clip(new Path2D(white));
    fill(pen, eyes, oval(44, 243, 12.5));
    fill(pen, '#0c0608', oval(44, 243, 6));
    fill(pen, '#ffffff', oval(44 - side * 5, 241, 3));
    pen.restore();
    stroke(pen, '#24100c', woman ? 6 : 4.5, woman ? `${upper}l7-5` : upper);
  }
  const inner = state === 'hurt' ? 208 : 216 + random(7) * 10;
  const thick = woman ? 7 : 14;
  fill(
    pen,
    mix(hair, '#180c08', 0.35),
    `M15 ${inner + 3}l2 ${-thick}Q56 ${206 - thick} 82 220Q54 207 15 ${inner + 3}Z`,
  );
}

function paintNose(pen: Pen, { nose, woman, skin }: Appearance, shade: string): void {
  const half = 19 * nose * (woman ? 0.8 : 1);
  const tip = 292 + nose * 8;
  glow(pen, shade, 0.6, [half * 0.85, tip - 22, half * 0.9, 46]);
  glow(pen, shade, 0.7, [5, tip + 11, half * 1.5, 12]);
  glow(pen, mix(skin, '#e05848', 0.3), 0.9, [-2, tip - 6, half, half * 0.8]);
  glow(pen, '#fff4e0', 0.55, [-5, tip - 30, 9, 40]);
  glow(pen, '#fff4e0', 0.6, [-5, tip - 9, half * 0.5]);
  stroke(
    pen,
    `${shade}c0`,
    3.5,
    `M${-half} ${tip - 8}q-4 14 ${half * 0.45} 13Q0 ${tip + 13} ${half * 0.55} ${tip + 5}q${half * 0.6} 1 ${half * 0.45}-13`,
  );
}

function paintMouth(pen: Pen, { skin, woman, state, random }: Appearance): void {
  const corner = state ? 346 : 341 - random(8) * 9;
  const [half, full] = woman ? [29, 26] : [33, 18];
  const lips = mix(skin, '#a02830', woman ? 0.62 : 0.3);
  fill(pen, lips, `M${-half} ${corner}Q0 ${342 + full} ${half} ${corner}Z`);
  fill(
    pen,
    mix(lips, '#300c10', 0.35),
    `M${-half} ${corner}Q-10 ${338 - full / 2} 0 333Q10 ${338 - full / 2} ${half} ${corner}Q0 345 ${-half} ${corner}Z`,
  );
  stroke(pen, '#380c10', 3.5, `M${-half} ${corner}Q0 344 ${half} ${corner}`);
  glow(pen, '#ffe8d8', 0.45, [-7, 348, 13, 4]);
}

function paintBeard(pen: Pen, { hair, beard }: Appearance): void {
  const end = 394 + beard;
  const cheeks = 'M-107 252Q-92 318-48 318Q0 300 48 318Q92 318 107 252';
  strands(
    pen,
    hair,
    `${cheeks}Q${108 + beard / 4} ${end - 40} 0 ${end}Q${-108 - beard / 4} ${end - 40}-107 252Z`,
    270,
  );
  bothSides(pen, () =>
    form(pen, mix(hair, '#fff0d0', 0.08), `M0 313Q44 306 ${54 + beard / 6} ${346 + beard / 5}Q30 332 0 329Z`),
  );
}

/** What hangs behind the head. */
export function paintBackHair(pen: Pen, { hair, woman, hairStyle, random }: Appearance): void {
  if (!woman && hairStyle !== 'long' && random(9) < 0.7) return;
  const end = woman ? 400 + random(9) * 110 : 390;
  strands(
    pen,
    mix(hair, '#000000', 0.2),
    `M0 76Q136 76 130 250Q128 320 152 ${end - 30}Q110 ${end + 20} 60 ${end - 20}H-60Q-110 ${end + 20}-152 ${end - 30}Q-128 320-130 250Q-136 76 0 76Z`,
    70,
  );
}

export function paintHair(pen: Pen, { hair, woman, hairStyle, random }: Appearance): void {
  if (hairStyle === 'curly') {
    for (let curl = 0; curl < 22; curl++) {
      const [angle, out] = [((curl % 11) / 10) * 3.3 - 0.08, curl < 11 ? 112 : 82];
      form(pen, hair, oval(Math.cos(angle) * (out * 0.4 + 58), 204 - Math.sin(angle) * out, 27));
    }
    return;
  }
  const part = (random(10) - 0.5) * 100;
  const fringe =
    woman || hairStyle === 'long'
      ? `L104 290Q100 180 ${part} 138Q-100 180-104 290Z`
      : `L100 250L88 180L${part + 30} 154L${part + 14} 176L${part - 20} 152L-88 178L-100 250Z`;
  strands(pen, hair, `M-112 250Q-142 74 0 72Q142 74 112 250${fringe}`, 66);
}
