import {
  dispatchWhole,
  ModError,
  type Ruleset,
  type Snapshot,
  takeSnapshot,
  World,
} from '../../engine/index.ts';
import type { CpuDetail } from '../../vm/index.ts';
import { cpuDetailOf } from '../../vm/index.ts';
import { type Board, boardOf } from './board.ts';
import type { MatchSetup, PlayCommand, StartCommand } from './commands.ts';
import type { TankEvent, TurnDiff } from './events.ts';
import { fieldOf } from './field.ts';
import { placesOf } from './places.ts';
import { MAX_TURN_LIMIT, MatchProgress, type Outcome, Walls } from './state.ts';
import { tankHostOf } from './tank-host.ts';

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

  /** How many turns are over. */
  get turn(): number {
    return this.world.resource(MatchProgress).value.turn;
  }

  get turnLimit(): number {
    return this.world.resource(MatchProgress).value.turnLimit;
  }

  get outcome(): Outcome | null {
    return this.world.resource(MatchProgress).value.outcome;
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
    return { ...this.outcome, turns: this.turn };
  }

  /** Like `decide`, but slower, and tells how often each tank hit another. A lap that is skipped has no hit in it. */
  decideWithHits(): Decision & { readonly hits: number[] } {
    const hits = this.places().map(() => 0);
    while (!this.outcome) {
      for (const event of this.send({ type: 'play', turns: MAX_TURN_LIMIT, skipsLaps: true }, false))
        if (event.type === 'hit' && event.by !== event.tank) hits[event.by]++;
    }
    return { ...this.outcome, turns: this.turn, hits };
  }

  /** Plays whatever is left, and reports the end. */
  result(): MatchResult {
    return { ...this.playOut(), turns: this.turn, ...this.board() };
  }

  board(): Board {
    return boardOf(this.world);
  }

  /** By tank number, from 1, as things stand. */
  places(): number[] {
    return placesOf(this.world);
  }

  detail(tank: number): CpuDetail {
    const { world } = this;
    return cpuDetailOf(world, world.shared(tankHostOf), world.shared(fieldOf).tanks.entities[tank]);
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
