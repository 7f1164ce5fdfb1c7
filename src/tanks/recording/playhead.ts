import { type Ruleset, restoreSnapshot, type Snapshot } from '../../engine/index.ts';
import {
  attachProbe,
  copyTally,
  counterFor,
  emptyTally,
  InstructionSet,
  type Listing,
  Processor,
  type Tally,
} from '../../vm/index.ts';
import type { Side } from '../rules/arena.ts';
import type { MatchSetup } from '../rules/commands.ts';
import type { TurnDiff } from '../rules/events.ts';
import { fieldOf } from '../rules/field.ts';
import { Match } from '../rules/match.ts';
import { type ConsoleLog, EMPTY_LOG, logTurn } from './console-log.ts';
import { type Incident, incidentsOf, type Shots } from './incidents.ts';
import { type BySide, bySide } from './place.ts';

/** All that a playhead needs to carry on from the end of a turn. */
export interface Keyframe {
  readonly world: Snapshot;
  readonly tallies: BySide<Tally>;
  readonly shots: Shots;
  readonly log: ConsoleLog;
}

export interface PlayedTurn extends TurnDiff {
  readonly incidents: readonly Incident[];
}

/** Called just before each instruction of a turn. */
export type Listener = (side: Side, address: number) => void;

/** A real match, played under a probe, that can be put back to any keyframe of its own. */
export class Playhead {
  readonly match: Match;
  tallies: BySide<Tally>;
  log = EMPTY_LOG;
  private shots: Shots = new Map();
  private listener?: Listener;

  constructor(ruleset: Ruleset, listings: BySide<Listing>, setup: Omit<MatchSetup, Side>) {
    this.match = new Match(ruleset);
    this.tallies = bySide((side) => emptyTally(listings[side]));

    const { world } = this.match;
    const { sideOf } = world.shared(fieldOf);
    const { depth } = world.store(Processor);
    const counters = bySide((side) => counterFor(listings[side], InstructionSet.of(ruleset)));
    attachProbe(world, (tank, address) => {
      const side = sideOf(tank);
      this.listener?.(side, address);
      counters[side](this.tallies[side], address, depth[tank]);
    });
    this.match.start({ ...setup, ...bySide((side) => listings[side].bytecode) });
  }

  play(listener?: Listener): PlayedTurn {
    this.listener = listener;
    const diff = this.match.step();
    const incidents = incidentsOf(diff, this.shots);
    this.log = logTurn(this.log, incidents);
    return { turn: diff.turn, events: diff.events, incidents };
  }

  save(): Keyframe {
    const tallies = bySide((side) => copyTally(this.tallies[side]));
    return { world: this.match.snapshot(), tallies, shots: new Map(this.shots), log: this.log };
  }

  load({ world, tallies, shots, log }: Keyframe): void {
    restoreSnapshot(this.match.world, world);
    this.tallies = bySide((side) => copyTally(tallies[side]));
    this.shots = new Map(shots);
    this.log = log;
  }
}
