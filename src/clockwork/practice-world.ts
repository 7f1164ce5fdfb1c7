import { dispatchOrFail, type Ruleset, World } from '../engine/index.ts';
import { type DungeonMap, type Point, placeOf } from '../tombs/rules/index.ts';
import type { Bytecode } from '../vm/index.ts';
import { type ClockworkCommand, clockworkRuleset } from './plugin.ts';
import { type ClockworkState, clockworkOf } from './rules/clockwork-state.ts';
import { type ScoutEvent, scoutEventsIn } from './rules/events.ts';
import type { Part } from './rules/parts.ts';
import type { RunOptions } from './rules/runs.ts';
import type { Scout, ScoutProgram } from './rules/state.ts';

export interface PracticeSetup extends RunOptions {
  /** The scout starts on its entrance, and a patrol on each `patrol` feature of that level. */
  readonly map: DungeonMap;
  /** For `RAND`, and for the patrols' wandering. */
  readonly seed: string;
  /** What the scout is fitted with. `spring` still says how long it runs. */
  readonly parts?: readonly Part[];
}

export type PracticeResult = PracticeSetup & (ScoutProgram | { readonly bytecode: Bytecode });

let plainRules: Ruleset | undefined;

/** The rules for practice and lessons, which no mod changes. */
export function practiceRules(): Ruleset {
  plainRules ??= clockworkRuleset();
  return plainRules;
}

/** A scout's run outside any saved game: for practice, lessons and the command line. The rules are the game's own. */
export class PracticeWorld {
  readonly world: World;
  readonly clockwork: ClockworkState;

  /** `ruleset` has Clockwork in it. Attach any probe before `start`. */
  constructor(ruleset: Ruleset) {
    this.world = new World(ruleset);
    this.clockwork = clockworkOf(this);
  }

  get scout(): Scout {
    return this.clockwork.scout as Scout;
  }

  get at(): Point {
    const { x, y } = placeOf(this.scout.tile);
    return { x, y };
  }

  get isOver(): boolean {
    return this.scout.status !== 'running';
  }

  /** Throws if the program has errors. */
  start({ map, seed, spring, facing, awaited, parts = [], ...program }: PracticeResult): this {
    this.world.clear();
    this.send({ type: 'beginPractice', map, seed, spring, facing, awaited, parts: [...parts], program });
    return this;
  }

  /** Plays this many turns, or fewer if the run ends first. */
  play(turns: number): ScoutEvent[] {
    return this.send({ type: 'runScout', turns });
  }

  private send(command: ClockworkCommand): ScoutEvent[] {
    const reply = dispatchOrFail(this.world, command);
    if (!reply.ok) throw new Error(reply.reason);
    return scoutEventsIn(reply.events);
  }
}
