import {
  type DeepReadonly,
  type EntityList,
  type EventSink,
  entityListOf,
  type System,
  type World,
} from '../../engine/index.ts';
import { type Game, gameOf, type Patrol, type ReadonlyGame } from '../../tombs/rules/index.ts';
import { Processor } from '../../vm/index.ts';
import type { ScoutEvent } from './events.ts';
import { type Build, buildOf, type Part } from './parts.ts';
import {
  type Challenge,
  CurrentChallenge,
  Parts,
  type ReadonlyScout,
  SCOUT,
  type Scout,
  type Vault,
  Vaults,
} from './state.ts';

/** Reads and writes Clockwork's part of a world, as `Game` does the Tombs'. It keeps no state of its own. */
export class ClockworkState {
  readonly game: Game;
  private readonly scouts: EntityList<Scout>;
  private readonly events: EventSink<ScoutEvent>;

  constructor(readonly world: World) {
    this.game = world.shared(gameOf);
    this.scouts = entityListOf(world, SCOUT);
    this.events = world.events;
  }

  /** Missing until one is bought. */
  get scout(): Scout | undefined {
    return this.scouts.all().at(0);
  }

  get parts(): Part[] {
    return this.world.resource(Parts).value;
  }

  get build(): Build {
    return buildOf(this.parts);
  }

  get vaults(): Record<string, Vault[]> {
    return this.world.resource(Vaults).value;
  }

  get challenge(): Challenge | null {
    return this.world.resource(CurrentChallenge).value;
  }

  set challenge(challenge: Challenge | null) {
    this.world.resource(CurrentChallenge).value = challenge;
  }

  hpOf({ dents }: ReadonlyScout): number {
    return Math.max(0, this.build.maxHp - dents);
  }

  /** The address of the latest instruction that it has run. */
  addressOf({ entity }: ReadonlyScout): number {
    return this.world.store(Processor).latest[entity];
  }

  /** A stunned patrol lies flat: the scout neither sees it nor is hurt by it. */
  patrolsUp({ stunned }: ReadonlyScout): Patrol[] {
    return this.game.patrols.all().filter(({ id, rest }) => rest === 0 || !stunned.includes(id));
  }

  emit(event: ScoutEvent): void {
    this.events.emit(event);
  }

  /** Writes a line in the Tombs' log. */
  tell(text: string): void {
    this.game.emit({ type: 'told', text });
  }
}

const make = (world: World): ClockworkState => new ClockworkState(world);

/** Only a type, as `ReadonlyGame` is. */
export interface ReadonlyClockwork
  extends DeepReadonly<Omit<ClockworkState, 'game' | 'world' | 'emit' | 'tell'>> {
  readonly game: ReadonlyGame;
}

export function clockworkOf(game: { readonly world: World }): ClockworkState;
export function clockworkOf(game: ReadonlyGame): ReadonlyClockwork;
export function clockworkOf({ world }: Pick<ReadonlyGame, 'world'>): ReadonlyClockwork {
  return (world as World).shared(make);
}

/** A system of the scout's turn. */
export function inRun(
  name: string,
  phase: string,
  run: (clockwork: ClockworkState, scout: Scout) => void,
): System {
  return {
    name,
    phase,
    setup(world): () => void {
      const clockwork = clockworkOf({ world });
      return () => run(clockwork, clockwork.scout as Scout);
    },
  };
}
