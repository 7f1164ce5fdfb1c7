import { describe, expect, it } from 'vitest';
import { marksOf } from '../../engine/index.ts';
import { ARENAS, BOTS, judge, LESSONS } from '../../tanks/index.ts';
import { matchOf, resumed } from '../../tanks/testing/matches.ts';
import { IDLE, rulesWith } from '../testing/playing.ts';
import closingWalls from './closing-walls.ts';
import jousting from './jousting.ts';
import mines from './mines.ts';
import repairKits from './repair-kits.ts';
import slalom from './slalom.ts';

const at = (x, y, facing) => ({ x, y, facing });
const named = (ruleset, kind, name) => ruleset.content(kind).find((entry) => entry.name === name);
const shapesOf = (match) => marksOf(match.world).map(({ shape }) => shape);
function playOn(match, turns) {
  for (let turn = 0; turn < turns; turn++) match.step();
  return match;
}

describe('mines', () => {
  const { tanks } = rulesWith(mines);
  const starts = { blue: at(5, 5, 'E'), red: at(3, 5, 'E') };

  it('one is drawn, is found by SWEEP, and hurts whoever drives on to it, once', () => {
    const red = 'SWEEP R0 / MOV_F / NOP / SWEEP R1 / MOV_F / MOV_B / MOV_F';
    const match = playOn(matchOf({ blue: 'MINE / NOP / MOV_F', red, starts }, tanks), 1);
    expect(marksOf(match.world)).toMatchObject([{ shape: 'ring', x: 5, y: 5 }, { shape: 'disc' }]);
    const late = matchOf({ blue: 'MINE / MOV_F', red, starts }, tanks);
    expect(late.result()).toMatchObject({ blue: { hp: 3 }, red: { hp: 2, registers: { R0: 0, R1: 1 } } });
    expect(shapesOf(late)).toEqual([]);
    expect(matchOf({ blue: 'MINE / MOV_F / MOV_B', red: '', starts }, tanks).result().blue.hp).toBe(2);
  });

  it('a tank has five, and the sapper lays them all and steps on none', () => {
    const match = matchOf(
      {
        blue: named(tanks, BOTS, 'sapper').source,
        red: IDLE,
        walls: [
          [38, 13],
          [39, 12],
          [39, 14],
          [0, 13],
        ],
      },
      tanks,
    );
    expect(match.result().blue.hp).toBe(3);
    expect(shapesOf(match).filter((shape) => shape === 'ring')).toHaveLength(5);
  });
});

describe('closing walls', () => {
  const { tanks } = rulesWith(closingWalls);

  it('warn, close, and end a stalemate in favour of the tank that keeps away', () => {
    const match = playOn(matchOf({ blue: `MOV_F / ${IDLE}`, red: IDLE }, tanks), 150);
    expect(shapesOf(match).filter((shape) => shape === 'box')).toHaveLength(124);
    match.step();
    expect([match.walls[0], match.walls[1]]).toEqual(['#'.repeat(40), `#${'.'.repeat(38)}#`]);
    expect(resumed(tanks, match.snapshot()).result()).toMatchObject({
      winner: 'blue',
      reason: 'destroyed',
      turns: 181,
    });
  });

  it('let a tank that is caught drive out, and in the end reach the very middle', () => {
    const blue = `SET R0, 152 / w: NOP / DJNZ R0, w / MOV_F / ${IDLE}`;
    expect(matchOf({ blue, red: IDLE }, tanks).result().blue).toMatchObject({ x: 1, hp: 3 });
    const starts = { blue: at(19, 11, 'E'), red: at(20, 12, 'W') };
    expect(matchOf({ blue: IDLE, red: IDLE, starts }, tanks).result()).toMatchObject({
      winner: 'draw',
      reason: 'destroyed',
    });
  });
});

it('a repair kit drops midway, is found by KIT, and mends the tank that fetches it', () => {
  const corridor = (x, y) => y === 5 && x >= 10 && x <= 20;
  const walls = Array.from({ length: 960 }, (_, tile) => [tile % 40, Math.floor(tile / 40)]).filter(
    ([x, y]) => !corridor(x, y),
  );
  const starts = { blue: at(10, 5, 'E'), red: at(20, 5, 'W') };
  const blue =
    'NOP / KIT R0, R1 / SET R2, 6 / w: NOP / DJNZ R2, w / go: MOV_F / CMP PX, R0 / JNE go / KIT R2, R3';
  const match = playOn(matchOf({ blue, red: 'FIRE', walls, starts }, rulesWith(repairKits).tanks), 7);
  expect([match.board().blue.hp, shapesOf(match)]).toEqual([2, ['box', 'text']]);
  expect(match.result().blue).toMatchObject({ hp: 3, registers: { R0: 15, R1: 5, R2: -1 } });
});

it('in a joust no gun fires, and the lancer wins from either side', () => {
  const { tanks } = rulesWith(jousting);
  const gunner = 'a: FIRE / JMP a';
  const starts = { blue: at(5, 5, 'E'), red: at(9, 5, 'W') };
  expect(matchOf({ blue: gunner, red: IDLE, starts, turns: 30 }, tanks).result().red.hp).toBe(3);
  const lancer = named(tanks, BOTS, 'lancer').source;
  expect(matchOf({ blue: lancer, red: 'a: ROT_L / ROT_R / JMP a' }, tanks).result().winner).toBe('blue');
  expect(matchOf({ blue: IDLE, red: lancer, starts: { blue: at(9, 2, 'N') } }, tanks).result().winner).toBe(
    'red',
  );
});

it("the slalom's arena is the same for both sides, and its solution earns every star", () => {
  const { tanks } = rulesWith(slalom);
  const { rows } = named(tanks, ARENAS, 'slalom');
  expect(rows.map((row) => [...row].reverse().join(''))).toEqual(rows);
  expect(rows[12]).toMatch(/^\.\.#\.\.\.#/);
  const lesson = named(tanks, LESSONS, 'slalom');
  const stars = (source) => judge(tanks, lesson, source).stars;
  expect([stars(lesson.starter), stars(lesson.solution)]).toEqual([0, 3]);
});
