// Most matches that go the distance fall into a loop. Whole laps of it can be counted without being played.
import type { World } from '../../engine/index.ts';
import { Position } from '../../grid/index.ts';
import { loaderOf, MEMORY_WORDS, PC, Processor, STORED_REGISTERS } from '../../vm/index.ts';
import { MAX_TANKS } from './arena.ts';
import { fieldOf } from './field.ts';
import { TURN } from './language.ts';

export interface Repetition {
  /** Forgets all earlier turns. It is false if a program reads `TURN`, since no two turns are then alike. */
  begin(): boolean;
  /** For between turns. If the world is as it was after an earlier one, gives the turns since then; or else 0. */
  lapAt(turn: number): number;
}

/** Looking after every turn would cost more than it saves, and most laps are a multiple of this anyway. */
export const WATCH_EVERY = 4;
const FIRST_MARK = 8;
/** The marks get further apart, so that a lap of any length fits between two of them in the end. */
const SPREAD = 1.5;

/**
 * It compares every whole number of every active tank and bullet, and their memory and output. All else that the built-in systems read stays the same
 * for a whole match, but for the turn, which only ends it. That cannot be known of a mod, so with one loaded
 * there is no such watch.
 */
export function repetitionOf(world: World): Repetition | undefined {
  const { plugins, components } = world.ruleset;
  if (plugins.some(({ id }) => id !== 'vm' && id !== 'tanks')) return undefined;

  const { activeTanks: tanks, bullets } = world.shared(fieldOf);
  const { tile, facing } = world.store(Position);
  const { registers, random, memory, output } = world.store(Processor);
  const { programOf } = world.shared(loaderOf);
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

  /** The same for each tank's memory and output. Output only grows, so its length is enough. */
  function visitMemories(writes: boolean): boolean {
    return tanks.entities.every((tank, at) => {
      mark.memories[at] ??= new Int16Array(MEMORY_WORDS);
      const [words, copy] = [memory[tank], mark.memories[at]];
      if (writes) {
        copy.set(words);
        mark.printed[at] = output[tank].length;
        return true;
      }
      const { uses, stackFloor } = programOf(tank);
      let address = uses.memory ? 0 : stackFloor;
      while (address < words.length && words[address] === copy[address]) address++;
      return address >= words.length && mark.printed[at] === output[tank].length;
    });
  }

  const mark = {
    ...{ turn: 0, next: 0, outline: 0, counts: -1, state: [] as number[], printed: [] as number[] },
    memories: [] as Int16Array[],
  };
  return {
    begin(): boolean {
      Object.assign(mark, { next: FIRST_MARK, counts: -1 });
      return tanks.entities.every((tank) => !programOf(tank).uses.registers.has(TURN));
    },
    lapAt(turn): number {
      const now = outline();
      const counts = tanks.entities.length * (MAX_TANKS + 1) + bullets.entities.length;
      if (now === mark.outline && counts === mark.counts && visit(mark.state, false) && visitMemories(false))
        return turn - mark.turn;
      if (turn < mark.next) return 0;
      mark.turn = turn;
      mark.next = Math.ceil(turn * SPREAD);
      mark.outline = now;
      mark.counts = counts;
      visit(mark.state, true);
      visitMemories(true);
      return 0;
    },
  };
}
