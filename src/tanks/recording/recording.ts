import { type CpuState, type Listing, trackedOf, type Uses } from '../../vm/index.ts';
import type { ConsoleLog } from './console-log.ts';
import type { Incident } from './incidents.ts';
import { afterTurn, isMidTurn, type MatchPoint, stepsOf, withSteps } from './match-point.ts';
import type { MatchState } from './match-run.ts';
import { Playhead } from './playhead.ts';
import type { Run, RunState } from './run.ts';
import { RunHistory } from './run-history.ts';
import { TurnTrace, type Write } from './turn-trace.ts';

/** A step in either direction looks at no more turns than this. */
const TURNS_KEPT = 4;

/** All that a screen shows of one place in a run. Its state and its incidents are those of the latest whole turn. */
export type Frame<S extends RunState = MatchState> = S & {
  readonly turn: number;
  readonly place: MatchPoint;
  readonly turnLimit: number;
  readonly incidents: readonly Incident[];
  readonly cpus: readonly CpuState[];
  readonly listings: readonly Listing[];
  readonly log: ConsoleLog;
};

interface TracedTurn<S extends RunState> {
  /** At the end of the turn. */
  readonly frame: Frame<S>;
  /** By tank. */
  readonly trace: readonly TurnTrace[];
}

/** A run that can be looked at anywhere, in any order. It is played only as far as has been asked for. */
export class Recording<S extends RunState = MatchState> {
  readonly listings: readonly Listing[];
  /** What each program can reach. */
  readonly uses: readonly Uses[];
  readonly history: RunHistory;
  private readonly traced = new Map<number, TracedTurn<S>>();

  constructor(readonly run: Run<S>) {
    this.listings = run.listings;
    this.history = new RunHistory(new Playhead(run));
    this.uses = this.history.head.trackers.map(({ uses }) => uses);
  }

  /** The frame at a place, or at the nearest one that the match has. */
  frameAt(wanted: MatchPoint): Frame<S> {
    const { frame } = this.trace(Math.max(0, wanted.turn));
    if (!isMidTurn(wanted) || frame.result) return frame;

    const { trace } = this.trace(frame.turn + 1);
    let { place } = frame;
    const cpus = frame.cpus.map((cpu, tank): CpuState => {
      const steps = Math.max(0, Math.min(stepsOf(wanted, tank), trace[tank].length - 1));
      place = withSteps(place, tank, steps);
      return trace[tank].stateAfter(steps, cpu);
    });
    return { ...frame, place, cpus };
  }

  /** Where a tank's next step leads. There is nowhere if it has halted or is destroyed, or the match is over. */
  afterInstruction(place: MatchPoint, tank: number): MatchPoint | undefined {
    const { board, result } = this.trace(place.turn).frame;
    if (result || board.tanks[tank].halted || board.tanks[tank].hp === 0) return undefined;
    const inTurn = this.trace(place.turn + 1).trace[tank].length;
    const next = stepsOf(place, tank) + 1;
    return next < inTurn ? withSteps(place, tank, next) : afterTurn(place.turn + 1);
  }

  /** The place just before a tank's latest step, however long ago that ran. */
  beforeInstruction(place: MatchPoint, tank: number): MatchPoint | undefined {
    if (stepsOf(place, tank) > 0) return withSteps(place, tank, stepsOf(place, tank) - 1);
    for (let turn = Math.min(place.turn, this.history.stoppedIn[tank] ?? place.turn); turn > 0; turn--) {
      const inTurn = this.trace(turn).trace[tank].length;
      if (inTurn > 0) return withSteps(afterTurn(turn - 1), tank, inTurn - 1);
    }
    return undefined;
  }

  /** The latest write to a word before a place, with the place just before it. It costs two seeks, however old it is. */
  lastWrite(place: MatchPoint, tank: number, address: number): (Write & { place: MatchPoint }) | undefined {
    const find = (turn: number, steps = Infinity): ReturnType<Recording['lastWrite']> => {
      const { writes } = this.trace(turn).trace[tank];
      const write = writes.findLast((found) => found.address === address && found.step < steps);
      return write && { ...write, place: withSteps(afterTurn(turn - 1), tank, write.step) };
    };
    const inThisTurn = stepsOf(place, tank) > 0 && find(place.turn + 1, stepsOf(place, tank));
    if (inThisTurn) return inThisTurn;
    this.history.seekTo(place.turn);
    const turn = this.history.head.trackers[tank].turnOfWrite(address);
    return turn > 0 ? find(turn) : undefined;
  }

  private trace(wanted: number): TracedTurn<S> {
    const { history, traced } = this;
    history.reach(wanted - 1);
    const turn = history.endsBy(wanted) ? history.length : wanted;
    const known = traced.get(turn) ?? this.playTraced(turn);
    // A Map keeps its order, so the first key is the one that has gone unused for longest.
    traced.delete(turn);
    traced.set(turn, known);
    if (traced.size > TURNS_KEPT) traced.delete([...traced.keys()][0]);
    return known;
  }

  private playTraced(turn: number): TracedTurn<S> {
    const { history, run } = this;
    const { head } = history;
    const trace = head.trackers.map((tracker, tank) => new TurnTrace(tracker, () => run.detail(tank)));
    if (turn === 0) history.seekTo(0);
    const incidents =
      turn === 0 ? [] : history.play(turn, (tank, address) => trace[tank].before(address)).incidents;
    for (const each of trace) each.end();

    const frame: Frame<S> = {
      ...run.state(),
      turn,
      place: afterTurn(turn),
      turnLimit: run.turnLimit,
      incidents,
      cpus: head.trackers.map(({ marks, runs }, tank) => {
        const detail = run.detail(tank);
        return { ...detail, ...trackedOf(marks), memory: detail.memory.slice(), runs: runs.slice() };
      }),
      listings: this.listings,
      log: head.log,
    };
    return { frame, trace };
  }
}
