import type { Look } from '../../rules/sights.ts';
import { BODIES } from './bodies.ts';
import { outlineOf } from './figures.ts';
import { fade, fill, GRID, keeping, mix, oval, type Pen } from './paint.ts';
import { carve, sculpt } from './sculpt.ts';

const HEAD = 200;

const kept = keeping<HTMLCanvasElement>(60);

/** A monster from head to foot, on a square of `side` pixels. */
export function statueOf({ figure, tint }: Look, side: number): HTMLCanvasElement {
  return kept(`${figure} ${tint} ${side}`, () =>
    sculpt(side, (pen) => {
      const body = BODIES.get(figure);
      if (body) {
        pen.translate(GRID / 2, 0);
        body(pen, tint);
        // Or the collar would show through the mouth.
        pen.globalCompositeOperation = 'destination-out';
        fill(pen, '#000', oval(0, 130, 42, 52));
        pen.transform(HEAD / GRID, 0, 0, HEAD / GRID, -HEAD / 2, 0);
      }
      paintFigure(pen, figure, tint);
    }),
  );
}

/** The icon alone, without a body. */
export function bustOf({ figure, tint }: Look, side: number): HTMLCanvasElement {
  return kept(`bust ${figure} ${tint} ${side}`, () => sculpt(side, (pen) => paintFigure(pen, figure, tint)));
}

export function paintFigure(pen: Pen, figure: string, tint: string): void {
  const skin = fade(pen, 0, GRID, mix(tint, '#fff2d0', 0.22), tint, mix(tint, '#3a1c30', 0.25));
  carve(pen, skin, outlineOf(figure), 22);
}
