// Closing walls: the arena shrinks ring by ring, so no match can end in a stalemate.
import type { Description, Mark, Mod, TanksGame } from '../api.ts';

const FIRST_TURN = 150;
const TURNS_PER_RING = 30;
const TURNS_PER_WOUND = 10;
const WARNING = 15;
const RINGS = 12;

/** The tiles that are so many steps in from the edge. */
function ring(depth: number): { x: number; y: number }[] {
  const tiles = Array.from({ length: 40 * 24 }, (_, tile) => ({ x: tile % 40, y: Math.floor(tile / 40) }));
  return tiles.filter(({ x, y }) => Math.min(x, 39 - x, y, 23 - y) === depth);
}

/** The ring that closes next, and how many turns are left before it does. */
function nextRing(turn: number): { depth: number; wait: number } {
  const depth = Math.max(0, Math.ceil((turn - FIRST_TURN) / TURNS_PER_RING));
  return { depth, wait: FIRST_TURN + depth * TURNS_PER_RING - turn };
}

function closeIn(game: TanksGame): void {
  // A tank that is caught has a few turns to drive out, between one wound and the next.
  if (game.turn % TURNS_PER_WOUND === 0) {
    for (const tank of game.tanks) if (game.isWall(tank.x, tank.y)) tank.hp--;
  }
  const { depth, wait } = nextRing(game.turn);
  if (wait === 0) for (const { x, y } of ring(depth)) game.setWall(x, y, true);
}

function draw(game: TanksGame): Mark[] {
  const { depth, wait } = nextRing(game.turn);
  if (depth >= RINGS) return [{ shape: 'hud', text: 'The walls have met' }];
  const doomed = wait < WARNING ? ring(depth).filter(({ x, y }) => !game.isWall(x, y)) : [];
  const gauge = wait / (depth === 0 ? FIRST_TURN : TURNS_PER_RING);
  return [
    { shape: 'hud', text: `Turns until the walls close in: ${wait + 1}`, gauge },
    ...doomed.map(({ x, y }): Mark => ({ shape: 'box', x, y, colour: '#ff9f4355' })),
  ];
}

export default ((api): Description => ({
  id: 'closing-walls',
  version: '1',
  apiVersion: 1,
  title: 'Closing walls',
  description: 'After turn 150 the walls close in, and crush any tank that they catch. No more stalemates.',
  requires: ['tanks'],
  systems: [api.tanks.system('ClosingWallsSystem', 'upkeep', closeIn)],
  views: [api.tanks.view(draw)],
})) satisfies Mod;
