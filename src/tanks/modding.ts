// What a mod sees of Assembly Tanks. This is public: what is here has to keep working.

import {
  atOnce,
  checked,
  copierFor,
  Dice,
  type Entity,
  frozen,
  type ModData,
  modDataOf,
  type Parts,
  partsFor,
  randomOf,
  text,
  type World,
  wholeNumber,
} from '../engine/index.ts';
import { type Facing, type ModContact, unreadContacts, unreadEvents } from '../grid/index.ts';
import { type Instruction, WRITABLE_REGISTERS } from '../vm/index.ts';
import { TANKS_COMPONENTS } from './mod-components.ts';
import { COLOURS, COLUMNS, type Colour, ROWS, WALL_MARK } from './rules/arena.ts';
import type { TankEvent } from './rules/events.ts';
import { fieldOf } from './rules/field.ts';
import { Bullet, MatchProgress, ModDice, Tank, Walls } from './rules/state.ts';
import { endMatch } from './rules/systems/referee-system.ts';

/** Where it was when it was asked for. To move it, set its `Position`. */
interface ModPiece {
  readonly id: number;
  /** The colour of the tank. */
  readonly side: Colour;
  readonly x: number;
  readonly y: number;
  readonly facing: Facing;
}

export interface ModBullet extends ModPiece {
  /** The number of the tank that fired it. */
  readonly owner: number;
}

export interface ModTank extends ModPiece {
  /** Its place in `game.tanks`. */
  readonly number: number;
  readonly team: number;
  /** At 0 or less it is destroyed, when the turn is judged. */
  hp: number;
}

type WithTanks<E> = { readonly [K in keyof E]: K extends 'tank' | 'by' ? ModTank : E[K] };
export type ModTanksEvent = WithTanks<TankEvent>;

export interface TanksGame extends ModData {
  /** How many turns are over: 0 during the first. */
  readonly turn: number;
  /** The arena's name. */
  readonly arena: string;
  /** By number, destroyed ones too. In a duel, Blue and then Red. */
  readonly tanks: readonly ModTank[];
  readonly bullets: readonly ModBullet[];
  /** What has happened in this turn since this system last ran. */
  readonly events: readonly ModTanksEvent[];
  readonly contacts: readonly ModContact[];
  /** Makes this turn the last. The tank's team wins, or with `null` it is a draw. `why` is shown with the result. */
  endMatch(winner: { readonly id: number } | null, why: string): void;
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

const copyTank = copierFor(
  ['number', 'team', 'side', 'x', 'y', 'facing'],
  "Only a tank's hp can. To move one, use game.of(Position, tank).",
);

/** A copy, in which only `hp` is live. */
function tankOf<More>(world: World, entity: Entity, more?: More): ModTank & More {
  const { get, set } = world.shared(TANKS_COMPONENTS.Tank.accessorsIn).hp;
  const { number, team } = world.store(Tank);
  const { x, y, facing } = world.shared(fieldOf).poseOf(entity);
  const side = COLOURS[number[entity]];
  const tank = {
    id: world.idOf(entity),
    number: number[entity],
    team: team[entity],
    side,
    hp: 0,
    x,
    y,
    facing,
    ...more,
  };
  const hp = { get: () => get(entity), set: (value: number) => set?.(entity, value) };
  return copyTank(tank as ModTank & More, { hp });
}

const WHY = text(200);

function tanksGameOf(world: World): TanksGame {
  const { tanks, bullets, poseOf } = world.shared(fieldOf);
  const { owner } = world.store(Bullet);
  const { team } = world.store(Tank);
  const progress = world.resource(MatchProgress);
  const walls = world.resource(Walls);
  const wrapped = (x: number): number => ((x % COLUMNS) + COLUMNS) % COLUMNS;
  const isWall = (x: number, y: number): boolean => (walls.value[y]?.[wrapped(x)] ?? WALL_MARK) === WALL_MARK;
  return {
    ...world.shared(modDataOf),
    get turn(): number {
      return progress.value.turn;
    },
    get arena(): string {
      return progress.value.arena;
    },
    get tanks(): ModTank[] {
      return tanks.entities.map((entity) => tankOf(world, entity));
    },
    get bullets(): ModBullet[] {
      return bullets.entities.map((entity) => ({
        id: world.idOf(entity),
        owner: owner[entity],
        side: COLOURS[owner[entity]],
        ...poseOf(entity),
      }));
    },
    get events(): ModTanksEvent[] {
      const tankBy = (number: number): ModTank => tankOf(world, tanks.entities[number]);
      return unreadEvents<TankEvent>(world).map((event) => ({
        ...event,
        ...('tank' in event && { tank: tankBy(event.tank) }),
        ...('by' in event && { by: tankBy(event.by) }),
      })) as ModTanksEvent[];
    },
    get contacts(): ModContact[] {
      return unreadContacts(world);
    },
    endMatch(winner, why): void {
      if (progress.value.turnLimit === 0) throw new Error('A match cannot end before its first turn.');
      const tank = tanks.entities.find((entity) => world.idOf(entity) === winner?.id);
      if (winner !== null && tank === undefined)
        throw new Error('The winner must be a tank, such as game.tanks[0], or null for a draw.');
      const first = tanks.entities.findIndex((other) => tank !== undefined && team[other] === team[tank]);
      endMatch(world, {
        winner: COLOURS[first] ?? 'draw',
        reason: 'mod',
        why: checked('The reason', WHY, why),
      });
    },
    isWall,
    setWall(x, y, wall = true): void {
      const [column, row] = [wholeNumber('x', wrapped(x), 0, COLUMNS - 1), wholeNumber('y', y, 0, ROWS - 1)];
      if (isWall(column, row) === wall) return;
      const marks = [...walls.value[row]].with(column, wall ? WALL_MARK : '.');
      walls.value = frozen(walls.value.with(row, marks.join('')));
    },
    random: randomOf(new Dice(world.resource(ModDice))),
  };
}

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
      run(cpu.world.shared(tanksGameOf), tankOf(cpu.world, cpu.entity, { set }), a, b);
    },
  };
}
