// Conveyors: a system that gives tanks a heading, so that the game's own systems move and block them.
import type { Description, Mod, TanksGame } from '../api.ts';

const STEPS = { E: [1, 0], S: [0, 1], W: [-1, 0], N: [0, -1] };
const ARROWS = { E: '>', S: 'v', W: '<', N: '^' };
/** A loop of belts from each tank's start: 16 tiles across, 7 up or down, and back again. */
const LOOPS = [
  { x: 0, y: 12, ways: ['E', 'N', 'W', 'S'] },
  { x: 39, y: 13, ways: ['W', 'S', 'E', 'N'] },
] as const;

const rows = Array.from({ length: 24 }, () => '.'.repeat(40));
rows[8] = rows[9] = `${'.'.repeat(6)}#####${'.'.repeat(29)}`;
rows[16] = rows[17] = `${'.'.repeat(29)}#####${'.'.repeat(6)}`;

export default ((api): Description => {
  const { Body, Position, Tank } = api.tanks.components;
  const Belt = api.component('Belt', {});

  function layBelts(game: TanksGame): void {
    if (game.arena !== 'conveyors') return;
    for (let { x, y, ways } of LOOPS) {
      for (const facing of ways) {
        const [dx, dy] = STEPS[facing];
        for (let left = dx === 0 ? 7 : 16; left > 0; left--, x += dx, y += dy)
          game.add([Belt, Position], { x, y, facing });
      }
    }
  }

  // The programs have run, so a tank with no heading is not driving in this turn.
  function carry(game: TanksGame): void {
    const belts = game.all(Belt, Position);
    for (const tank of game.all(Tank, Position, Body)) {
      const { x, y } = tank;
      tank.heading ??= belts.find((belt) => belt.x === x && belt.y === y)?.facing ?? null;
    }
  }

  return {
    id: 'conveyors',
    version: '1',
    apiVersion: 1,
    title: 'Conveyors',
    description: 'In the arena named conveyors, belts carry any tank that is not driving.',
    requires: ['tanks'],
    systems: [
      api.tanks.system('LayBeltsSystem', 'begin', layBelts),
      api.tanks.system('ConveyorSystem', 'think', carry),
    ],
    content: { arenas: [{ name: 'conveyors', description: 'A loop of belts runs from each start.', rows }] },
    views: [
      api.tanks.view((game) =>
        game.all(Belt, Position).flatMap(({ x, y, facing }) => [
          { shape: 'box', x, y, colour: '#3a3524', size: 0.94 },
          { shape: 'text', x, y, colour: '#e0c068', text: ARROWS[facing] },
        ]),
      ),
    ],
  };
}) satisfies Mod;
