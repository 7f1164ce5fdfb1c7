// Capture the flag: a mod that reads the turn's events, and decides who has won.
import type { Description, Mod, ModInstruction, ModTank, TanksGame } from '../api.ts';

const TINTS = ['#6cb6ff', '#ff8a7a'];
const RUNNER = [
  '; RUNNER\n; Goes for the flag, then home.\n; If blocked, it tries any way.',
  'aim:\n  FLAG R0, R1\n  CMP R1, PY\n  SET R2, SOUTH\n  JG face\n  SET R2, NORTH\n  JL face',
  '  CMP R0, PX\n  SET R2, EAST\n  JG face\n  SET R2, WEST',
  'face:\n  CMP DIR, R2\n  JE go\n  ROT_R\n  JMP face',
  'go:\n  SET R0, PX\n  ADD R0, PY\n  MOV_F\n  SUB R0, PX\n  CMP R0, PY\n  JNE aim',
  '  RAND R2, 4\n  JMP face\n',
].join('\n');

export default ((api): Description => {
  const { Position } = api.tanks.components;
  /** `owner` and `carrier` are tanks' numbers. Nobody carries it while that is -1. */
  const Flag = api.component('Flag', { owner: 0, carrier: -1 });
  const Home = api.component('Home', { x: 0, y: 0 });

  function plant(game: TanksGame): void {
    for (const { id, number, x, y } of game.tanks) {
      Object.assign(game.of(Home, id), { x, y });
      game.add([Flag, Position], { owner: number, x, y });
    }
  }

  // A carrier that is hit loses the flag, which goes back to where it began.
  function capture(game: TanksGame): void {
    const hit = game.events.flatMap((event) => (event.type === 'hit' ? event.tank.id : []));
    const scorers: ModTank[] = [];
    for (const flag of game.all(Flag, Position)) {
      const owner = game.tanks[flag.owner];
      const finder = game.tanks.find(({ team, x, y }) => team !== owner.team && x === flag.x && y === flag.y);
      const tank = game.tanks[flag.carrier] ?? finder;
      const carrier = tank?.hp > 0 && !hit.includes(tank.id) ? tank : undefined;
      const [home, { x, y }] = [game.of(Home, carrier ?? owner), carrier ?? game.of(Home, owner)];
      Object.assign(flag, { x, y, carrier: carrier?.number ?? -1 });
      if (carrier && x === home.x && y === home.y) scorers.push(carrier);
    }
    const isTied = scorers.some(({ team }) => team !== scorers[0].team);
    if (isTied) game.endMatch(null, 'The flags came home together.');
    else if (scorers.length > 0) game.endMatch(scorers[0], "The enemy's flag was brought home.");
  }

  const locate: ModInstruction['run'] = (game, tank, a, b) => {
    const flags = game.all(Flag, Position).filter(({ owner }) => game.tanks[owner].team !== tank.team);
    const goal = (flags.every(({ carrier }) => carrier !== tank.number) && flags[0]) || game.of(Home, tank);
    tank.set(a, goal.x);
    tank.set(b, goal.y);
  };

  const summary = "Get the x and y of the enemy's flag, or of your start while you carry it.";
  return {
    id: 'capture-the-flag',
    version: '1',
    apiVersion: 1,
    title: 'Capture the flag',
    description: "Win by bringing the enemy's flag to your start. FLAG shows the way. Try the runner bot.",
    requires: ['tanks'],
    systems: [
      api.tanks.system('PlantSystem', 'begin', plant),
      api.tanks.system('CaptureSystem', 'upkeep', capture),
    ],
    content: {
      instructions: [{ name: 'FLAG', operands: ['writable', 'writable'], summary, run: locate }],
      bots: [{ name: 'runner', summary: 'Fetches the flag, and never fires.', source: RUNNER }],
    },
    views: [
      api.tanks.view((game) =>
        game
          .all(Flag, Position)
          .map(({ x, y, owner }) => ({ shape: 'ring', x, y, colour: TINTS[owner] ?? 'gold', size: 1.6 })),
      ),
    ],
  };
}) satisfies Mod;
