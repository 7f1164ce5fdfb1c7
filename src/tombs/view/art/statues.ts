import type { Look } from '../../rules/sights.ts';
import { BODIES } from './bodies.ts';
import { outlineOf } from './figures.ts';
import { blankPen, fade, fill, GRID, glow, keeping, mix, oval, type Pen } from './paint.ts';
import { carve, sculpt } from './sculpt.ts';

const HEAD = 200;
const SKULL = 156;

/** Heads of beasts too big for a body. They loom out of the dark, which hides where the icon is cut off. */
const LOOMING = ['dragon-head', 'spiked-dragon-head', 'hydra', 'wolf-head', 'sea-serpent'];

const statues = keeping<HTMLCanvasElement>(24);
const busts = keeping<HTMLCanvasElement>(160);

/** A monster from head to foot, on a square of `side` pixels. */
export function statueOf({ figure, tint }: Look, side: number): HTMLCanvasElement {
  return statues(`${figure} ${tint} ${side}`, () => {
    const statue = sculpt(side, (pen) => paintWhole(pen, figure, tint));
    return LOOMING.includes(figure) ? looming(statue) : statue;
  });
}

/** The icon alone, without a body. */
export function bustOf({ figure, tint }: Look, side: number): HTMLCanvasElement {
  const head = BODIES.get(figure)?.[1] ?? figure;
  return busts(`${head} ${tint} ${side}`, () => sculpt(side, (pen) => paintFigure(pen, head, tint)));
}

function paintWhole(pen: Pen, figure: string, tint: string): void {
  const [body, head = figure] = BODIES.get(figure) ?? [];
  if (body) {
    pen.translate(GRID / 2, 0);
    pen.save();
    body(pen, tint);
    // Or the collar would show through the mouth.
    pen.globalCompositeOperation = 'destination-out';
    fill(pen, '#000', oval(0, 130, 42, 52));
    pen.restore();
    const size = head === 'death-skull' ? SKULL : HEAD;
    pen.transform(size / GRID, 0, 0, size / GRID, -size / 2, (HEAD - size) / 2);
  }
  paintFigure(pen, head, tint);
}

function looming(statue: HTMLCanvasElement): HTMLCanvasElement {
  const side = statue.width;
  const pen = blankPen(side);
  glow(pen, '#060409', 1, [side * 0.4, side * 0.62, side * 0.4, side * 0.38]);
  pen.drawImage(statue, 0, 0);
  pen.globalCompositeOperation = 'destination-out';
  pen.fillStyle = fade(pen, side * 0.74, side * 0.94, '#00000000', '#000000');
  pen.fillRect(0, 0, side, side);
  pen.transform(0, 1, 1, 0, 0, 0);
  pen.fillStyle = fade(pen, side * 0.06, side * 0.26, '#000000', '#00000000');
  pen.fillRect(0, 0, side, side);
  return pen.canvas;
}

export function paintFigure(pen: Pen, figure: string, tint: string): void {
  const skin = fade(
    pen,
    0,
    GRID,
    mix(tint, '#fff0b8', 0.34),
    mix(tint, '#fff0b8', 0.04),
    mix(tint, '#341838', 0.4),
  );
  carve(pen, skin, outlineOf(figure), 22);
}
