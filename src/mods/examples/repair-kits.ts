// Repair kits: something to race for, dropped by the match's own dice.
import type { Description, Mod, TanksGame } from '../api.ts';

const TURNS_PER_DROP = 40;
const FULL_HP = 3;

type Tile = { x: number; y: number };

/** The arena wraps from side to side. */
function steps(from: Tile, to: Tile): number {
  const across = Math.abs(from.x - to.x);
  return Math.min(across, 40 - across) + Math.abs(from.y - to.y);
}

/** The open tiles that are as near to one tank as to the next nearest, give or take a step. */
function fairTiles(game: TanksGame): Tile[] {
  const tiles = Array.from({ length: 40 * 24 }, (_, tile) => ({ x: tile % 40, y: Math.floor(tile / 40) }));
  return tiles.filter((tile) => {
    const [near, next = near] = game.tanks.map((tank) => steps(tile, tank)).sort((a, b) => a - b);
    return !game.isWall(tile.x, tile.y) && next - near <= 1 && near > 1;
  });
}

export default ((api): Description => {
  const RepairKit = api.component('RepairKit', { x: 0, y: 0 });

  // Each drop takes the place of the last, so a kit that nobody can reach does not stay for ever.
  function drop(game: TanksGame): void {
    if (game.turn % TURNS_PER_DROP !== 0) return;
    for (const kit of game.all(RepairKit)) game.remove(RepairKit, kit);
    const tiles = fairTiles(game);
    if (tiles.length > 0) game.add(RepairKit, tiles[game.random(tiles.length)]);
  }

  // A healthy tank takes the kit too, which keeps it from the enemy.
  function collect(game: TanksGame): void {
    for (const kit of game.all(RepairKit)) {
      const tank = game.tanks.find((each) => each.hp > 0 && steps(each, kit) === 0);
      if (!tank) continue;
      if (tank.hp < FULL_HP) tank.hp++;
      game.remove(RepairKit, kit);
    }
  }

  return {
    id: 'repair-kits',
    version: '1',
    apiVersion: 1,
    title: 'Repair kits',
    description:
      'Every 40 turns a kit worth 1 HP drops, as far from one tank as from the other. KIT finds it.',
    requires: ['tanks'],
    systems: [
      api.tanks.system('RepairSystem', 'upkeep', collect),
      api.tanks.system('KitDropSystem', 'upkeep', drop),
    ],
    content: {
      instructions: [
        {
          name: 'KIT',
          operands: ['writable', 'writable'],
          summary:
            'Find the repair kit. The first register gets its x, and the second its y. With no kit, both get -1.',
          run(game, tank, first, second): void {
            const [kit] = game.all(RepairKit);
            tank.set(first, kit?.x ?? -1);
            tank.set(second, kit?.y ?? -1);
          },
        },
      ],
    },
    views: [
      api.tanks.view((game) =>
        game.all(RepairKit).flatMap(({ x, y }) => [
          { shape: 'box', x, y, colour: '#1f8a4c', size: 0.85 },
          { shape: 'text', x, y, colour: 'white', text: '+' },
        ]),
      ),
    ],
  };
}) satisfies Mod;
