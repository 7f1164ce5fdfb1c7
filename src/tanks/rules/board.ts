import type { Entity, World } from '../../engine/index.ts';
import {
  HALTS,
  type Halt,
  Processor,
  type ProgramEnd,
  programEndAt,
  type Registers,
  registersOf,
} from '../../vm/index.ts';
import type { BySide } from './arena.ts';
import { type Pose, SIDES, type Side } from './arena.ts';
import { fieldOf } from './field.ts';
import type { TurnError } from './language.ts';
import { ERRORS } from './language.ts';
import { Bullet, Tank } from './state.ts';

export interface TankState extends Pose {
  readonly team: number;
  readonly hp: number;
  readonly halted: boolean;
  /** It stays for as long as the tank is halted, which `error` does not. */
  readonly haltReason: Halt | null;
  /** Only where `haltReason` is `END`. */
  readonly programEnd?: ProgramEnd;
  readonly registers: Registers;
  /** Of the latest turn only. */
  readonly error: TurnError | null;
  /** All that its program has printed. */
  readonly output: string;
}

export interface BulletState extends Pose {
  /** The number of its tank. */
  readonly owner: number;
}

/** The field between turns. Both lists are in order of tank number. */
export interface Board {
  readonly tanks: readonly TankState[];
  readonly bullets: readonly BulletState[];
}

export function boardOf(world: World): Board {
  const { tanks, bullets, poseOf } = world.shared(fieldOf);
  const { hp, team } = world.store(Tank);
  const { owner } = world.store(Bullet);
  const { program, halt, latest, error, output } = world.store(Processor);

  const stateOf = (tank: Entity): TankState => ({
    team: team[tank],
    ...poseOf(tank),
    hp: Math.max(0, hp[tank]),
    halted: halt[tank] !== 0,
    haltReason: HALTS[halt[tank]],
    ...(HALTS[halt[tank]] === 'END' && { programEnd: programEndAt(program[tank], latest[tank]) }),
    registers: registersOf(world, tank),
    error: ERRORS[error[tank]],
    output: output[tank],
  });
  return {
    tanks: tanks.entities.map(stateOf),
    bullets: bullets.entities
      .map((bullet) => ({ owner: owner[bullet], ...poseOf(bullet) }))
      .sort((a, b) => a.owner - b.owner),
  };
}

/** A board as `treads melee --json` prints it. */
export interface MeleeBoard {
  readonly tanks: readonly Omit<TankState, 'team' | 'programEnd'>[];
  readonly bullets: readonly BulletState[];
}

export function meleeBoardOf({ tanks, bullets }: Board): MeleeBoard {
  return { tanks: tanks.map(({ team: _team, programEnd: _end, ...tank }) => tank), bullets };
}

/** A duel's board, as `treads battle --json` prints it. */
export type DuelBoard = BySide<MeleeBoard['tanks'][number]> & {
  readonly bullets: (Pose & { owner: Side })[];
};

export function duelBoardOf(board: Board): DuelBoard {
  const [blue, red] = meleeBoardOf(board).tanks;
  return { blue, red, bullets: board.bullets.map((bullet) => ({ ...bullet, owner: SIDES[bullet.owner] })) };
}
