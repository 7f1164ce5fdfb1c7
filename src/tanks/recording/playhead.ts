import { attachProbe, CpuTracker, type SavedTracker } from '../../vm/index.ts';
import { type ConsoleLog, EMPTY_LOG, logTurn } from './console-log.ts';
import type { Incident } from './incidents.ts';
import type { PlayedTurn, Run } from './run.ts';

/** All that a playhead needs to carry on from the end of a turn. */
export interface Keyframe {
  readonly restoreRun: () => void;
  readonly trackers: readonly SavedTracker[];
  readonly log: ConsoleLog;
}

/** In place of an instruction's index: the step enters an interrupt's handler. */
export const INTERRUPT = -1;

/** Called just before each step of a turn. */
export type Listener = (tank: number, address: number) => void;

/** A run, played under a probe, that can be put back to any keyframe of its own. */
export class Playhead {
  readonly trackers: readonly CpuTracker[];
  log = EMPTY_LOG;
  private listener: Listener | undefined = undefined;
  private interrupts: Incident[] = [];

  constructor(readonly run: Run) {
    const { world, listings } = run;
    const trackers = listings.map(
      ({ bytecode }, tank) => new CpuTracker(world, bytecode, () => run.detail(tank)),
    );
    this.trackers = trackers;
    if (run.startsIn) trackers[0].startIn(run.startsIn);

    let [tracker] = trackers;
    attachProbe(
      world,
      (entity, address) => {
        const tank = run.numberOf(entity);
        this.listener?.(tank, address);
        tracker = trackers[tank];
        tracker.beforeInstruction(entity, address);
      },
      {
        interrupting: (entity, event, handler) => {
          const tank = run.numberOf(entity);
          this.listener?.(tank, INTERRUPT);
          tracker = trackers[tank];
          tracker.beforeInterrupt(entity, event);
          const { turn } = tracker;
          this.interrupts.push({ turn, causeTurn: turn, tank, what: 'interrupt', event, address: handler });
        },
        completed: (entity) => tracker.completed(entity),
      },
    );
    run.start();
  }

  play(listener?: Listener): PlayedTurn {
    this.listener = listener;
    this.interrupts = [];
    for (const tracker of this.trackers) tracker.turn = this.run.turn + 1;
    const played = this.run.step();
    const incidents = this.interrupts.concat(played.incidents);
    this.log = logTurn(this.log, incidents);
    return { incidents, halts: played.halts };
  }

  save(): Keyframe {
    const trackers = this.trackers.map((tracker) => tracker.save());
    return { restoreRun: this.run.bookmark(), trackers, log: this.log };
  }

  load({ restoreRun, trackers, log }: Keyframe): void {
    restoreRun();
    for (const [tank, saved] of trackers.entries()) this.trackers[tank].load(saved);
    this.log = log;
  }
}
