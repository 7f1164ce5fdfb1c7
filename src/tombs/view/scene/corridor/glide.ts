import { DX, DY, turned } from '../../../../grid/index.ts';
import { beside, type Point, type Surroundings } from '../../../rules/view.ts';
import type { Scenery } from './cached-scenery.ts';
import type { Pose } from './camera.ts';

export const STEP_MS = 150;
/** Long enough to see the door part. */
const DOOR_MS = 260;
/** In tiles. From farther behind, the eye would cut through walls to catch up. */
const MOST_LAG = 3;

export interface TileFace extends Point {
  readonly direction: number;
}

/** What can be seen at one instant, which may be between two steps. */
export interface ViewState {
  readonly scenery: Scenery;
  readonly pose: Pose;
  readonly light: number;
  readonly patrols: Surroundings['patrols'];
  /** The door that the party is passing, and how far open it is, from 0 to 1. */
  readonly doorway?: TileFace & { readonly open: number };
}

export interface Glide {
  readonly from: ViewState;
  readonly to: ViewState;
  readonly duration: number;
  readonly door?: TileFace;
}

export function atRest(scenery: Surroundings): ViewState {
  const { party, light, patrols } = scenery;
  return { scenery, pose: { x: party.x, y: party.y, heading: party.direction }, light, patrols };
}

/** The way from what is on screen to new surroundings, unless they are too far off to glide to. */
export function glideBetween(from: ViewState, scenery: Surroundings): Glide | undefined {
  const [was, now] = [from.scenery.party, scenery.party];
  const steps = Math.abs(now.x - was.x) + Math.abs(now.y - was.y);
  const quarters = turned(now.direction - was.direction, 1) - 1;
  const sameLevel = from.scenery.dungeon === scenery.dungeon && was.depth === now.depth;
  const lag = Math.hypot(now.x - from.pose.x, now.y - from.pose.y);
  if (!sameLevel || steps > 1 || lag > MOST_LAG || (steps === 1 && quarters === 2)) return undefined;

  const direction = DX.findIndex((x, way) => x === now.x - was.x && DY[way] === now.y - was.y);
  const face = steps === 1 ? scenery.face(was, direction) : 'open';
  // Only a teleporter leads through a wall.
  if (face === 'wall') return undefined;

  const rest = atRest(scenery);
  const goal = was.direction + quarters;
  const heading = goal + 4 * Math.round((from.pose.heading - was.direction) / 4);
  const door = face === 'open' ? undefined : { x: was.x, y: was.y, direction };
  const duration = door || quarters === 2 ? DOOR_MS : STEP_MS;
  return { from, to: { ...rest, pose: { ...rest.pose, heading } }, duration, door: door ?? from.doorway };
}

/** `time` runs from 0 to 1. */
export function viewAt({ from, to, door }: Glide, time: number): ViewState {
  if (time >= 1) return to;
  // Only half eased, so that a run of steps does not pulse.
  const share = (time + time * time * (3 - 2 * time)) / 2;
  const between = (start: number, end: number): number => start + (end - start) * share;
  const towards = (start: Point, end: Point): Point => ({
    x: between(start.x, end.x),
    y: between(start.y, end.y),
  });
  const alreadyOpen = door === from.doorway;
  return {
    scenery: to.scenery,
    pose: { ...towards(from.pose, to.pose), heading: between(from.pose.heading, to.pose.heading) },
    light: between(from.light, to.light),
    patrols: to.patrols.map((patrol) => {
      const start = from.patrols.find(({ id }) => id === patrol.id);
      const walked = start && Math.hypot(start.x - patrol.x, start.y - patrol.y) <= 2;
      return walked ? { ...patrol, ...towards(start, patrol) } : patrol;
    }),
    doorway: door && { ...door, open: Math.min(1, alreadyOpen ? 1 : time * 2.2, (1 - time) * 8) },
  };
}

/** Whether two views are from the same place, in the same light, with the patrols where they were. */
export function isSameView(one: ViewState, other: ViewState): boolean {
  const moving = ({ pose, light, patrols }: ViewState): string =>
    JSON.stringify([pose.x, pose.y, ((pose.heading % 4) + 4) % 4, light, patrols]);
  return one === other || moving(one) === moving(other);
}

/** Whether two faces are the same wall, from either side. */
export function isSameFace(one: TileFace, other: TileFace): boolean {
  const facing = one.direction === other.direction;
  if (!facing && one.direction !== turned(other.direction, 2)) return false;
  const { x, y } = facing ? other : beside(other, other.direction);
  return one.x === x && one.y === y;
}

/** The same view, from a little farther forward. */
export function nudged(view: ViewState, tiles: number): ViewState {
  const { x, y, heading } = view.pose;
  const angle = (heading * Math.PI) / 2;
  return { ...view, pose: { x: x + Math.cos(angle) * tiles, y: y + Math.sin(angle) * tiles, heading } };
}
