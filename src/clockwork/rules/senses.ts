// What the scout sees, and what it keeps of that for the map.
import { DIRECTIONS } from '../../grid/index.ts';
import type { Sighting } from '../../tanks/index.ts';
import { DOOR, ENEMY, WALL } from '../../tanks/index.ts';
import {
  beside,
  DARK,
  doorAt,
  edgeOf,
  faceAt,
  featureAt,
  inZone,
  isHazard,
  isPlainWay,
  type Patrol,
  type Place,
  placeOf,
  tileOf,
  withTile,
} from '../../tombs/rules/index.ts';
import type { ClockworkState } from './clockwork-state.ts';
import type { Scout } from './state.ts';

export interface Ray extends Sighting {
  /** The tiles that it crosses, nearest first. */
  readonly over: readonly Place[];
  readonly patrol?: Patrol;
}

/**
 * As in the arena, the distance is one more than the steps that can be taken, and so 1 always means that the way is
 * blocked. Those steps go through a `DOOR`. One that the scout cannot pass is a `WALL`, which keeps its secret.
 */
export function rayFrom(clockwork: ClockworkState, scout: Scout, direction: number = scout.facing): Ray {
  const { level } = clockwork.game;
  const patrols = clockwork.patrolsUp(scout);
  const over: Place[] = [];
  for (let here = placeOf(scout.tile); ; ) {
    const distance = over.length + 1;
    if (!isPlainWay(level, here, direction)) return { over, distance, type: WALL };
    if (faceAt(level, here, direction) === 'door') return { over, distance: distance + 1, type: DOOR };
    here = beside(here, direction);
    over.push(here);
    const patrol = patrols.find(({ tile }) => tile === tileOf(here));
    if (patrol) return { over, distance, type: ENEMY, patrol };
  }
}

export function noteTiles({ game, build }: ClockworkState, scout: Scout, places: readonly Place[]): void {
  for (const place of places) {
    if (!build.lamp && inZone(game.level, place, DARK)) return;
    scout.seen = withTile(scout.seen, place);
  }
}

/** Notes the scout's tile and its open neighbours, and whatever its parts add. */
export function lookRound(clockwork: ClockworkState, scout: Scout): void {
  const { lamp, feelers } = clockwork.build;
  scout.seen = withTile(scout.seen, placeOf(scout.tile));
  for (const direction of DIRECTIONS)
    noteTiles(clockwork, scout, rayFrom(clockwork, scout, direction).over.slice(0, lamp ? undefined : 1));
  if (feelers) feelRound(clockwork, scout);
}

function feelRound({ game: { level } }: ClockworkState, scout: Scout): void {
  const here = placeOf(scout.tile);
  const keep = (list: number[], found: number): void => void (list.includes(found) || list.push(found));
  if (isHazard(featureAt(level, here))) keep(scout.hazards, scout.tile);
  for (const direction of DIRECTIONS)
    if (faceAt(level, here, direction) === 'door' && doorAt(level, here, direction)?.secret)
      keep(scout.secrets, edgeOf(here, direction));
}
