import {
  attachProbe,
  copyRunCounts,
  counterFor,
  emptyRunCounts,
  MEMORY_WORDS,
  Processor,
  type RunCounts,
  SP,
  STORED_REGISTERS,
} from '../../vm/index.ts';
import { type ConsoleLog, EMPTY_LOG, logTurn } from './console-log.ts';
import type { PlayedTurn, Run } from './run.ts';

/** All that a playhead needs to carry on from the end of a turn. */
export interface Keyframe {
  readonly restoreRun: () => void;
  readonly runCounts: readonly RunCounts[];
  readonly log: ConsoleLog;
}

/** Called just before each instruction of a turn. */
export type Listener = (tank: number, address: number) => void;

/** A run, played under a probe, that can be put back to any keyframe of its own. */
export class Playhead {
  runCounts: readonly RunCounts[];
  log = EMPTY_LOG;
  private listener?: Listener;

  constructor(readonly run: Run) {
    const { world, listings, language } = run;
    this.runCounts = listings.map(emptyRunCounts);

    const { registers } = world.store(Processor);
    const counters = listings.map((listing) => counterFor(listing, language.set));
    attachProbe(world, (entity, address) => {
      const tank = run.numberOf(entity);
      this.listener?.(tank, address);
      counters[tank](this.runCounts[tank], address, MEMORY_WORDS - registers[entity * STORED_REGISTERS + SP]);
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
    const runCounts = this.runCounts.map(copyRunCounts);
    return { restoreRun: this.run.bookmark(), runCounts, log: this.log };
  }

  load({ restoreRun, runCounts, log }: Keyframe): void {
    restoreRun();
    this.runCounts = runCounts.map(copyRunCounts);
    this.log = log;
  }
}
