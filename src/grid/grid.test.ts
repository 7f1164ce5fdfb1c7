import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bindSchedule, Ruleset, World } from '../engine/index.ts';
import { STILL } from './direction.ts';
import {
  BLOCKED,
  Body,
  collisionSystem,
  contactsOf,
  DX,
  DY,
  FACINGS,
  movementSystem,
  Position,
} from './index.ts';

const WIDTH = 4;

const ARENA = ['....', '.#..', '....'];
const wrappingArena = {
  step(tile, direction) {
    const x = ((tile % WIDTH) + DX[direction] + WIDTH) % WIDTH;
    const y = Math.floor(tile / WIDTH) + DY[direction];
    return ARENA[y]?.[x] === '.' ? y * WIDTH + x : BLOCKED;
  },
};

// Walls lie between the tiles. The door, >, lets walkers through eastward only.
const MAZE = [
  '+-+-+-+-+', //
  '|   |   |',
  '+ +-+ + +',
  '|   > | |',
  '+-+ + + +',
  '|       |',
  '+-+-+-+-+',
];
const thinWalledMaze = {
  step(tile, direction) {
    const [x, y] = [tile % WIDTH, Math.floor(tile / WIDTH)];
    const face = MAZE[y * 2 + 1 + DY[direction]][x * 2 + 1 + DX[direction]];
    return face === ' ' || (face === '>' && direction === 0)
      ? tile + DX[direction] + DY[direction] * WIDTH
      : BLOCKED;
  },
};

/** Runs one pass. Each body is like "1,2 E", or "1,2 -" to stay; a leading ~ makes it not solid. */
function pass(topology, bodies) {
  const plugin = {
    id: 'walk',
    version: '1',
    apiVersion: 1,
    components: [Position, Body],
    schedules: { step: ['move', 'collide'] },
    systems: [movementSystem(() => topology), collisionSystem],
  };
  const world = new World(new Ruleset([plugin]));
  const [{ tile }, { heading, solid }] = [world.store(Position), world.store(Body)];
  const entities = bodies.map((body) => {
    const [, ghost, x, y, way] = /(~?)(\d),(\d) (.)/.exec(body);
    const entity = world.spawn(Position, Body);
    tile[entity] = Number(y) * WIDTH + Number(x);
    heading[entity] = way === '-' ? STILL : FACINGS.indexOf(way);
    solid[entity] = ghost ? 0 : 1;
    return entity;
  });
  bindSchedule(world, 'step')();
  const letter = (entity) => 'abcdefgh'[entities.indexOf(entity)];
  return {
    places: entities.map((entity) => `${tile[entity] % WIDTH},${Math.floor(tile[entity] / WIDTH)}`),
    contacts: world
      .shared(contactsOf)
      .list.map(({ kind, entity, other }) => `${letter(entity)} ${kind} ${letter(other)}`),
  };
}

describe('in a wrapping arena', () => {
  it.each([
    ['a step wraps', ['0,0 W'], ['3,0'], []],
    ['a solid tile blocks', ['0,1 E'], ['0,1'], ['a wall a']],
    ['the top does not wrap', ['2,0 N'], ['2,0'], ['a wall a']],
    [
      'solids cannot swap across the seam',
      ['3,0 E', '0,0 W'],
      ['3,0', '0,0'],
      ['a blocked b', 'b blocked a'],
    ],
    ['a ring can go round together', ['0,0 E', '1,0 E', '2,0 E', '3,0 E'], ['1,0', '2,0', '3,0', '0,0'], []],
  ])('%s', (_, bodies, places, contacts) => {
    expect(pass(wrappingArena, bodies)).toEqual({ places, contacts });
  });
});

describe('in a thin-walled maze', () => {
  it.each([
    ['a wall blocks from both sides', ['1,0 E', '2,0 W'], ['1,0', '2,0'], ['a wall a', 'b wall b']],
    ['nothing wraps', ['0,0 W'], ['0,0'], ['a wall a']],
    ['a one-way door opens one way', ['1,1 E'], ['2,1'], []],
    ['and not the other', ['2,1 W'], ['2,1'], ['a wall a']],
    ['a corner can be followed round', ['0,0 S', '0,1 E'], ['0,1', '1,1'], []],
  ])('%s', (_, bodies, places, contacts) => {
    expect(pass(thinWalledMaze, bodies)).toEqual({ places, contacts });
  });
});

describe.each([
  ['the arena', wrappingArena],
  ['the maze', thinWalledMaze],
])('in %s alike', (_name, topology) => {
  it.each([
    [
      'solids heading for one tile both stay',
      ['0,2 E', '2,2 W'],
      ['0,2', '2,2'],
      ['a blocked b', 'b blocked a'],
    ],
    [
      'a queue stops behind one that stays',
      ['0,2 E', '1,2 E', '2,2 -'],
      ['0,2', '1,2', '2,2'],
      ['b blocked c', 'a blocked b'],
    ],
    ['a solid meets what is not solid', ['~1,2 -', '0,2 E'], ['1,2', '1,2'], ['b met a']],
    ['two that meet are reported once', ['~0,2 E', '~2,2 W'], ['1,2', '1,2'], ['a met b']],
    ['a swap is reported', ['0,2 E', '~1,2 W'], ['1,2', '0,2'], ['a crossed b']],
    ['sharing a tile already is no contact', ['0,2 -', '~0,2 -'], ['0,2', '0,2'], []],
    [
      'one sent back meets nothing there',
      ['0,2 E', '2,2 W', '~1,2 -'],
      ['0,2', '2,2', '1,2'],
      ['a blocked b', 'b blocked a'],
    ],
  ])('%s', (_, bodies, places, contacts) => {
    expect(pass(topology, bodies)).toEqual({ places, contacts });
  });

  it('never leaves two solids on a tile, and favours none for its id', () => {
    const tiles = ['0,0', '1,0', '2,0', '3,0', '0,1', '2,1', '3,1', '0,2', '1,2', '2,2', '3,2'];
    const ways = fc.array(fc.constantFrom(...'ESWN-'), { minLength: 8, maxLength: 8 });
    fc.assert(
      fc.property(fc.shuffledSubarray(tiles, { maxLength: 8 }), ways, (starts, headings) => {
        const bodies = starts.map((start, i) => `${start} ${headings[i]}`);
        const { places } = pass(topology, bodies);
        expect(new Set(places).size).toBe(bodies.length);
        expect(pass(topology, bodies.toReversed()).places).toEqual(places.toReversed());
      }),
      { seed: 2, numRuns: 300 },
    );
  });
});
