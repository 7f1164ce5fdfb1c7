import type { Entity, World } from '../../engine/index.ts';
import {
  AMMO,
  DIR,
  ERRORS,
  HALTS,
  type Halt,
  HP,
  Processor,
  PX,
  PY,
  REGISTERS,
  STACK_SIZE,
  STORED_REGISTERS,
  type TurnError,
} from '../../vm/index.ts';
import { type Pose, SIDES, type Side } from './arena.ts';
import { fieldOf } from './field.ts';
import { Tank } from './state.ts';
import { tankHostOf } from './tank-host.ts';

export type RegisterName = 'R0' | 'R1' | 'R2' | 'R3' | 'ACC' | 'PC' | 'CMP';

export interface TankState extends Pose {
  readonly hp: number;
  readonly halted: boolean;
  /** It stays for as long as the tank is halted, which `error` does not. */
  readonly haltReason: Halt | null;
  readonly registers: Readonly<Record<RegisterName, number>>;
  /** Of the latest turn only. */
  readonly error: TurnError | null;
}

export interface BulletState extends Pose {
  readonly owner: Side;
}

/** The field between turns, in the form that `treads battle --json` prints. */
export interface Board {
  readonly blue: TankState;
  readonly red: TankState;
  /** Blue's first. */
  readonly bullets: readonly BulletState[];
}

/** What a debugger shows of a tank, beyond the board. */
export interface TankDetail {
  /** Every register's value, sensors too, in the order of `REGISTERS`. */
  readonly registers: readonly number[];
  /** From the bottom up. */
  readonly stack: readonly number[];
  /** The index of the latest instruction that ran, or -1. */
  readonly latest: number;
}

export interface BoardReader {
  board(): Board;
  detail(side: Side): TankDetail;
}

export function boardReaderOf(world: World): BoardReader {
  const { tanks, bullets, ownerOf, poseOf } = world.shared(fieldOf);
  const host = world.shared(tankHostOf);
  const { hp } = world.store(Tank);
  const { registers, stack, depth, halt, error, latest } = world.store(Processor);

  const storedOf = (tank: Entity): number[] => [
    ...registers.subarray(tank * STORED_REGISTERS, (tank + 1) * STORED_REGISTERS),
  ];

  function stateOf(tank: Entity): TankState {
    const named = storedOf(tank).map((value, register) => [REGISTERS[register].name, value]);
    return {
      ...poseOf(tank),
      hp: Math.max(0, hp[tank]),
      halted: halt[tank] !== 0,
      haltReason: HALTS[halt[tank]],
      registers: Object.fromEntries(named),
      error: ERRORS[error[tank]],
    };
  }

  return {
    board: () => ({
      blue: stateOf(tanks.entities[0]),
      red: stateOf(tanks.entities[1]),
      bullets: bullets.entities
        .map((bullet) => ({ owner: ownerOf(bullet), ...poseOf(bullet) }))
        .sort((a, b) => SIDES.indexOf(a.owner) - SIDES.indexOf(b.owner)),
    }),
    detail(side): TankDetail {
      const tank = tanks.entities[SIDES.indexOf(side)];
      return {
        registers: [...storedOf(tank), ...[PX, PY, DIR, HP, AMMO].map((sensor) => host.sense(tank, sensor))],
        stack: [...stack.subarray(tank * STACK_SIZE, tank * STACK_SIZE + depth[tank])],
        latest: latest[tank],
      };
    },
  };
}
