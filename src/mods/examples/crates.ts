// Crates: solid entities of the mod's own, which the game's systems move and block.
import type { Description, Mod, TanksGame } from '../api.ts';

const PAIRS = 12;
const STEPS = { E: [1, 0], S: [0, 1], W: [-1, 0], N: [0, -1] };

export default ((api): Description => {
  const { Body, Bullet, Position, Tank } = api.tanks.components;
  const Crate = api.component('Crate', { hp: 2 });

  // In pairs, opposite each other as the standard starts are.
  function scatter(game: TanksGame): void {
    for (let pair = 0; pair < PAIRS; pair++) {
      const [x, y] = [2 + game.random(17), pair === 0 ? 12 : 2 + game.random(22)];
      for (const tile of [
        { x, y },
        { x: 39 - x, y: 25 - y },
      ]) {
        const isTaken = game.all(Position, Body).some((body) => body.x === tile.x && body.y === tile.y);
        if (!isTaken && !game.isWall(tile.x, tile.y))
          game.add([Crate, Position, Body], { ...tile, solid: true });
      }
    }
  }

  // The crate sets off together with the tank. If it cannot move, it blocks the tank.
  function push(game: TanksGame): void {
    for (const { x, y, heading } of game.all(Tank, Position, Body)) {
      if (!heading) continue;
      const [dx, dy] = STEPS[heading];
      const crate = game
        .all(Crate, Position, Body)
        .find((each) => each.x === (x + dx + 40) % 40 && each.y === y + dy);
      // Pushed from two sides at once, it stays.
      if (crate) crate.heading = crate.heading ? null : heading;
    }
  }

  // This runs before ImpactSystem, which removes the bullet.
  function splinter(game: TanksGame): void {
    for (const { id, other } of game.contacts) {
      for (const [bullet, crate] of [
        [id, other],
        [other, id],
      ]) {
        if (game.has(Bullet, bullet) && game.has(Crate, crate)) game.of(Crate, crate).hp--;
      }
    }
  }

  function sweep(game: TanksGame): void {
    for (const crate of game.all(Crate)) if (crate.hp <= 0) game.remove(Crate, crate);
  }

  return {
    id: 'crates',
    version: '1',
    apiVersion: 1,
    title: 'Crates',
    description: 'Crates stop bullets and look like walls, but a tank can push one, and two hits break it.',
    requires: ['tanks'],
    systems: [
      api.tanks.system('ScatterSystem', 'begin', scatter),
      api.tanks.system('PushSystem', 'think', push),
      api.tanks.system('SplinterSystem', 'collide', splinter),
      api.tanks.system('SweepSystem', 'upkeep', sweep),
    ],
    views: [
      api.tanks.view((game) =>
        game.all(Crate, Position).flatMap(({ x, y, hp }) => [
          { shape: 'box', x, y, colour: '#c08a4a', size: 0.9 },
          { shape: 'box', x, y, colour: hp > 1 ? '#8a5a28' : '#20140a', size: 0.6 },
        ]),
      ),
    ],
  };
}) satisfies Mod;
