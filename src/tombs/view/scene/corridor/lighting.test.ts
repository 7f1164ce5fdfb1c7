import { expect, test } from 'vitest';
import { EAST, WEST } from '../../../../grid/index.ts';
import { STONEWORK } from '../textures/styles.ts';
import { AdaptiveResolution } from './adaptive-resolution.ts';
import { cameraAt } from './camera.ts';
import { lampsReaching } from './lamps.ts';
import { FLOOR, Torchlight } from './lighting.ts';

const lamp = { x: 2, y: 0, height: 0.5, colour: [2, 1, 0] };
const openGround = { face: () => 'open', isDark: () => false };

/** The light on the floor of a tile, for a party at the origin. */
function floorAt(x, { y = 0, lamps = [], closed = [], light = 4, depth = 1 } = {}) {
  const camera = cameraAt({ x: 0, y: 0, heading: EAST }, { width: 900, height: 500 });
  const torch = new Torchlight(camera, light, { stonework: STONEWORK.halls, depth });
  const tile = { x: Math.round(x), y: 0 };
  torch.measure({ ...tile, closed, lamps: lampsReaching(openGround, lamps, tile) }, FLOOR, x, y, 0, 1);
  return torch;
}

test('the torch fades with distance, and on deeper levels', () => {
  expect(floorAt(1).red).toBeGreaterThan(floorAt(3).red * 2);
  expect(floorAt(1, { depth: 9 }).red).toBeLessThan(floorAt(1).red);
  expect(floorAt(7).red).toBe(0);
});

test('a lamp makes a pool of its own colour, but shows nothing beyond the party’s light', () => {
  expect(floorAt(2, { lamps: [lamp] }).red).toBeGreaterThan(floorAt(2).red * 2);
  expect(floorAt(2, { lamps: [lamp] }).blue).toBeLessThanOrEqual(floorAt(2).blue);
  expect(floorAt(2, { lamps: [lamp], light: 0 }).red).toBe(0);
});

test('the floor is darker at the foot of a wall', () => {
  const walled = [true, false, false, false];
  expect(floorAt(1.49, { closed: walled }).red).toBeLessThan(floorAt(1.49).red / 2);
  expect(floorAt(1, { closed: walled }).red).toBe(floorAt(1).red);
});

test('no lamp shines through a door', () => {
  const face = ({ x }, way) => ((x === 2 && way === EAST) || (x === 3 && way === WEST) ? 'door' : 'open');
  const reach = (x) =>
    lampsReaching({ ...openGround, face }, [lamp], { x, y: 0 }).map(({ corners }) => corners);
  expect([reach(1), reach(3)]).toEqual([[[1, 1, 1, 1]], []]);
});

test('a slow machine gets a coarser glide until it speeds up, and a hiccup changes nothing', () => {
  const pace = new AdaptiveResolution();
  const finest = pace.pixels;
  const run = (cost) => {
    for (let frame = 0; frame < 30; frame++) pace.note((cost(frame) * pace.pixels) / finest);
    return pace.pixels;
  };
  expect(run((frame) => (frame % 10 ? 4 : 90))).toBe(finest);
  expect(run(() => 16)).toBeLessThan(finest / 2);
  expect(run(() => 4)).toBe(finest);
});
