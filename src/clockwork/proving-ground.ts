import { dispatchOrFail, type Ruleset, World } from '../engine/index.ts';
import { type DungeonMap, type Point, placeOf } from '../tombs/rules/index.ts';
import type { ClockworkCommand } from './plugin.ts';
import type { ScoutEvent } from './rules/events.ts';
import type { Winding } from './rules/runs.ts';
import type { Program, Scout } from './rules/state.ts';
import { type Works, worksOf } from './rules/works.ts';

export interface Proof extends Program, Winding {
  /** The scout starts on its entrance, and a patrol on each `patrol` feature of that level. */
  readonly map: DungeonMap;
  /** For `RAND`, and for the patrols' wandering. */
  readonly seed: string;
}

/** A scout's run outside any saved game: for practice, lessons and the command line. The rules are the game's own. */
export class ProvingGround {
  readonly world: World;
  readonly works: Works;

  /** `ruleset` has Clockwork in it. Attach any probe before `start`. */
  constructor(ruleset: Ruleset) {
    this.world = new World(ruleset);
    this.works = worksOf(this);
  }

  get scout(): Scout {
    return this.works.scout as Scout;
  }

  get at(): Point {
    const { x, y } = placeOf(this.scout.tile);
    return { x, y };
  }

  get isOver(): boolean {
    return this.scout.status !== 'running';
  }

  /** Throws if the program has errors. */
  start(proof: Proof): this {
    this.world.clear();
    this.send({ type: 'prove', ...proof });
    return this;
  }

  /** Plays this many turns, or fewer if the run ends first. */
  play(turns: number): ScoutEvent[] {
    return this.send({ type: 'runScout', turns });
  }

  private send(command: ClockworkCommand): ScoutEvent[] {
    const reply = dispatchOrFail(this.world, command);
    if (!reply.ok) throw new Error(reply.reason);
    return reply.events.filter((event): event is ScoutEvent => event.type.startsWith('scout'));
  }
}
