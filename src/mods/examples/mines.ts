// Mines: two instructions, entities of the mod's own, and drawing.
import type { Description, Mod, ModTank, TanksGame } from '../api.ts';

const MINES_EACH = 5;
const COLOURS: Record<string, string> = { blue: '#6cb6ff', red: '#ff8a7a' };
const AHEAD = { E: [1, 0], S: [0, 1], W: [-1, 0], N: [0, -1] };

const SAPPER = `; SAPPER
; Roams, leaves mines behind it,
; and steers clear of them all.
look:
  SCAN R0, R1
  CMP R1, ENEMY
  JE shoot
  CMP R0, 1
  JLE turn
  SWEEP R0
  CMP R0, 1
  JE turn
  MOV_F
  RAND R0, 12
  CMP R0, 1
  JG look
  JE turn
  MINE
  JMP look
turn:
  ROT_R
  JMP look
shoot:
  FIRE
  JMP look
`;

export default ((api): Description => {
  const Mine = api.component('Mine', { x: 0, y: 0, colour: '', armed: false });
  const MineRack = api.component('MineRack', { left: MINES_EACH });

  function lay(game: TanksGame, tank: ModTank): void {
    const rack = game.of(MineRack, tank);
    if (rack.left === 0 || game.all(Mine).some(({ x, y }) => x === tank.x && y === tank.y)) return;
    rack.left--;
    game.add(Mine, { x: tank.x, y: tank.y, colour: COLOURS[tank.side] ?? tank.side });
  }

  function isMineAhead(game: TanksGame, tank: ModTank): boolean {
    const [dx, dy] = AHEAD[tank.facing];
    return game
      .all(Mine)
      .some(({ x, y, armed }) => armed && x === (tank.x + dx + 40) % 40 && y === tank.y + dy);
  }

  // A mine arms once its tank has driven off. From then on it is nobody's friend.
  function detonate(game: TanksGame): void {
    for (const mine of game.all(Mine)) {
      const tank = game.tanks.find(({ x, y }) => x === mine.x && y === mine.y);
      if (!tank) mine.armed = true;
      else if (mine.armed) {
        tank.hp--;
        game.remove(Mine, mine);
      }
    }
  }

  return {
    id: 'mines',
    version: '1',
    apiVersion: 1,
    title: 'Mines',
    description: 'MINE leaves a mine behind, and SWEEP finds one ahead. Try the sapper bot.',
    requires: ['tanks'],
    systems: [api.tanks.system('MineSystem', 'upkeep', detonate)],
    content: {
      instructions: [
        {
          name: 'MINE',
          action: true,
          summary: `Lay one of your ${MINES_EACH} mines. Once you drive off, it takes 1 HP from any tank that drives on.`,
          run: lay,
        },
        {
          name: 'SWEEP',
          operands: ['writable'],
          summary: 'The register gets 1 if a mine is armed on the tile ahead, and 0 if not.',
          run: (game, tank, register) => tank.set(register, isMineAhead(game, tank) ? 1 : 0),
        },
      ],
      bots: [{ name: 'sapper', summary: 'Lays mines as it roams, and sweeps for them.', source: SAPPER }],
    },
    views: [
      api.tanks.view((game) =>
        game.all(Mine).flatMap(({ x, y, colour, armed }) => [
          { shape: 'ring', x, y, colour, size: 0.75 },
          { shape: 'disc', x, y, colour, size: armed ? 0.4 : 0.15 },
        ]),
      ),
    ],
  };
}) satisfies Mod;
