import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { translateProgram } from '../../compiler/index.ts';
import { assemble, type Bytecode, InstructionSet } from '../../vm/index.ts';
import { tanksRuleset } from '../plugin.ts';
import {
  type Arena,
  COLUMNS,
  otherSide,
  type Point,
  SIDES,
  type Side,
  STANDARD_STARTS,
  startOf,
  tileAt,
} from '../rules/arena.ts';
import { duelBoardOf } from '../rules/board.ts';
import type { TankEvent } from '../rules/events.ts';
import { Match } from '../rules/match.ts';
import { BUILT_IN_ARENAS, DEFAULT_ARENA, RANKED_ARENAS } from './arenas.ts';
import { BUILT_IN_BOTS, OPENING_BOTS, TEAM_BOTS } from './bots.ts';
import { LADDER } from './ladder.ts';

const ASSETS = new URL('../../../assets/', import.meta.url);
const EDITOR_WIDTH = 36;
const BOTS = [...BUILT_IN_BOTS, ...TEAM_BOTS, ...LADDER];

const ruleset = tanksRuleset();
const set = InstructionSet.of(ruleset);
const match = new Match(ruleset);

const filesIn = (folder: string) => readdirSync(new URL(folder, ASSETS)).sort();
const textOf = (path: string) => readFileSync(new URL(path, ASSETS), 'utf8');
const isEmpty = (arena: Arena, { x, y }: Point) => arena.rows[y]?.[x] === '.';

function compile(source: string): Bytecode {
  const { bytecode } = assemble(source, { set });
  if (!bytecode) throw new Error(`This does not assemble:\n${source}`);
  return bytecode;
}

const programOf = (name: string) => compile(textOf(`programs/${name}.asm`));

/** Plays `program` as `side`, and keeps every event with its turn. */
function play(arena: Arena, side: Side, program: Bytecode, opponent: Bytecode) {
  const programs = side === 'blue' ? [program, opponent] : [opponent, program];
  const events: (TankEvent & { turn: number })[] = [];
  match.start({ programs, arena, seed: 0 });
  while (!match.outcome) {
    const diff = match.step();
    for (const event of diff.events) events.push({ ...event, turn: diff.turn });
  }
  return { ...match.result(), ...duelBoardOf(match.board()), events };
}

describe('the arenas', () => {
  it('are the files in assets/arenas', () => {
    expect(BUILT_IN_ARENAS.map(({ name }) => `${name}.json`).sort()).toEqual(filesIn('arenas'));
  });

  it('open with the courtyard, which has the standard starts and a clear road from each', () => {
    expect(DEFAULT_ARENA.name).toBe('courtyard');
    for (const side of SIDES) {
      expect(startOf(DEFAULT_ARENA, side)).toEqual(STANDARD_STARTS[side]);
      expect(DEFAULT_ARENA.rows[STANDARD_STARTS[side].y]).toContain('.'.repeat(COLUMNS - 1));
    }
  });

  describe.each(BUILT_IN_ARENAS)('$name', (arena) => {
    it('matches its file, and has a name and description that fit the menu', () => {
      expect(arena).toEqual(JSON.parse(textOf(`arenas/${arena.name}.json`)));
      expect(arena.name).toMatch(/^[a-z]+$/);
      expect(arena.description).toMatch(/^.{1,70}$/);
    });

    it('looks the same after a half turn', () => {
      expect(arena.rows.map((row) => [...row].reverse().join('')).reverse()).toEqual(arena.rows);
    });

    it('has no sealed pockets', () => {
      const reached = new Set<number>();
      const waiting: Point[] = [startOf(arena, 'blue')];
      for (const { x, y } of waiting) {
        if (!isEmpty(arena, { x, y }) || reached.has(tileAt({ x, y }))) continue;
        reached.add(tileAt({ x, y }));
        waiting.push({ x, y: y - 1 }, { x, y: y + 1 });
        waiting.push({ x: (x + 1) % COLUMNS, y }, { x: (x + COLUMNS - 1) % COLUMNS, y });
      }
      expect(reached.size).toBe(arena.rows.join('').replaceAll('#', '').length);
    });
  });

  it.each(BUILT_IN_ARENAS.filter(({ name, blue }) => name !== 'open' && !blue))(
    '$name walls the seam near the standard starts, and leaves it open elsewhere',
    ({ rows }) => {
      const wraps = rows.map((row) => row.startsWith('.') && row.endsWith('.'));
      expect(wraps.slice(8, 16)).not.toContain(true);
      expect(wraps).toContain(true);
    },
  );
});

describe('the ranked arenas', () => {
  it('are three of the built-in ones', () => {
    expect(BUILT_IN_ARENAS.filter((arena) => RANKED_ARENAS.includes(arena))).toHaveLength(3);
  });

  it.each(RANKED_ARENAS)('$name has four start pairs', (arena) => {
    expect(new Set(arena.pairs?.map((pair) => JSON.stringify(pair))).size + 1).toBe(4);
  });

  it.each(RANKED_ARENAS)('$name has the standard starts, and a wall in every row', (arena) => {
    for (const side of SIDES) expect(startOf(arena, side)).toEqual(STANDARD_STARTS[side]);
    expect(arena.rows.filter((row) => !row.includes('#'))).toEqual([]);
  });
});

describe('the example programs and the rungs', () => {
  it('are the files in assets/programs', () => {
    expect(BOTS.map(({ name, syntax = 'asm' }) => `${name}.${syntax}`).sort()).toEqual(filesIn('programs'));
  });

  it('begin with five that need only the core instructions', () => {
    for (const { name, source } of BUILT_IN_BOTS.slice(0, 5))
      expect(assemble(source, { set, core: true }).diagnostics, name).toEqual([]);
  });

  describe.each(BOTS)('$name', ({ name, summary, source, syntax = 'asm' }) => {
    it('matches its file, and has a name and summary that fit the menu', () => {
      expect(source).toBe(textOf(`programs/${name}.${syntax}`));
      expect(name).toMatch(/^[a-z]+$/);
      expect(summary).toMatch(/^.{1,60}$/);
    });

    it('assembles with no errors or warnings', () => {
      expect(translateProgram({ source, syntax }, { set }).diagnostics).toEqual([]);
    });

    it('fits the editor', () => {
      expect(source.split(/\r?\n/).filter((line) => line.length > EDITOR_WIDTH)).toEqual([]);
    });
  });
});

describe('the opening fight', () => {
  const fight = play(DEFAULT_ARENA, 'blue', programOf(OPENING_BOTS.blue), programOf(OPENING_BOTS.red));
  const shots = fight.events.filter(({ type }) => type === 'fired').map(({ turn }) => turn);

  it('is between two different programs, neither of them the hunter', () => {
    expect(new Set([OPENING_BOTS.blue, OPENING_BOTS.red, 'hunter']).size).toBe(3);
  });

  it('ends with one tank destroyed in 60 to 100 turns', () => {
    expect(fight.reason).toBe('destroyed');
    expect(SIDES).toContain(fight.winner);
    expect(fight.turns).toBeGreaterThanOrEqual(60);
    expect(fight.turns).toBeLessThanOrEqual(100);
  });

  it.each(SIDES)('has %s move a good deal and land a hit', (side) => {
    const moves = fight.events.filter((event) => event.type === 'moved' && SIDES[event.tank] === side);
    const hits = fight.events.filter(
      (event) => event.type === 'hit' && SIDES[event.tank] === otherSide(side),
    );
    expect(moves.length).toBeGreaterThanOrEqual(25);
    expect(hits).toContainEqual(expect.objectContaining({ by: SIDES.indexOf(side) }));
  });

  it('never goes more than 15 turns without a shot, from the start to the end', () => {
    const gaps = [...shots, fight.turns].map((turn, index) => turn - (shots[index - 1] ?? 0));
    expect(Math.max(...gaps)).toBeLessThanOrEqual(15);
  });

  it('shows no errors', () => {
    expect(fight.events.filter(({ type }) => type === 'error')).toEqual([]);
  });
});

describe('the hunter', () => {
  const hunter = programOf('hunter');
  const seats = BUILT_IN_ARENAS.flatMap((arena) => SIDES.map((side) => ({ name: arena.name, arena, side })));

  it.each(seats)('destroys a tank that does nothing, on $name as $side', ({ arena, side }) => {
    expect(play(arena, side, hunter, compile(''))).toMatchObject({ winner: side, reason: 'destroyed' });
  });

  describe.each(BUILT_IN_BOTS.filter(({ name }) => name !== 'hunter'))('against $name', ({ source }) => {
    const games = seats.map(({ arena, side }) => ({ side, ...play(arena, side, hunter, compile(source)) }));

    it('wins most matches, and at least twice as many as it loses', () => {
      const wins = games.filter(({ side, winner }) => winner === side).length;
      const losses = games.filter(({ side, winner }) => winner === otherSide(side)).length;
      expect(wins).toBeGreaterThan(games.length / 2);
      expect(wins).toBeGreaterThanOrEqual(2 * losses);
    });

    it('never shoots itself or halts', () => {
      for (const { side, events, [side]: tank } of games) {
        const ownGoals = events.filter(
          (event) => event.type === 'hit' && SIDES[event.tank] === side && SIDES[event.by] === side,
        );
        expect(ownGoals).toEqual([]);
        expect(tank.halted).toBe(false);
      }
    });
  });

  it('leaves the row when a shot misses and comes round through the seam', () => {
    const arena: Arena = {
      name: 'range',
      rows: DEFAULT_ARENA.rows.map(() => '.'.repeat(COLUMNS)),
      blue: { x: 0, y: 5, facing: 'E' },
      red: { x: 15, y: 5, facing: 'S' },
    };
    const { bullets, blue } = play(arena, 'blue', hunter, compile('NOP\nNOP\nNOP\nMOV_F'));
    // Nothing is left on the row to stop the bullet, so it is still circling at the end.
    expect(bullets).toMatchObject([{ owner: 'blue', y: 5 }]);
    expect(blue.y).not.toBe(5);
    expect(blue.hp).toBe(3);
  });
});
