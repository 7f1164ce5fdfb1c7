// What a mod sees of Assembly Tanks. This is public: what is here has to keep working.
import {
  atOnce,
  Dice,
  type Entity,
  frozen,
  type ModData,
  modDataOf,
  type Parts,
  partsFor,
  randomOf,
  type World,
  wholeNumber,
} from '../engine/index.ts';
import type { Facing } from '../grid/index.ts';
import { gridKinds } from '../grid/index.ts';
import { type Instruction, WRITABLE_REGISTERS } from '../vm/index.ts';
import { COLUMNS, pointOf, ROWS, type Side, tileAt, WALL_MARK } from './rules/arena.ts';
import { fieldOf } from './rules/field.ts';
import { Luck, Score, Tank, Walls } from './rules/state.ts';

export interface ModBullet {
  readonly id: number;
  readonly side: Side;
  readonly x: number;
  readonly y: number;
  readonly facing: Facing;
}

export interface ModTank extends ModBullet {
  /** At 0 or less it is destroyed, when the turn is judged. */
  hp: number;
}

export interface TanksGame extends ModData {
  /** How many turns are over: 0 during the first. */
  readonly turn: number;
  /** Blue, then Red. */
  readonly tanks: readonly ModTank[];
  readonly bullets: readonly ModBullet[];
  /** `x` wraps, and beyond the top and the bottom is wall. */
  isWall(x: number, y: number): boolean;
  setWall(x: number, y: number, isWall: boolean): void;
  /** From 0 to `bound` - 1, by the match's seed. Never use the language's own: matches must replay exactly. */
  random(bound: number): number;
}

/** `begin` runs once, when a match is set up. `move`, `collide` and `react` run again for each step of a bullet. */
export type TanksPhase =
  'begin' | 'think' | 'move' | 'collide' | 'react' | 'fire' | 'fly' | 'upkeep' | 'judge';

export interface ModInstruction extends Pick<Instruction, 'name' | 'action' | 'summary'> {
  /** For `value`, `run` gets the value. For `writable`, it gets a register to give to `set`. Left out, there are none. */
  readonly operands?: readonly ('writable' | 'value')[];
  readonly example?: string;
  readonly run: (
    game: TanksGame,
    tank: ModTank & { set(register: number, value: number): void },
    a: number,
    b: number,
  ) => void;
}

export type TanksKit = Parts<TanksGame, TanksPhase> & { readonly components: typeof TANKS_COMPONENTS };

const MOST_HP = 1000;

/** Mods get it frozen, so that writing to anything but `hp` is an error and is not just lost. */
function tankOf(world: World, entity: Entity): ModTank {
  const { sideOf, poseOf } = world.shared(fieldOf);
  const { hp } = world.store(Tank);
  return {
    ...{ id: world.idOf(entity), side: sideOf(entity), ...poseOf(entity) },
    get hp(): number {
      return hp[entity];
    },
    set hp(value: number) {
      hp[entity] = Math.max(0, wholeNumber("A tank's hp", value, -MOST_HP, MOST_HP));
    },
  };
}

function tanksGameOf(world: World): TanksGame {
  const { tanks, bullets, ownerOf, poseOf } = world.shared(fieldOf);
  const walls = world.resource(Walls);
  const wrapped = (x: number): number => ((x % COLUMNS) + COLUMNS) % COLUMNS;
  const isWall = (x: number, y: number): boolean => (walls.value[y]?.[wrapped(x)] ?? WALL_MARK) === WALL_MARK;
  return {
    ...world.shared(modDataOf),
    get turn(): number {
      return world.resource(Score).value.turn;
    },
    get tanks(): ModTank[] {
      return tanks.entities.map((entity) => Object.freeze(tankOf(world, entity)));
    },
    get bullets(): ModBullet[] {
      return bullets.entities.map((entity) => ({
        id: world.idOf(entity),
        side: ownerOf(entity),
        ...poseOf(entity),
      }));
    },
    isWall,
    setWall(x, y, wall = true): void {
      const [column, row] = [wholeNumber('x', wrapped(x), 0, COLUMNS - 1), wholeNumber('y', y, 0, ROWS - 1)];
      if (isWall(column, row) === wall) return;
      const marks = [...walls.value[row]].with(column, wall ? WALL_MARK : '.');
      walls.value = frozen(walls.value.with(row, marks.join('')));
    },
    random: randomOf(new Dice(world.resource(Luck))),
  };
}

const TANKS_COMPONENTS = Object.freeze(
  gridKinds({
    ranges: { x: [0, COLUMNS - 1], y: [0, ROWS - 1] },
    pointOf,
    tileOf: tileAt,
    firstTile: () => 0,
  }),
);

export const tanksKit: TanksKit = {
  ...partsFor(tanksGameOf, { game: 'tanks', when: () => true }),
  components: TANKS_COMPONENTS,
};

/** A mod's instruction, as the machine runs it. */
export function instructionOf({ operands = [], run: given, ...described }: ModInstruction): Instruction {
  const run = atOnce(`The run of ${described.name}`, given);
  const sample = operands.map((kind, index) => (kind === 'writable' ? `R${index}` : '1'));
  return {
    ...described,
    example: described.example ?? `${described.name} ${sample.join(', ')}`.trim(),
    operands: operands as Instruction['operands'],
    run(cpu, a, b): void {
      const set = (register: number, value: number): void =>
        cpu.set(
          wholeNumber('A register', register, 0, WRITABLE_REGISTERS - 1),
          wholeNumber("A register's value", value, -(2 ** 31), 2 ** 31 - 1),
        );
      run(
        cpu.world.shared(tanksGameOf),
        Object.freeze(Object.assign(tankOf(cpu.world, cpu.entity), { set })),
        a,
        b,
      );
    },
  };
}
