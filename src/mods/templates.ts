import type { GameId } from './arranging.ts';

/** A first mod for each game, to start writing from. */
export const MOD_TEMPLATES: Readonly<Record<GameId, string>> = {
  tanks: `// Every 50 turns, a damaged tank mends 1 HP.
export default (api) => ({
  id: 'self-repair', version: '1', apiVersion: 1, requires: ['tanks'],
  systems: [
    api.tanks.system('SelfRepairSystem', 'upkeep', (game) => {
      if (game.turn % 50 !== 49) return;
      for (const tank of game.tanks) if (tank.hp > 0 && tank.hp < 3) tank.hp += 1;
    }),
  ],
});
`,
  tombs: `// One step in twenty turns up a few coins.
export default (api) => ({
  id: 'loose-change', version: '1', apiVersion: 1, requires: ['tombs'],
  systems: [
    api.tombs.system('LooseChangeSystem', 'upkeep', (game) => {
      if (game.random(20) > 0) return;
      game.gold += 5;
      game.say('You find 5 gold between the flagstones.');
    }),
  ],
});
`,
};
