import { BreadthFirstSearch, DIRECTIONS, turned } from '../../../../grid/index.ts';
import { isFeared } from '../../dungeon/difficulty.ts';
import { patrolCanStep } from '../../dungeon/passages.ts';
import { DEPTHS, directionTo, placeOf, SIZE, STRIDES } from '../../maps/maps.ts';
import type { Patrol } from '../../state/components.ts';
import type { Game } from '../../state/game.ts';
import { belowGround } from '../define.ts';

/** How many steps away a hunter notices the party. */
const SCENT = 6;
const WANDERS_OFF = 20;

const search = new BreadthFirstSearch(DEPTHS * SIZE ** 2);

export const patrolSystem = belowGround('PatrolSystem', 'steer', (game) =>
  steerPatrols(game, !game.party.auras.stealth && !isFeared(game)),
);

/** Gives each patrol its next step: after the party if it hunts and is close, or else along its way. */
export function steerPatrols(game: Game, isHunted: boolean): void {
  for (const patrol of game.patrols.all()) {
    if (patrol.rest > 0) {
      patrol.rest--;
      continue;
    }
    const direction =
      (patrol.hunts && isHunted ? towardsParty(game, patrol) : undefined) ?? onward(game, patrol);
    if (direction !== undefined) Object.assign(patrol, { heading: direction, facing: direction });
  }
}

function towardsParty(game: Game, patrol: Patrol): number | undefined {
  const [here, there] = [placeOf(patrol.tile), game.place];
  if (Math.abs(here.x - there.x) + Math.abs(here.y - there.y) > SCENT) return undefined;
  const goal = search.run(patrol.tile, (tile) => {
    for (const direction of search.steps[tile] < SCENT ? DIRECTIONS : [])
      if (patrolCanStep(game, placeOf(tile), direction)) search.reach(tile + STRIDES[direction], tile);
    return tile === game.party.tile;
  });
  const [first] = goal === undefined ? [] : search.pathTo(goal);
  return first === undefined ? undefined : directionTo(here, placeOf(first));
}

function onward(game: Game, { tile, facing }: Patrol): number | undefined {
  const open = DIRECTIONS.filter((direction) => patrolCanStep(game, placeOf(tile), direction));
  if (open.some((direction) => direction === facing) && !game.dice.chance(WANDERS_OFF)) return facing;
  const notBack = open.filter((direction) => direction !== turned(facing, 2));
  return notBack.length > 0 ? game.dice.pick(notBack) : open.at(0);
}
