// Paints props and patrols over the corridor.
import type { Point } from '../../../rules/view.ts';
import { monsterPicture } from '../../art/monster-art.ts';
import { clamp, fade, fill, glow, oval, type Pen, stroke } from '../../art/paint.ts';
import { MARGIN, shadowOf } from '../../art/sculpt.ts';
import { brightness, type Camera, reachOf, relative, SET_BACK } from '../corridor/camera.ts';
import type { ViewState } from '../corridor/glide.ts';
import { openSpans } from '../corridor/rays.ts';
import { addedPropCutout, type Cutout, cutoutOf } from './cutouts.ts';

/** In tiles. */
const PERSON = 0.6;

interface Standing {
  readonly depth: number;
  readonly across: number;
  readonly opacity: number;
  /** Put off until it is known to be in sight, since a picture takes time to make. */
  readonly cutout: () => Cutout;
}

/** `depths` is how deep each column of the raster sees. */
export function paintProps(pen: Pen, view: ViewState, camera: Camera, depths: Float32Array): void {
  const { scenery, pose, light, patrols } = view;
  const reach = reachOf(light);
  const things: Standing[] = [];
  const stand = (point: Point, nearer: number, cutout: () => Cutout): void => {
    const { depth, across } = relative(camera, point);
    const opacity = clamp((depth - SET_BACK - 0.2) * 2.5);
    if (opacity > 0 && depth < reach) things.push({ depth: depth - nearer, across, opacity, cutout });
  };

  const { party } = scenery;
  const range = Math.ceil(reach);
  for (let y = party.y - range; y <= party.y + range; y++) {
    for (let x = party.x - range; x <= party.x + range; x++) {
      const prop = scenery.prop({ x, y });
      const keeper = prop === 'boss' || prop === 'guardian' ? scenery.keeper : undefined;
      if (keeper)
        stand({ x, y }, 0.25, () => ({ picture: monsterPicture(keeper, 512), height: 0.8, shines: true }));
      if (prop && !(keeper && prop === 'boss')) stand({ x, y }, 0, () => cutoutOf(prop));
    }
  }
  for (const addedProp of scenery.addedProps ?? [])
    if (addedProp.direction === undefined) stand(addedProp, 0.15, () => addedPropCutout(addedProp.kind));
  for (const { look, ...point } of patrols) {
    const height = clamp(PERSON * look.size, 0.26, 0.78);
    stand(point, 0.1, () => ({ picture: monsterPicture(look, 384), height, shines: false }));
  }

  things.sort((one, other) => other.depth - one.depth);
  for (const thing of things) paintThing(pen, thing, camera, depths, light);

  const underfoot = scenery.prop(party);
  const arrived = 1 - Math.hypot(party.x - pose.x, party.y - pose.y) * 3;
  if (scenery.isCamped) paintCampFire(pen, camera);
  else if (underfoot && arrived > 0) paintMedallion(pen, cutoutOf(underfoot), camera, arrived);
}

/** The corridor falls back into the dark, around a fire at the party's feet. */
function paintCampFire(pen: Pen, { width, height }: Camera): void {
  const { picture } = cutoutOf('camp');
  const [x, side] = [width / 2, height * 0.56];
  pen.save();
  pen.fillStyle = fade(pen, 0, height, '#030202f0', '#07040390');
  pen.fillRect(0, 0, width, height);
  pen.globalCompositeOperation = 'color-dodge';
  glow(pen, '#b89060', 1, [x, height * 0.82, width * 0.5, height * 0.7]);
  pen.globalCompositeOperation = 'source-over';
  glow(pen, '#ff9030', 0.22, [x, height * 0.76, side * 1.1]);
  glow(pen, '#000000', 0.8, [x, height * 0.94, side * 0.6, side * 0.12]);
  if (picture) pen.drawImage(picture, x - side / 2, height - side, side, side);
  pen.restore();
}

/** A prop on the party's own tile would fill the view, so it is shown in a corner. */
function paintMedallion(pen: Pen, { picture }: Cutout, { width, height }: Camera, opacity: number): void {
  if (!picture) return;
  const radius = height * 0.14;
  const [x, y] = [width - radius * 1.25, height - radius * 1.25];
  const disc = oval(x, y, radius);
  pen.save();
  pen.globalAlpha = opacity;
  glow(pen, '#000000', 0.9, [x, y, radius * 1.6]);
  fill(pen, fade(pen, y - radius, y + radius, '#17100a', '#3d2b18'), disc);
  pen.drawImage(picture, x - radius * 0.8, y - radius * 0.86, radius * 1.6, radius * 1.6);
  stroke(pen, '#0c0704', radius * 0.1, disc);
  stroke(pen, '#c99a4e', radius * 0.04, disc);
  pen.restore();
}

function paintThing(pen: Pen, thing: Standing, camera: Camera, depths: Float32Array, light: number): void {
  const scale = camera.focal / thing.depth;
  const x = camera.width / 2 + thing.across * scale;
  const foot = camera.horizon + camera.eye * scale;
  const column = camera.width / depths.length;
  const half = scale * 0.42;
  const spans = openSpans(depths, (x - half) / column, (x + half) / column, thing.depth);
  if (spans.length === 0) return;

  const { picture, height, shines } = thing.cutout();
  if (!picture) return;
  const side = height * scale;
  const distance = Math.hypot(thing.depth, thing.across);
  // Brighter than the walls around it, so that it can be told from afar.
  const lit = clamp(brightness(light, distance) ** (light === 0 ? 0.7 : shines ? 0.3 : 0.45) * 1.25);
  const place = [x - side / 2, foot - side * (1 - MARGIN), side, side] as const;

  pen.save();
  pen.beginPath();
  // Whole pixels, because a clip with soft edges is many times slower.
  for (const [left, right] of spans)
    pen.rect(Math.round(left * column), 0, Math.round((right - left) * column), Math.ceil(camera.height));
  pen.clip();
  pen.globalAlpha *= thing.opacity * clamp(lit * 5);
  glow(pen, '#000000', 0.7, [x, foot, side * 0.5, (side * 0.16) / thing.depth]);
  pen.drawImage(picture, ...place);
  pen.globalAlpha *= 1 - lit;
  if (lit < 0.98) pen.drawImage(shadowOf(picture), ...place);
  pen.restore();
}
