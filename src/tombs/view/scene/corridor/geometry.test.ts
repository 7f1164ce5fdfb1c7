import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EAST, NORTH, SOUTH, WEST } from '../../../../grid/index.ts';
import type { Surroundings } from '../../../rules/definitions/appearance.ts';
import { beside, type Point } from '../../../rules/maps/maps.ts';
import { brightness, cameraAt, rayThrough, reachOf, relative } from './camera.ts';
import { atRest, type Glide, glideBetween, isSameFace, viewAt } from './glide.ts';
import { cast, openSpans } from './rays.ts';

const VIEW = { width: 900, height: 520 };
const inRoom = ({ x, y }: Point): boolean => x >= 0 && x < 5 && y >= 0 && y < 5;

/** A room of five tiles by five, with a door between (2, 0) and (3, 0), and darkness in its last row. */
function room(x: number, y: number, direction: number, depth = 1): Surroundings {
  return {
    dungeon: 1,
    style: 'halls',
    party: { x, y, direction, depth },
    light: 4,
    patrols: [],
    face: (point, way) => {
      if (isSameFace({ ...point, direction: way }, { x: 2, y: 0, direction: EAST })) return 'door';
      return inRoom(beside(point, way)) ? 'open' : 'wall';
    },
    prop: () => undefined,
    isDark: (point) => point.y === 4,
  };
}

describe('rays', () => {
  const scenery = room(0, 0, EAST);

  test('stop at a door, and can go on through it', () => {
    const [eye, ray] = [scenery.party, { x: 1, y: 0 }];
    expect(cast(scenery, eye, ray, 9)).toMatchObject({ x: 2, face: 'door', depth: 2.5, along: 0.5 });
    expect(cast(scenery, eye, ray, 9, 2.5)).toMatchObject({ x: 4, face: 'wall', depth: 4.5 });
  });

  test('end at the edge of a dark zone, and where the light gives out', () => {
    expect(cast(scenery, { x: 0, y: 0 }, { x: 0, y: 1 }, 9)).toMatchObject({ face: 'open', depth: 3.5 });
    expect(cast(scenery, { x: 0, y: 1 }, { x: 1, y: 0 }, 2)).toMatchObject({ face: 'open', depth: 2.5 });
    expect(brightness(4, reachOf(4))).toBe(0);
  });

  test.each([EAST, SOUTH, WEST, NORTH])('read a wall from left to right when facing %i', (heading) => {
    const camera = cameraAt({ x: 2, y: 2, heading }, VIEW);
    const along = (column: number): number => cast(scenery, camera, rayThrough(camera, column), 9).along;
    expect(along(440)).toBeLessThan(0.5);
    expect(along(460)).toBeGreaterThan(0.5);
  });

  test('agree with the projection of props, at any heading', () => {
    const headings = fc.double({ min: -8, max: 8, noNaN: true });
    const property = fc.property(headings, fc.nat(899), (heading, column) => {
      const camera = cameraAt({ x: 1, y: 2, heading }, VIEW);
      const ray = rayThrough(camera, column);
      const hit = cast(scenery, camera, ray, 9);
      const seen = relative(camera, { x: camera.x + ray.x * hit.depth, y: camera.y + ray.y * hit.depth });
      expect(inRoom(hit)).toBe(true);
      expect(Math.abs(hit.along - 0.5)).toBeLessThan(0.500001);
      expect(seen.depth).toBeCloseTo(hit.depth);
      expect(450 + (seen.across / seen.depth) * camera.focal).toBeCloseTo(column + 0.5);
    });
    fc.assert(property);
  });

  test('nearer walls hide columns of a prop', () => {
    const spans = openSpans(Float32Array.of(5, 5, 1, 1, 5, 1), -3, 9, 2);
    expect(spans.map(String)).toEqual(['0,2', '4,5']);
  });
});

describe('glides', () => {
  const glide = (from: Surroundings, to: Surroundings) => glideBetween(atRest(from), to) as Glide;

  test('turn the short way round', () => {
    expect(viewAt(glide(room(1, 1, EAST), room(1, 1, NORTH)), 0.5).pose.heading).toBe(-0.5);
    expect(viewAt(glide(room(1, 1, NORTH), room(1, 1, EAST)), 0.5).pose.heading).toBe(3.5);
  });

  test('give way to a cut for a leap, another level or a way through a wall', () => {
    for (const to of [room(2, 1, EAST), room(0, 1, EAST, 2), room(-1, 1, EAST)])
      expect(glide(room(0, 1, EAST), to)).toBeUndefined();
  });

  test('take over from wherever the last had got to', () => {
    const midway = viewAt(glide(room(1, 1, EAST), room(1, 1, NORTH)), 0.5);
    const next = glideBetween(midway, room(1, 1, WEST)) as Glide;
    expect(viewAt(next, 0).pose).toEqual(midway.pose);
    expect(viewAt(next, 1).pose.heading).toBe(-2);
  });

  test('open the door that they pass, and shut it again', () => {
    const through = glide(room(2, 0, EAST), room(3, 0, EAST));
    expect([0, 0.6, 1].map((time) => viewAt(through, time).doorway?.open)).toEqual([0, 1, undefined]);
  });
});
