// Props and patrols: whatever stands between the walls.
import type { Point } from '../../rules/maps.ts';
import { clamp, glow, type Pen } from '../art/paint.ts';
import { MARGIN, shadowOf } from '../art/sculpt.ts';
import { statueOf } from '../art/statues.ts';
import type { Glimpse } from './glide.ts';
import { brightness, EYE_HEIGHT, type Lens, reachOf, relative, SET_BACK } from './lens.ts';
import { type Cutout, cutoutOf } from './props.ts';
import { openSpans } from './rays.ts';

/** In tiles. */
const PERSON = 0.56;
/** Where a prop on the party's own tile is shown. In its true place it would fill the view. */
const AT_HAND = { depth: 0.8, across: 0.33, scale: 0.5, height: 0.3 };

interface Standing {
  readonly depth: number;
  readonly across: number;
  readonly opacity: number;
  readonly atHand?: true;
  /** Put off until it is known to be in sight, since a picture takes time to make. */
  readonly cutout: () => Cutout;
}

/** `depths` is how deep each column of the raster sees. */
export function paintStanding(pen: Pen, glimpse: Glimpse, lens: Lens, depths: Float32Array): void {
  const { sights, pose, light, patrols } = glimpse;
  const reach = reachOf(light);
  const things: Standing[] = [];
  const stand = (point: Point, nearer: number, cutout: () => Cutout): void => {
    const { depth, across } = relative(lens, point);
    const opacity = clamp((depth - SET_BACK - 0.2) * 2.5);
    if (opacity > 0 && depth < reach) things.push({ depth: depth - nearer, across, opacity, cutout });
  };

  const { party } = sights;
  const range = Math.ceil(reach);
  for (let y = party.y - range; y <= party.y + range; y++) {
    for (let x = party.x - range; x <= party.x + range; x++) {
      const prop = sights.prop({ x, y });
      if (!prop) continue;
      stand({ x, y }, 0, () => cutoutOf(prop));
      const opacity = 1 - Math.hypot(x - pose.x, y - pose.y) * 4;
      if (opacity > 0)
        things.push({ ...AT_HAND, opacity, atHand: true, cutout: () => small(cutoutOf(prop)) });
    }
  }
  for (const { look, ...point } of patrols) {
    const height = clamp(PERSON * look.size, 0.26, 0.78);
    stand(point, 0.1, () => ({ picture: statueOf(look, 384), height, shines: false }));
  }

  things.sort((one, other) => other.depth - one.depth);
  for (const thing of things) paintThing(pen, thing, lens, depths, light);
}

function small(cutout: Cutout): Cutout {
  return { ...cutout, height: Math.max(AT_HAND.height, cutout.height * AT_HAND.scale) };
}

function paintThing(pen: Pen, thing: Standing, lens: Lens, depths: Float32Array, light: number): void {
  const scale = lens.focal / thing.depth;
  const x = lens.width / 2 + thing.across * scale;
  const foot = lens.horizon + EYE_HEIGHT * scale;
  const column = lens.width / depths.length;
  const half = scale * 0.42;
  const spans = thing.atHand
    ? [[0, depths.length]]
    : openSpans(depths, (x - half) / column, (x + half) / column, thing.depth);
  if (spans.length === 0) return;

  const { picture, height, shines } = thing.cutout();
  const side = height * scale;
  const distance = Math.hypot(thing.depth, thing.across);
  // Brighter than the walls around it, so that it can be told from afar.
  const lit = clamp(brightness(light, distance) ** (shines && light > 0 ? 0.4 : 0.7) * 1.15);
  const place = [x - side / 2, foot - side * (1 - MARGIN), side, side] as const;

  pen.save();
  pen.beginPath();
  // Whole pixels, because a clip with soft edges is many times slower.
  for (const [left, right] of spans)
    pen.rect(Math.round(left * column), 0, Math.round((right - left) * column), Math.ceil(lens.height));
  pen.clip();
  pen.globalAlpha *= thing.opacity * clamp(lit * 5);
  glow(pen, '#000000', 0.7, [x, foot, side * 0.5, (side * 0.16) / thing.depth]);
  pen.drawImage(picture, ...place);
  pen.globalAlpha *= 1 - lit;
  if (lit < 0.98) pen.drawImage(shadowOf(picture), ...place);
  pen.restore();
}
