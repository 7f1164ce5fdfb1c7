import { attachProbe, copyTally, counterFor, emptyTally, Processor, type Tally } from '../../vm/index.ts';
import type { Side } from '../rules/arena.ts';
import { type ConsoleLog, EMPTY_LOG, logTurn } from './console-log.ts';
import { type BySide, bySide } from './match-point.ts';
import type { PlayedTurn, Run } from './run.ts';

/** All that a playhead needs to carry on from the end of a turn. */
export interface Keyframe {
  readonly restoreRun: () => void;
  readonly tallies: BySide<Tally>;
  readonly log: ConsoleLog;
}

/** Called just before each instruction of a turn. */
export type Listener = (side: Side, address: number) => void;

/** A run, played under a probe, that can be put back to any keyframe of its own. */
export class Playhead {
  tallies: BySide<Tally>;
  log = EMPTY_LOG;
  private listener?: Listener;

  constructor(readonly run: Run) {
    const { world, listings, language } = run;
    this.tallies = bySide((side) => emptyTally(listings[side]));

    const { depth } = world.store(Processor);
    const counters = bySide((side) => counterFor(listings[side], language.set));
    attachProbe(world, (machine, address) => {
      const side = run.sideOf(machine);
      this.listener?.(side, address);
      counters[side](this.tallies[side], address, depth[machine]);
    });
    run.start();
  }

  play(listener?: Listener): PlayedTurn {
    this.listener = listener;
    const played = this.run.step();
    this.log = logTurn(this.log, played.incidents);
    return played;
  }

  save(): Keyframe {
    const tallies = bySide((side) => copyTally(this.tallies[side]));
    return { restoreRun: this.run.bookmark(), tallies, log: this.log };
  }

  load({ restoreRun, tallies, log }: Keyframe): void {
    restoreRun();
    this.tallies = bySide((side) => copyTally(tallies[side]));
    this.log = log;
  }
}
