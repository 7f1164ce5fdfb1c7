import { noise } from '../materials.ts';
import { blankPen, GRID, glow, mix, type Pen, stroke } from '../paint.ts';
import { appearanceOf, type HeroLook } from './appearance.ts';
import { form } from './brush.ts';
import { GARMENTS } from './clothes.ts';
import { paintBackHair, paintEars, paintFace, paintHair } from './features.ts';

/** What is left of each colour's own hue, and the light that takes its place. */
const PALLORS = {
  well: { hue: 1, light: [1, 1, 1], grain: 0.3 },
  hurt: { hue: 0.8, light: [1, 0.94, 0.92], grain: 0.3 },
  dead: { hue: 0.15, light: [0.62, 0.7, 0.8], grain: 0.3 },
  stone: { hue: 0, light: [0.9, 0.9, 0.86], grain: 0.75 },
} as const;

/** A hero's head and shoulders, filling the pen's canvas. */
export function paintHero(page: Pen, look: HeroLook): void {
  const appearance = appearanceOf(look);
  const side = page.canvas.width;
  const pen = blankPen(side, side, true);
  const scale = (side / GRID) * 1.06;
  pen.setTransform(scale, 0, 0, scale, side / 2, -side * 0.03);
  const onHead = (paint: () => void): void => {
    pen.save();
    pen.translate(0, 380);
    pen.rotate((appearance.random(11) - 0.5) * 0.14);
    pen.transform(appearance.width * 1.06, 0, 0, 1, 0, -380);
    paint();
    pen.restore();
  };

  onHead(() => paintBackHair(pen, appearance));
  form(pen, mix(appearance.skin, '#40101c', 0.25), 'M-56 330H56L72 470H-72Z');
  GARMENTS[look.clothes](pen, appearance);
  onHead(() => {
    paintEars(pen, appearance);
    paintFace(pen, appearance);
    if (appearance.state === 'hurt') paintBlood(pen);
    paintHair(pen, appearance);
    if (look.hat) GARMENTS[look.hat](pen, appearance);
  });
  applyFinish(pen, PALLORS[appearance.state ?? 'well']);
  page.drawImage(pen.canvas, 0, 0);
}

function paintBlood(pen: Pen): void {
  glow(pen, '#501848', 0.7, [50, 262, 40, 28]);
  stroke(pen, '#7c0c0cd0', 11, 'M-74 170Q-88 230-76 300M-56 170V208M22 346l4 30');
  stroke(pen, '#7c0c0cd0', 7, 'M50 296l34-18');
}

/** Adds a canvas-like grain, and the tint for the hero's state. */
function applyFinish(pen: Pen, { hue, light, grain }: (typeof PALLORS)[keyof typeof PALLORS]): void {
  const side = pen.canvas.width;
  const image = pen.getImageData(0, 0, side, side);
  const { data } = image;
  for (let at = 0; at < data.length; at += 4) {
    const [x, y] = [((at / 4) % side) * (GRID / side), (at / 4 / side) * (GRID / side)];
    const tooth = 1 + noise(x * 2 + y, y * 1.2 - x * 0.4) * grain;
    const grey = (data[at] * 2 + data[at + 1] * 3 + data[at + 2]) / 6;
    for (let channel = 0; channel < 3; channel++)
      data[at + channel] = (grey + (data[at + channel] - grey) * hue) * light[channel] * tooth;
  }
  pen.putImageData(image, 0, 0);
}
