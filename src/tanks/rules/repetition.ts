// Most matches that go the distance fall into a loop. Whole laps of it can be counted without being played.
import type { World } from '../../engine/index.ts';
import { Position } from '../../grid/index.ts';
import { PC, Processor, STORED_REGISTERS } from '../../vm/index.ts';
import { MAX_TANKS } from './arena.ts';
import { fieldOf } from './field.ts';

export interface Repetition {
  forget(): void;
  /** For between turns. If the world is as it was after an earlier one, gives the turns since then; or else 0. */
  lapAt(turn: number): number;
}

/** Looking after every turn would cost more than it saves, and most laps are a multiple of this anyway. */
export const WATCH_EVERY = 4;
const FIRST_MARK = 8;
/** The marks get further apart, so that a lap of any length fits between two of them in the end. */
const SPREAD = 1.5;

/**
 * It compares every whole number of every active tank and bullet. All else that the built-in systems read stays the same
 * for a whole match, but for the turn, which only ends it. That cannot be known of a mod, so with one loaded
 * there is no such watch.
 */
export function repetitionOf(world: World): Repetition | undefined {
  const { plugins, components } = world.ruleset;
  if (plugins.some(({ id }) => id !== 'vm' && id !== 'tanks')) return undefined;

  const { activeTanks: tanks, bullets } = world.shared(fieldOf);
  const { tile, facing } = world.store(Position);
  const { registers, random } = world.store(Processor);
  const columns = [...components.values()].flatMap((component) =>
    Object.entries(component.fields).flatMap(([name, field]) =>
      field.kind === 'int' ? { cells: world.store(component)[name] as Int32Array, length: field.length } : [],
    ),
  );

  /** Few states share this number, and it is quick to work out. */
  function outline(): number {
    const { entities } = tanks;
    let sum = bullets.entities.length;
    for (let i = 0; i < entities.length; i++) {
      const tank = entities[i];
      const pose = tile[tank] * 4 + facing[tank];
      sum =
        (Math.imul(sum, 0x9e3779b1) + pose * 4099 + registers[tank * STORED_REGISTERS + PC] + random[tank]) |
        0;
    }
    return sum;
  }

  /** Writes the whole state into a list, or says whether the list holds it already. */
  function visit(state: number[], writes: boolean): boolean {
    let at = 0;
    for (const entity of [...tanks.entities, ...bullets.entities]) {
      for (const { cells, length } of columns) {
        for (let i = entity * length; i < (entity + 1) * length; i++, at++) {
          if (writes) state[at] = cells[i];
          else if (state[at] !== cells[i]) return false;
        }
      }
    }
    return true;
  }

  const mark = { turn: 0, next: 0, outline: 0, counts: -1, state: [] as number[] };
  return {
    forget: () => void Object.assign(mark, { next: FIRST_MARK, counts: -1 }),
    lapAt(turn): number {
      const now = outline();
      const counts = tanks.entities.length * (MAX_TANKS + 1) + bullets.entities.length;
      if (now === mark.outline && counts === mark.counts && visit(mark.state, false)) return turn - mark.turn;
      if (turn < mark.next) return 0;
      mark.turn = turn;
      mark.next = Math.ceil(turn * SPREAD);
      mark.outline = now;
      mark.counts = counts;
      visit(mark.state, true);
      return 0;
    },
  };
}
