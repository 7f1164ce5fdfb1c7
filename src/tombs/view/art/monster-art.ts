import type { Look } from '../../rules/view.ts';
import { ADORNMENTS, type Brow } from './adornments.ts';
import { BODY_PLANS, DROPS, UNDERLAYS } from './body-plans.ts';
import EYES from './eyes.json';
import { outlineOf } from './figures.ts';
import { type Job, jobQueue } from './job-queue.ts';
import { MATERIALS, materialOf } from './materials.ts';
import { blankPen, fade, fill, GRID, glow, lruCache, mix, oval, type Pen, rgbOf } from './paint.ts';
import { carve, onGrid, sculpt, shadowOf } from './sculpt.ts';

/** An adorned figure is made smaller, to leave room round it. */
const ADORNED = 0.88;
const BONE = '#e4d8bc';

/** Heads of beasts too big for a body. They loom out of the dark, which hides where the icon is cut off. */
const LOOMING = ['dragon-head', 'hydra', 'sea-serpent', 'centipede'];

const shapes = lruCache<HTMLCanvasElement>(8);
const pictures = jobQueue.cache<HTMLCanvasElement>('statue', 24);

/** A whole monster, on a square of `side` pixels. It is missing until the job queue has made it. */
export function monsterPicture(look: Look, side: number): HTMLCanvasElement | undefined {
  return pictures(`${look.figure} ${look.tint} ${look.prop} ${side}`, () => makeMonsterPicture(look, side));
}

/** Quick to make, so it is shown until the monster's picture is ready. */
export function silhouetteOf(look: Look): HTMLCanvasElement {
  return shapes(`${look.figure} ${look.prop}`, () => {
    const pen = onGrid(blankPen(192));
    paintWhole(pen, look);
    return shadowOf(pen.canvas, '#100c10');
  });
}

/** Where a look's body and head go on the grid. */
function frameOf({ figure, prop }: Look): { head: string; onBody: DOMMatrix; onHead: DOMMatrix } {
  const { head = figure, neck: [x, y, size] = [0, DROPS.get(figure) ?? 0, GRID] } =
    BODY_PLANS.get(figure) ?? {};
  const scale = prop ? ADORNED : 1;
  const onBody = new DOMMatrix([scale, 0, 0, scale, GRID / 2, GRID * (1 - scale)]);
  return { head, onBody, onHead: onBody.translate(x - size / 2, y).scale(size / GRID) };
}

export function paintEyes(pen: Pen, look: Look): void {
  const { head, onHead } = frameOf(look);
  for (const { x, y } of eyesOf(head).map((eye) => onHead.transformPoint(eye)))
    paintEye(pen, x, y, look.tint, onHead.a < 0.6 ? 0.75 : 1.15);
}

function within(pen: Pen, { a, d, e, f }: DOMMatrix, paint: () => void): void {
  pen.save();
  pen.transform(a, 0, 0, d, e, f);
  paint();
  pen.restore();
}

/** In flat colours, to be sculpted. */
export function paintWhole(pen: Pen, look: Look): void {
  const { head, onBody, onHead } = frameOf(look);
  const plan = BODY_PLANS.get(look.figure);
  const tint = plan && head.endsWith('skull') ? mix(look.tint, BONE, 0.5) : look.tint;
  within(pen, onBody, () => plan?.body(pen, look.tint));
  if (!plan || plan.head) within(pen, onHead, () => paintFigure(pen, head, tint));
}

export function* makeMonsterPicture(look: Look, side: number): Job<HTMLCanvasElement> {
  const { figure, prop } = look;
  const plan = BODY_PLANS.get(figure);
  const { head, onHead } = frameOf(look);
  const pen = yield* sculpt(
    side,
    (flat) => paintWhole(flat, look),
    plan ? MATERIALS[plan.material] : materialOf(figure),
  );
  if (LOOMING.includes(figure)) within(pen, onHead, () => loom(pen));
  paintEyes(pen, look);
  if (!prop) return pen.canvas;

  yield;
  const brow = browOf(pen, head);
  ADORNMENTS[prop](pen, {
    ...brow,
    ...onHead.transformPoint(brow).toJSON(),
    scale: plan ? 0.95 : brow.scale,
  });
  return pen.canvas;
}

/** Where a figure's eyes are on its own grid. One that nobody has marked goes without. */
function eyesOf(figure: string): { x: number; y: number }[] {
  const marks = Object.hasOwn(EYES, figure) ? EYES[figure as keyof typeof EYES] : [];
  return marks.flatMap((x, at) => (at % 2 ? [] : [{ x, y: marks[at + 1] }]));
}

/** The highest point of the figure that is not far above its eyes. */
function browOf(pen: Pen, figure: string): Brow {
  const [one = { x: GRID / 2, y: GRID }, other = one] = eyesOf(figure);
  const apart = Math.abs(one.x - other.x);
  const x = (one.x + other.x) / 2;
  const outline = outlineOf(figure);
  let y = one.y === GRID ? 0 : Math.max(0, one.y - 50 - apart * 0.9);
  pen.save();
  pen.resetTransform();
  while (y < one.y && !pen.isPointInPath(outline, x, y)) y += 4;
  pen.restore();
  return { x, y: y + 10, scale: 0.75 + Math.min(apart, 120) / 200 };
}

function paintEye(pen: Pen, x: number, y: number, tint: string, size: number): void {
  const [red, green, blue] = rgbOf(tint);
  const colour =
    blue > red && blue > green ? '#58d8ff' : red > green * 1.35 || green > red * 1.15 ? '#ffc428' : '#ff4420';
  glow(pen, '#000000', 0.85, [x, y, 17 * size, 13 * size]);
  pen.save();
  pen.globalCompositeOperation = 'lighter';
  glow(pen, colour, 0.55, [x, y, 24 * size, 17 * size]);
  pen.restore();
  fill(pen, colour, oval(x, y, 7 * size, 5 * size));
  fill(pen, mix(colour, '#ffffff', 0.8), oval(x, y, 3.2 * size));
}

function loom(pen: Pen): void {
  pen.globalCompositeOperation = 'destination-out';
  pen.fillStyle = fade(pen, 400, 500, '#00000000', '#000000');
  pen.fillRect(-20, 0, GRID + 40, GRID + 20);
  pen.transform(0, 1, 1, 0, 0, 0);
  pen.fillStyle = fade(pen, 10, 100, '#000000', '#00000000');
  pen.fillRect(-20, -20, GRID + 40, GRID);
  pen.globalCompositeOperation = 'destination-over';
  glow(pen, '#060409', 1, [320, 200, 200]);
}

export function paintFigure(pen: Pen, figure: string, tint: string): void {
  const skin = fade(pen, 0, GRID, mix(tint, '#fff0b8', 0.24), tint, mix(tint, '#341838', 0.35));
  const [underlay, shade = tint] = UNDERLAYS.get(figure) ?? [];
  if (underlay) carve(pen, mix(tint, shade, 0.75), underlay, 22);
  carve(pen, skin, outlineOf(figure), underlay ? 8 : 22);
}
