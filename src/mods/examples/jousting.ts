// Jousting: a system that takes the place of a built-in one. With FireSystem gone, no gun fires.
import type { Description, Mod, TanksGame } from '../api.ts';

const TURNS_TO_RECOVER = 8;
const AHEAD = { E: [1, 0], S: [0, 1], W: [-1, 0], N: [0, -1] };

const LANCER = `; LANCER
; Gets on to the enemy's row,
; and then charges along it.
aim:
  PING R0, R1
  CMP R1, PY
  SET R2, SOUTH
  JG face
  SET R2, NORTH
  JL face
  CMP R0, PX
  SET R2, EAST
  JG face
  SET R2, WEST
face:
  CMP DIR, R2
  JE charge
  ROT_R
  JMP face
charge:
  MOV_F
  JMP aim
`;

export default ((api): Description => {
  const Lance = api.component('Lance', { readyOn: 0 });

  // Both lances are tried before the turn is judged, so tanks that meet nose to nose are both hurt.
  function tilt(game: TanksGame): void {
    for (const tank of game.tanks) {
      const [dx, dy] = AHEAD[tank.facing];
      const enemy = game.tanks.find(({ x, y }) => x === (tank.x + dx + 40) % 40 && y === tank.y + dy);
      const lance = game.of(Lance, tank);
      if (!enemy || game.turn < lance.readyOn) continue;
      enemy.hp--;
      lance.readyOn = game.turn + TURNS_TO_RECOVER;
    }
  }

  return {
    id: 'jousting',
    version: '1',
    apiVersion: 1,
    title: 'Jousting',
    description:
      'Lances replace guns: get the enemy right in front of you, best from the side. Try the lancer bot.',
    requires: ['tanks'],
    systems: [api.tanks.system('LanceSystem', 'fire', tilt, { replaces: 'FireSystem' })],
    content: { bots: [{ name: 'lancer', summary: 'Charges at the enemy, for jousting.', source: LANCER }] },
    views: [
      api.tanks.view((game) =>
        game.tanks.map(({ id, x, y, facing }) => {
          const [dx, dy] = AHEAD[facing];
          const isReady = game.all(Lance).every((lance) => lance.id !== id || lance.readyOn <= game.turn);
          return {
            shape: 'disc',
            x: (x + dx + 40) % 40,
            y: y + dy,
            colour: isReady ? 'gold' : 'grey',
            size: 0.3,
          };
        }),
      ),
    ],
  };
}) satisfies Mod;
