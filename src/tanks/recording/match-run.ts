import {
  type Entity,
  type Mark,
  marksOf,
  type Ruleset,
  restoreSnapshot,
  type World,
} from '../../engine/index.ts';
import {
  type CpuDetail,
  InstructionSet,
  type Language,
  type Listing,
  type ProgramText,
} from '../../vm/index.ts';
import type { Pose } from '../rules/arena.ts';
import type { Board } from '../rules/board.ts';
import type { MatchSpec } from '../rules/duel.ts';
import type { TankEvent } from '../rules/events.ts';
import { fieldOf } from '../rules/field.ts';
import { Match, type MatchResult } from '../rules/match.ts';
import { Tank } from '../rules/state.ts';
import { incidentsOf, type Shots } from './incidents.ts';
import { listingsOf, type PlayedTurn, type Run, type RunState } from './run.ts';

export interface Score {
  /** As things stand, from 1. */
  readonly place: number;
  /** How many times its bullets have hit an enemy. */
  readonly hits: number;
  /** The turn in which it was destroyed, if it has been. */
  readonly fellIn?: number;
}

export interface MatchState extends RunState {
  readonly spec: MatchSpec;
  /** Where each tank was before the latest turn. */
  readonly origins: readonly Pose[];
  /** Of the latest turn. */
  readonly events: readonly TankEvent[];
  readonly walls: readonly string[];
  readonly board: Board;
  /** By tank number. */
  readonly scores: readonly Score[];
  /** What mods show. */
  readonly marks: readonly Mark[];
  readonly result?: MatchResult;
}

/** A real match, for a recording. */
export class MatchRun implements Run<MatchState> {
  readonly world: World;
  readonly language: Language;
  readonly sources: readonly ProgramText[];
  readonly listings: readonly Listing[];
  readonly numberOf: (entity: Entity) => number;
  private readonly match: Match;
  private events: readonly TankEvent[] = [];
  private origins: readonly Pose[] = [];
  private shots: Shots = new Map();
  private hits: readonly number[];

  /** Throws if a program has errors. */
  constructor(
    ruleset: Ruleset,
    private readonly spec: MatchSpec,
  ) {
    this.language = { set: InstructionSet.of(ruleset), core: spec.core };
    this.sources = spec.sources;
    this.hits = spec.sources.map(() => 0);
    this.listings = listingsOf(spec.sources, this.language);
    this.match = new Match(ruleset);
    this.world = this.match.world;
    const { number } = this.world.store(Tank);
    this.numberOf = (entity) => number[entity];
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
    this.match.start({ ...this.spec, programs: this.listings.map(({ bytecode }) => bytecode) });
  }

  step(): PlayedTurn {
    const { tanks, activeTanks, poseOf } = this.world.shared(fieldOf);
    const wereActive = activeTanks.entities;
    this.origins = tanks.entities.map(poseOf);
    const diff = this.match.step();
    this.events = diff.events;
    const halts = wereActive.filter((tank) => !activeTanks.entities.includes(tank)).map(this.numberOf);
    for (const event of diff.events) if (event.type === 'halted') halts.push(event.tank);
    this.countHits();
    return { incidents: incidentsOf(diff, this.shots), halts };
  }

  bookmark(): () => void {
    const { events, origins, hits } = this;
    const [snapshot, shots] = [this.match.snapshot(), new Map(this.shots)];
    return () => {
      restoreSnapshot(this.world, snapshot);
      this.shots = new Map(shots);
      this.events = events;
      this.origins = origins;
      this.hits = hits;
    };
  }

  detail(tank: number): CpuDetail {
    return this.match.detail(tank);
  }

  state(): MatchState {
    const { match, spec, events, origins } = this;
    const result = this.isOver ? match.result() : undefined;
    return {
      spec,
      events,
      origins,
      walls: match.walls,
      board: match.board(),
      scores: this.scores(),
      marks: marksOf(this.world),
      result,
    };
  }

  private countHits(): void {
    const { entities } = this.world.shared(fieldOf).tanks;
    const { team } = this.world.store(Tank);
    for (const event of this.events) {
      if (event.type === 'hit' && team[entities[event.by]] !== team[entities[event.tank]])
        this.hits = this.hits.map((hits, tank) => (tank === event.by ? hits + 1 : hits));
    }
  }

  private scores(): Score[] {
    const { hp, fellIn } = this.world.store(Tank);
    const places = this.match.places();
    return this.world.shared(fieldOf).tanks.entities.map((tank, number) => ({
      place: places[number],
      hits: this.hits[number],
      // Those that fall in the last turn never become wrecks.
      fellIn: hp[tank] > 0 ? undefined : fellIn[tank] || this.turn,
    }));
  }
}
