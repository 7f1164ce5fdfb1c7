import { describe, expect, it } from 'vitest';
import { describeSchedule } from '../../engine/testing/describe-schedule.ts';
import { collisionSystem } from '../../grid/index.ts';
import { DOOR, ENEMY, WALL } from '../../tanks/index.ts';
import { chartOf, countTiles, hasTile, placeOf } from '../../tombs/rules/index.ts';
import { only } from '../../tombs/testing/scenes.ts';
import { Processor, STORED_REGISTERS } from '../../vm/index.ts';
import { carrying, inClockworkTown, released, scoutOf, WITH, WITHOUT } from '../testing/scenes.ts';
import { clockworkOf } from './clockwork-state.ts';
import { runChartOf } from './run-chart.ts';

const drive = (steps) => `SET R3, ${steps}\ngo: MOV_F\nDJNZ R3, go\n`;
const reverse = (steps) => `SET R3, ${steps}\nback: MOV_B\nDJNZ R3, back\n`;
const IDLE = 'idle: WAIT\nJMP idle\n';

const run = (play, turns = 5000) => play.do('runScout', { turns });
const xOf = (play) => placeOf(scoutOf(play).tile).x;
const isMapped = (play, x) => hasTile(play.game.dungeons[0].seen[0], { x, y: 0 });
const log = (events) => only('told', events).map(({ text }) => text);

function registers(play) {
  const base = scoutOf(play).entity * STORED_REGISTERS;
  return [...play.game.world.store(Processor).registers.subarray(base, base + 4)];
}

function ran(source, options) {
  const play = released(source, options);
  run(play);
  return play;
}

it("plays a scout's turn through the Tombs' own MovementSystem and CollisionSystem", () => {
  expect(describeSchedule(WITH, 'scout').split('\n')).toEqual([
    'think: VMSystem',
    'spark: StunSystem, PatrolRoundsSystem',
    'move: MovementSystem',
    'collide: CollisionSystem',
    'tick: ScoutSystem',
  ]);
  expect(WITH.systemsIn('move')).toEqual(WITHOUT.systemsIn('move'));
  expect(WITH.systemsIn('collide')).toEqual([collisionSystem]);
});

describe('the Workshop', () => {
  it('sells one scout, ready to run', () => {
    const play = inClockworkTown();
    play.game.party.gold = 99;
    expect(play.refusal('buyScout')).toBe('That costs 100 gold, and the purse holds 99.');
    play.game.party.gold = 250;
    play.do('buyScout');
    expect([play.game.party.gold, scoutOf(play).loaded.name]).toEqual([150, 'wall-follower']);
    expect(play.refusal('buyScout')).toBe('You have a scout already.');
  });

  it('refuses a program with errors, or past the limit, and keeps the old one', () => {
    const play = inClockworkTown();
    play.do('buyScout');
    expect(play.refusal('loadScout', { name: 'mine', source: 'MOV_F\nMOVF' })).toMatch(
      /^“mine” has an error on line 2: .*MOV_F/,
    );
    expect(play.refusal('loadScout', { name: 'big', source: ';'.repeat(300_000) })).toMatch(/256 KiB/);
    expect(scoutOf(play).loaded.name).toBe('wall-follower');
  });

  it('repairs by the dent, and fetches by the level', () => {
    const play = ran(drive(12));
    scoutOf(play).dents = 2;
    play.do('interact');
    expect(play.refusal('repairScout')).toBe('The scout is out in a dungeon.');
    play.do('sendForScout');
    expect([play.game.party.gold, isMapped(play, 12)]).toEqual([860, true]);
    play.do('repairScout');
    expect([play.game.party.gold, scoutOf(play).dents]).toEqual([830, 0]);
    expect([play.refusal('repairScout'), play.refusal('sendForScout')]).toEqual([
      'It has not a scratch.',
      'No scout of yours is lost.',
    ]);
  });
});

describe('walls and doors', () => {
  it.each([
    ['a plain door', {}, 5, [4, DOOR]],
    ['a locked door', { lock: 'iron' }, 2, [3, WALL]],
    ['a secret door', { secret: true }, 2, [3, WALL]],
    ['a one-way door', { oneWay: true }, 2, [3, WALL]],
  ])('%s', (_, door, reached, seen) => {
    const play = ran(`SCAN R0, R1\n${drive(5)}`, { doors: [{ x: 2, ...door }] });
    expect([xOf(play), registers(play).slice(0, 2)]).toEqual([reached, seen]);
  });

  it('gives a distance of 1 and ERR: WALL for a wall of its own tile', () => {
    const play = released('ROT_R\nSCAN R0, R1\nMOV_F');
    expect(only('scoutErred', run(play))).toEqual([{ type: 'scoutErred', error: 'WALL', address: 2 }]);
    expect(registers(play).slice(0, 2)).toEqual([1, WALL]);
  });

  it('stays on its level, and sets nothing off', () => {
    const to = [{ depth: 2, x: 0, y: 0 }];
    const kinds = ['stairs', 'chute', 'teleporter', 'spinner', 'pit', 'lair'];
    const play = ran(drive(8), { features: kinds.map((kind, i) => ({ kind, x: i + 1, to })) });
    expect([placeOf(scoutOf(play).tile), scoutOf(play).dents, play.mode]).toEqual([
      { depth: 1, x: 8, y: 0 },
      0,
      'exploring',
    ]);
  });
});

it('finds the party with PING, and itself with PX, DIR and HP', () => {
  const play = carrying(`${drive(3)}PING R0, R1\nSET R2, PX\nSET R3, HP\nADD R1, DIR`);
  play.walk(2);
  play.do('releaseScout', { watched: false });
  expect(registers(play)).toEqual([2, 0, 5, 3]);
});

describe('patrols', () => {
  const patrolAt = (x) => ({ features: [{ kind: 'patrol', x }] });

  it('are seen as ENEMY until FIRE stuns them, and can then be passed', () => {
    const play = released(`SCAN R0, R1\nFIRE\nSCAN R2, R3\nPUSH R3\n${drive(9)}POP R3`, patrolAt(6));
    run(play);
    expect(registers(play)).toEqual([6, ENEMY, 30, WALL]);
    expect([xOf(play), scoutOf(play).dents]).toEqual([9, 0]);
    const [patrol] = play.game.patrols.all();
    play.walk(3);
    expect(placeOf(patrol.tile).x).toBe(6);
  });

  it('stay stunned into the next run', () => {
    const play = ran('SCAN R0, R1\nFIRE', patrolAt(6));
    expect(registers(play)[1]).toBe(ENEMY);
    play.do('releaseScout', { watched: false });
    expect(registers(play)[1]).toBe(WALL);
  });

  it('take no more HP than the scout has, when two kick at once', () => {
    const play = released(`WAIT\nWAIT\nWAIT\nMOV_F`, {
      features: [4, 6].map((x) => ({ kind: 'patrol', x })),
    });
    run(play, 3);
    Object.assign(scoutOf(play), { tile: 3, dents: 2 });
    // The scout swaps tiles with the first, and the second steps onto the tile that the first has left.
    for (const [index, patrol] of play.game.patrols.all().entries())
      Object.assign(patrol, { tile: 4 + index, facing: 2 });
    expect(only('scoutKicked', run(play))).toHaveLength(2);
    expect(scoutOf(play).dents).toBe(3);
  });

  it('are not stunned through a door', () => {
    const play = released('FIRE', { ...patrolAt(6), doors: [{ x: 2 }] });
    expect(only('scoutFired', run(play))).toMatchObject([{ stunned: false, tiles: 2 }]);
  });

  it('have 8 turns of peace after each FIRE', () => {
    const events = run(released('again: FIRE\nJMP again'), 19);
    expect([only('scoutFired', events).length, only('scoutErred', events).length]).toEqual([3, 16]);
  });

  it('kick a scout that runs into them, and a smashed one needs repair', () => {
    const play = released(drive(20), patrolAt(4));
    scoutOf(play).dents = 2;
    expect(log(run(play))).toEqual([
      expect.stringMatching(/^A patrol has smashed the scout. It lies at \d+, 0/),
    ]);
    play.game.world.despawn(play.game.patrols.all()[0].entity);
    play.walk(xOf(play));
    expect(play.refusal('releaseScout', { watched: true })).toMatch(/smashed/);
  });

  it('walk their rounds during a run, and never start a battle', () => {
    const play = released(IDLE, patrolAt(3));
    const [patrol] = play.game.patrols.all();
    const visited = new Set();
    while (scoutOf(play).status === 'running') {
      run(play, 4);
      visited.add(patrol.tile);
    }
    expect(visited.size).toBeGreaterThan(3);
    expect([play.mode, visited.has(play.game.party.tile)]).toEqual(['exploring', false]);
  });
});

describe('what it saw', () => {
  it('shows while it is watched, and joins the map only when it gets back', () => {
    const play = released(drive(12) + reverse(12));
    run(play, 12);
    const point = { x: 13, y: 0 };
    expect(runChartOf(clockworkOf(play.game), scoutOf(play)).isSeen(point)).toBe(true);
    expect(chartOf(play.game, 1).isSeen(point)).toBe(false);
    expect(log(run(play))).toEqual(['The scout is back. It has added 9 tiles to the map.']);
    expect([isMapped(play, 13), isMapped(play, 14), scoutOf(play).status]).toEqual([true, false, 'carried']);
  });

  it('waits with a scout that has run down, until the party fetches it', () => {
    const play = released(drive(12) + IDLE);
    expect(log(run(play))).toEqual([
      "The scout's spring has run down. It lies at 12, 0 until it is fetched.",
    ]);
    expect([scoutOf(play).turn, isMapped(play, 12)]).toEqual([1000, false]);
    expect(play.refusal('releaseScout', { watched: true })).toBe('The scout is out in a dungeon.');
    play.walk(11);
    expect(scoutOf(play).status).toBe('lying');
    expect(log(play.walk())).toEqual([expect.stringMatching(/^You pick up the scout/)]);
  });

  it.each(['chute', 'teleporter', 'pit'])('is fetched from beside a %s that the scout lies on', (kind) => {
    const play = ran(drive(4), { features: [{ kind, x: 4, to: [{ depth: 2, x: 0, y: 0 }] }] });
    play.walk(2);
    expect(scoutOf(play).status).toBe('lying');
    play.walk();
    expect(scoutOf(play).status).toBe('carried');
  });

  it('is handed over in passing, and the scout is picked up once half its spring is gone', () => {
    const play = released(`lap: ${drive(12)}${reverse(12)}JMP lap`);
    run(play, 24);
    expect([isMapped(play, 12), scoutOf(play).status]).toEqual([true, 'running']);
    run(play);
    expect(scoutOf(play)).toMatchObject({ turn: 504, ending: 'back', status: 'carried' });
  });

  it('has all that SCAN crossed, but nothing beyond the dark', () => {
    const seen = (options) => countTiles(scoutOf(ran('SCAN R0, R1', options)).seen);
    const zones = '0000000001';
    expect([seen({}), seen({ zones }), seen({ zones, parts: ['lamp'] })]).toEqual([30, 9, 30]);
  });

  it('has secret doors and hazards only with feelers', () => {
    const layout = { doors: [{ x: 3, secret: true }], features: [{ kind: 'pit', x: 2 }] };
    const found = (parts) => {
      const { doors, spotted } = ran(drive(3) + reverse(3), { ...layout, parts }).game.dungeon;
      return [doors.length, spotted];
    };
    expect([found([]), found(['feelers'])]).toEqual([
      [0, []],
      [1, [2]],
    ]);
  });
});

it('lasts longer with a mainspring, and starts each run afresh', () => {
  const play = ran(`ADD R0, 1\n${IDLE}`, { parts: ['mainspring'] });
  play.do('releaseScout', { watched: false });
  expect([scoutOf(play).turn, registers(play)[0]]).toEqual([1250, 1]);
});

it('costs a map charge to watch in hardcore, and nothing to run unwatched', () => {
  const play = ran('', { hardcore: true });
  expect(play.game.party.charges).toBe(2);
  play.game.party.charges = 0;
  expect(play.refusal('releaseScout', { watched: true })).toBe(
    'Watching takes a map charge, and none is left.',
  );
  play.do('releaseScout', { watched: false });
  expect([play.game.party.charges, scoutOf(play).status]).toEqual([0, 'carried']);
  expect(ran('').game.party.charges).toBe(3);
});

it('stops where it is if the party walks off, and comes home from a regenerated dungeon', () => {
  const play = released(drive(20));
  run(play, 10);
  play.walk();
  expect(scoutOf(play)).toMatchObject({ status: 'lying', ending: 'left', tile: 10 });
  expect(play.refusal('runScout', { turns: 1 })).toBe('No scout is running.');
  play.walk(1, 'back');
  play.do('interact');
  play.do('regenerate');
  expect([scoutOf(play).status, clockworkOf(play.game).vaults]).toEqual(['carried', {}]);
});

it('can be left where it is, without a turn being played', () => {
  const play = released(drive(20));
  run(play, 10);
  play.do('leaveScout');
  expect(scoutOf(play)).toMatchObject({ status: 'lying', ending: 'left', tile: 10, turn: 10 });
  expect(play.refusal('leaveScout')).toBe('No scout is running.');
});

describe('saving', () => {
  const RAMBLE = 'go: RAND R0, 5\nPUSH R0\nCMP R0, 0\nJNE on\nROT_R\nROT_R\non: FIRE\nMOV_F\nPOP R1\nJMP go';
  const layout = { features: [{ kind: 'patrol', x: 9 }], doors: [{ x: 4 }] };

  it('goes the same way when it is reloaded at every turn', () => {
    const steady = released(RAMBLE, layout);
    let reloading = steady.reloaded();
    for (let turn = 0; turn < 120; turn++) {
      reloading = reloading.reloaded();
      expect(run(reloading, 1)).toEqual(run(steady, 1));
    }
    expect(reloading.campaign.snapshot()).toEqual(steady.campaign.snapshot());
  });

  it('loses nothing when Clockwork is switched off and on, in the middle of a run', () => {
    const play = released(RAMBLE, { ...layout, parts: ['plating'] });
    run(play, 30);
    const again = play.reloaded(WITHOUT).reloaded(WITHOUT).reloaded(WITH);
    expect(again.campaign.snapshot()).toEqual(play.campaign.snapshot());
    expect(run(again)).toEqual(run(play));
  });

  it('leaves a lost scout where it lies while the game is played without Clockwork', () => {
    const off = ran(drive(3)).reloaded(WITHOUT);
    off.walk(5);
    const on = off.reloaded(WITH);
    expect(scoutOf(on)).toMatchObject({ status: 'lying', tile: 3, loaded: { name: 'test' } });
    on.walk(2, 'back');
    expect(scoutOf(on).status).toBe('carried');
  });
});
