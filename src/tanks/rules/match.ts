import {
  dispatchWhole,
  ModError,
  type Ruleset,
  restoreSnapshot,
  type Snapshot,
  SnapshotError,
  takeSnapshot,
  World,
} from '../../engine/index.ts';
import { Body, Position } from '../../grid/index.ts';
import { linkerOf, Processor } from '../../vm/index.ts';
import { type Side, TILES } from './arena.ts';
import { type Board, boardReaderOf, type TankDetail } from './board.ts';
import type { MatchSetup, PlayCommand, StartCommand } from './commands.ts';
import type { TankEvent, TurnDiff } from './events.ts';
import { fieldOf } from './field.ts';
import { MAX_TURN_LIMIT, type Outcome, Score, Tank, Walls } from './state.ts';

export interface Decision extends Outcome {
  readonly turns: number;
}

export interface MatchResult extends Decision, Board {}

/**
 * A match played through a world's commands. To play many, call `start` again: the world is reused.
 * If a mod fails, the call throws a `ModError`, and the match is as it was before the call.
 */
export class Match {
  readonly world: World;

  constructor(ruleset: Ruleset) {
    this.world = new World(ruleset);
  }

  /** Carries on from a snapshot. Throws a `SnapshotError` if that does not hold a match which can be played. */
  static resume(ruleset: Ruleset, snapshot: unknown): Match {
    const match = new Match(ruleset);
    restoreSnapshot(match.world, snapshot);
    const [absent] = match.world.absent.mods;
    if (absent)
      throw new SnapshotError(`The saved match needs the mod "${absent.id}", which is not switched on.`);
    if (!holdsMatch(match.world))
      throw new SnapshotError('The saved world is damaged: it does not hold a whole match.');
    const link = match.world.shared(linkerOf);
    const { program } = match.world.store(Processor);
    for (const entity of match.world.query(Processor).entities) {
      const linked = link(program[entity]);
      if (typeof linked === 'string') throw new SnapshotError(`A saved program cannot be run: ${linked}.`);
    }
    return match;
  }

  /** How many turns are over. */
  get turn(): number {
    return this.world.resource(Score).value.turn;
  }

  get turnLimit(): number {
    return this.world.resource(Score).value.turnLimit;
  }

  get outcome(): Outcome | null {
    return this.world.resource(Score).value.outcome;
  }

  get walls(): readonly string[] {
    return this.world.resource(Walls).value;
  }

  start(setup: MatchSetup): this {
    this.send({ type: 'start', ...setup }, true);
    return this;
  }

  /** Plays one turn and tells what happened in it. */
  step(): TurnDiff {
    const events = this.send({ type: 'play', turns: 1 }, false);
    return { turn: this.turn, events };
  }

  /** Plays to the end, with no events. */
  playOut(): Outcome {
    while (!this.outcome) this.send({ type: 'play', turns: MAX_TURN_LIMIT }, true);
    return this.outcome;
  }

  /** Who wins and when, by the quickest way to find out. The board ends as it would have. */
  decide(): Decision {
    while (!this.outcome) this.send({ type: 'play', turns: MAX_TURN_LIMIT, skipsLaps: true }, true);
    const { winner, reason } = this.outcome;
    return { winner, reason, turns: this.turn };
  }

  /** Plays whatever is left, and reports the end. */
  result(): MatchResult {
    return { ...this.playOut(), turns: this.turn, ...this.board() };
  }

  board(): Board {
    return this.world.shared(boardReaderOf).board();
  }

  detail(side: Side): TankDetail {
    return this.world.shared(boardReaderOf).detail(side);
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.world);
  }

  private send(command: StartCommand | PlayCommand, quiet: boolean): readonly TankEvent[] {
    const reply = dispatchWhole(this.world, command, { quiet });
    if (!reply.ok)
      throw reply.mod === undefined ? new Error(reply.reason) : new ModError(reply.mod, reply.reason);
    return reply.events as readonly TankEvent[];
  }
}

function holdsMatch(world: World): boolean {
  const { tanks, bullets } = world.shared(fieldOf);
  const { tile } = world.store(Position);
  const { side } = world.store(Tank);
  return (
    world.resource(Score).value.turnLimit > 0 &&
    tanks.entities.length === 2 &&
    tanks.entities.every((tank, index) => side[tank] === index && world.has(tank, Processor)) &&
    [...tanks.entities, ...bullets.entities].every(
      (entity) => world.has(entity, Position) && world.has(entity, Body) && tile[entity] < TILES,
    )
  );
}
