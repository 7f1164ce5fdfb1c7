import {
  type Entity,
  type Mark,
  marksOf,
  type Ruleset,
  restoreSnapshot,
  type World,
} from '../../engine/index.ts';
import { InstructionSet, type Language, type Listing } from '../../vm/index.ts';
import type { Side } from '../rules/arena.ts';
import type { Board, TankDetail } from '../rules/board.ts';
import type { Duel } from '../rules/duel.ts';
import type { TankEvent } from '../rules/events.ts';
import { fieldOf } from '../rules/field.ts';
import { Match, type MatchResult } from '../rules/match.ts';
import { incidentsOf, type Shots } from './incidents.ts';
import { type BySide, bySide } from './match-point.ts';
import { listingsOf, type PlayedTurn, type Run, type Scene } from './run.ts';

export interface MatchScene extends Scene {
  readonly duel: Omit<Duel, 'names'>;
  /** Of the latest turn. */
  readonly events: readonly TankEvent[];
  readonly walls: readonly string[];
  readonly board: Board;
  /** What mods show. */
  readonly marks: readonly Mark[];
  readonly result?: MatchResult;
}

/** A real match, for a recording. */
export class MatchRun implements Run<MatchScene> {
  readonly world: World;
  readonly language: Language;
  readonly sources: BySide<string>;
  readonly listings: BySide<Listing>;
  readonly sideOf: (tank: Entity) => Side;
  private readonly match: Match;
  private events: readonly TankEvent[] = [];
  private shots: Shots = new Map();

  /** Throws if a program has errors. */
  constructor(
    ruleset: Ruleset,
    private readonly duel: Omit<Duel, 'names'>,
  ) {
    this.language = { set: InstructionSet.of(ruleset), core: duel.core };
    this.sources = duel.sources;
    this.listings = listingsOf(duel.sources, this.language);
    this.match = new Match(ruleset);
    this.world = this.match.world;
    this.sideOf = this.world.shared(fieldOf).sideOf;
  }

  get turn(): number {
    return this.match.turn;
  }

  get turnLimit(): number {
    return this.match.turnLimit;
  }

  get isOver(): boolean {
    return this.match.outcome !== null;
  }

  start(): void {
    const { arena, seed, turnLimit } = this.duel;
    this.match.start({ arena, seed, turnLimit, ...bySide((side) => this.listings[side].bytecode) });
  }

  step(): PlayedTurn {
    const diff = this.match.step();
    this.events = diff.events;
    const halts: Side[] = [];
    for (const event of diff.events) if (event.type === 'halted') halts.push(event.side);
    return { incidents: incidentsOf(diff, this.shots), halts };
  }

  bookmark(): () => void {
    const [snapshot, shots, events] = [this.match.snapshot(), new Map(this.shots), this.events];
    return () => {
      restoreSnapshot(this.world, snapshot);
      this.shots = new Map(shots);
      this.events = events;
    };
  }

  detail(side: Side): TankDetail {
    return this.match.detail(side);
  }

  scene(): MatchScene {
    const { match, duel, events } = this;
    const result = this.isOver ? match.result() : undefined;
    return { duel, events, walls: match.walls, board: match.board(), marks: marksOf(this.world), result };
  }
}
