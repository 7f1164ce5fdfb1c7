import { type Ruleset, restoreSnapshot, takeSnapshot, type World } from '../../engine/index.ts';
import { ERRORS } from '../../tanks/index.ts';
import {
  type Incident,
  listingsOf,
  type PlayedTurn,
  type Run,
  type RunState,
} from '../../tanks/recording/index.ts';
import { countTiles, type Point, placeOf } from '../../tombs/rules/index.ts';
import {
  type CpuDetail,
  cpuDetailOf,
  HALTS,
  InstructionSet,
  type Language,
  type Listing,
  Processor,
  type ProgramText,
} from '../../vm/index.ts';
import { type PracticeSetup, PracticeWorld } from '../practice-world.ts';
import type { ScoutEvent } from '../rules/events.ts';
import { reportOf, trailOf } from '../rules/runs.ts';
import { scoutHostOf } from '../rules/scout-host.ts';

export interface ScoutResult {
  readonly turns: number;
  readonly report: string;
  /** How many tiles it saw. */
  readonly seen: number;
}

export interface ScoutState extends RunState {
  /** Of the latest turn. */
  readonly events: readonly ScoutEvent[];
  readonly at: Point;
  readonly facing: number;
  /** Where it began, and then a tile for each step. */
  readonly trail: readonly Point[];
  /** A packed set of tiles. */
  readonly seen: string;
  readonly patrols: readonly (Point & { readonly id: number; readonly isStunned: boolean })[];
  readonly result?: ScoutResult;
}

/** A scout on the proving ground, for a recording. */
export class ScoutRun implements Run<ScoutState> {
  readonly world: World;
  readonly language: Language;
  readonly sources: readonly ProgramText[];
  readonly listings: readonly Listing[];
  readonly turnLimit: number;
  private readonly ground: PracticeWorld;
  private events: readonly ScoutEvent[] = [];

  /** Throws if the program has errors. */
  constructor(
    ruleset: Ruleset,
    program: ProgramText,
    private readonly terms: PracticeSetup,
  ) {
    this.language = { set: InstructionSet.of(ruleset) };
    this.sources = [program];
    this.listings = listingsOf(this.sources, this.language);
    this.turnLimit = terms.spring;
    this.ground = new PracticeWorld(ruleset);
    this.world = this.ground.world;
  }

  get turn(): number {
    return this.ground.scout.turn;
  }

  get isOver(): boolean {
    return this.ground.isOver;
  }

  start(): void {
    this.ground.start({ ...this.terms, bytecode: this.listings[0].bytecode });
  }

  step(): PlayedTurn {
    const events = this.ground.play(1);
    this.events = events;
    const { turn, entity } = this.ground.scout;
    const address = this.world.store(Processor).latest[entity];
    return {
      incidents: events
        .flatMap(incidentsIn)
        .map((what) => ({ turn, causeTurn: turn, tank: 0, what, address })),
      halts: events.some(({ type }) => type === 'scoutHalted') ? [0] : [],
    };
  }

  bookmark(): () => void {
    const { world, events } = this;
    const snapshot = takeSnapshot(world);
    return () => {
      restoreSnapshot(world, snapshot);
      this.events = events;
    };
  }

  numberOf(): number {
    return 0;
  }

  detail(): CpuDetail {
    return cpuDetailOf(this.world, this.world.shared(scoutHostOf), this.ground.scout.entity);
  }

  state(): ScoutState {
    const { events } = this;
    const { clockwork, scout, at, isOver } = this.ground;
    const { entity, facing, seen, turn } = scout;
    const { halt, error } = this.world.store(Processor);
    const up = clockwork.patrolsUp(scout).map(({ id }) => id);
    const patrols = clockwork.game.patrols
      .all()
      .map(({ id, tile }) => ({ ...placeOf(tile), id, isStunned: !up.includes(id) }));
    const trail = trailOf(scout);
    const haltReason = HALTS[halt[entity]];
    const vitals = {
      hp: clockwork.hpOf(scout),
      halted: haltReason !== null,
      haltReason,
      error: ERRORS[error[entity]],
    };
    const result = isOver ? { turns: turn, report: reportOf(scout), seen: countTiles(seen) } : undefined;
    return { events, at, facing, trail, seen, patrols, board: { tanks: [vitals] }, result };
  }
}

function incidentsIn(event: ScoutEvent): Incident['what'][] {
  switch (event.type) {
    case 'scoutFired':
      return event.stunned ? ['fired', 'hit'] : ['fired'];
    case 'scoutKicked':
      return ['struck'];
    case 'scoutErred':
      return [event.error];
    case 'scoutHalted':
      // A fault is reported as an error.
      return event.why === 'END' ? ['END'] : [];
    default:
      return [];
  }
}
