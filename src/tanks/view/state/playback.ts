import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { ModError } from '../../../engine/index.ts';
import {
  afterTurn,
  type Frame,
  type Incident,
  isEmpty,
  isMidTurn,
  type MatchPoint,
  type MatchState,
  NO_STOPS,
  type Recording,
  type RunState,
  type Search,
  START,
  type Stop,
  type StopConditions,
  searchAhead,
  searchBehind,
  stepsOf,
  stopsIn,
  type Write,
} from '../../recording/index.ts';
import { TURN_MS } from './match-options.ts';
import type { Wording } from './wording.ts';

/** The screen is updated no more often than this, however many turns pass. */
const SHORTEST_TICK_MS = 1000 / 60;
/** The most time that a tick spends on turns, so the page always answers. */
const TICK_BUDGET_MS = 8;
/** The same while skipping, when there is no motion to keep smooth, and drawing would take most of the time. */
const SKIP_BUDGET_MS = 40;

/** Why playback has stopped here, for the debugger's status line. */
export type Reason =
  | { readonly kind: 'stop'; readonly stop: Stop }
  | { readonly kind: 'no-stop' }
  | { readonly kind: 'writer'; readonly tank: number; readonly write: Write }
  | { readonly kind: 'cause'; readonly incident: Incident };

export interface Arrival {
  /** The time to show the latest turn in. Without it, the field is simply redrawn. */
  readonly duration?: number;
  /** The tank that is being followed an instruction at a time. */
  readonly stepped?: number;
  readonly reason?: Reason;
}

export interface Shown<S extends RunState = MatchState> extends Arrival {
  readonly recording: Recording<S>;
  readonly frame: Frame<S>;
  /** Each tank's registers a step earlier: an instruction if it is being stepped or has no turns, or else a turn. */
  readonly before: readonly (readonly number[])[];
  /** The latest frame that has been shown, so that stepping back does not empty the console. */
  readonly furthest: Frame<S>;
}

/** `seeking` and `rewinding` go to the next stop and the last one, at once. */
export type Pace = 'paused' | 'running' | 'skipping' | 'seeking' | 'rewinding';

/** Moves through a recording. No timer runs while it is paused. */
export class Playback<S extends RunState = MatchState> {
  readonly pace: Signal<Pace> = signal('paused');
  readonly shown: Signal<Shown<S>>;
  readonly recording: ReadonlySignal<Recording<S>> = computed(() => this.shown.value.recording);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    recording: Recording<S>,
    readonly wording: Wording<S>,
    private readonly speed: () => number,
    place: MatchPoint = START,
  ) {
    this.shown = signal(shownAt(recording, place, {}));
  }

  get place(): MatchPoint {
    return this.shown.peek().frame.place;
  }

  load(recording: Recording<S>): void {
    batch(() => {
      this.pause();
      this.shown.value = shownAt(recording, START, {});
    });
  }

  pause(): void {
    clearTimeout(this.timer);
    this.pace.value = 'paused';
  }

  seek(place: MatchPoint, arrival: Arrival = {}): void {
    batch(() => {
      this.pause();
      this.show(place, arrival);
    });
  }

  /** Moves forward to a point, by default the end of the next turn, and stops. */
  step(to: MatchPoint = afterTurn(this.place.turn + 1), stepped?: number): void {
    this.seek(to, { stepped, duration: to.turn > this.place.turn ? this.stepMs() : undefined });
  }

  play(pace: Exclude<Pace, 'paused'>, watch: () => StopConditions = () => NO_STOPS): void {
    clearTimeout(this.timer);
    this.pace.value = pace;
    const { recording, frame, reason } = this.shown.peek();
    if (pace === 'rewinding') {
      this.rewind(searchBehind(recording.history, frame.place, watch()));
      return;
    }
    // A search stops only after a step, so it would miss a breakpoint on the very first instruction.
    const fresh = frame.turn === 0 && !watch().goal && !isMidTurn(frame.place) && reason?.kind !== 'stop';
    const [stop] = fresh ? stopsIn(recording.history, 0, watch()) : [];
    if (stop) this.stopAt(stop);
    else this.tick(watch);
  }

  private stepMs(): number {
    return Math.min(TURN_MS, TURN_MS / this.speed());
  }

  private tick(watch: () => StopConditions): void {
    const turnMs = this.pace.value === 'running' ? TURN_MS / this.speed() : 0;
    const wait = Math.max(turnMs, SHORTEST_TICK_MS);
    this.timer = setTimeout(() => this.tick(watch), wait);
    try {
      this.advance(Math.round(wait / turnMs), turnMs, watch());
    } catch (error) {
      // A mod has failed, and the match can go no further.
      this.seek(afterTurn(this.recording.peek().history.length));
      throw error;
    }
  }

  private advance(turns: number, turnMs: number, watch: StopConditions): void {
    const { history } = this.recording.peek();
    const goal = this.place.turn + turns;
    // With nothing to stop for, turns that are recorded need not be played again.
    const known = isEmpty(watch) ? Math.min(goal, history.length) - 1 : 0;
    const from = known > this.place.turn ? afterTurn(known) : this.place;
    const budget = turnMs === 0 ? SKIP_BUDGET_MS : TICK_BUDGET_MS;
    const { done, value } = pursue(searchAhead(history, from, watch), goal, budget);
    const duration = turns === 1 ? turnMs : 0;

    if (done && value) {
      const isStep = watch.goal && value.place.turn === this.place.turn + 1;
      this.stopAt(value, isStep ? this.stepMs() : duration);
      return;
    }
    const turn = done ? history.length : value;
    const missed = history.endsBy(turn) && this.pace.value === 'seeking';
    batch(() => {
      if (history.endsBy(turn)) this.pause();
      this.show(afterTurn(turn), { duration, reason: missed ? { kind: 'no-stop' } : undefined });
    });
  }

  private rewind(search: Search): void {
    const { done, value } = pursue(search);
    if (!done) {
      this.timer = setTimeout(() => this.rewind(search), SHORTEST_TICK_MS);
      this.show(afterTurn(value), {});
    } else if (value) {
      this.stopAt(value);
    } else {
      this.seek(START, { reason: { kind: 'no-stop' } });
    }
  }

  private stopAt(stop: Stop, duration?: number): void {
    this.seek(stop.place, {
      duration: stop.place.turn > this.place.turn ? duration : undefined,
      stepped: stop.incident ? undefined : stop.tank,
      reason: stop.isGoal ? undefined : { kind: 'stop', stop },
    });
  }

  private show(place: MatchPoint, arrival: Arrival): void {
    const { recording, furthest } = this.shown.peek();
    // With no turns, every place is a step on from the last.
    const stepped = this.wording.stepsAt ? 0 : arrival.stepped;
    this.shown.value = shownAt(recording, place, { ...arrival, stepped }, furthest);
  }
}

/** Records the rest of a match, a little at a time. Returns the function that cancels it. */
export function recordAhead({ history }: Recording<RunState>, onProgress: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function work(): void {
    try {
      if (!pursue(searchAhead(history, afterTurn(history.length), NO_STOPS)).done) timer = setTimeout(work);
    } catch (error) {
      // A mod's failure is reported when playback reaches that turn.
      if (!(error instanceof ModError)) throw error;
    }
    onProgress();
  }
  work();
  return () => clearTimeout(timer);
}

/** Goes on with a search until it ends, gets to `goal`, or has had its share of a tick. */
function pursue(
  search: Search,
  goal?: number,
  budget: number = TICK_BUDGET_MS,
): IteratorResult<number, Stop | undefined> {
  const deadline = performance.now() + budget;
  let step = search.next();
  while (!step.done && step.value !== goal && performance.now() < deadline) step = search.next();
  return step;
}

function shownAt<S extends RunState>(
  recording: Recording<S>,
  wanted: MatchPoint,
  arrival: Arrival,
  furthest?: Frame<S>,
): Shown<S> {
  // The earlier turn is asked for first, so that the playhead goes back only once.
  const turnBefore = recording.frameAt(afterTurn(recording.history.reach(wanted.turn) - 1));
  const frame = recording.frameAt(wanted);
  const before = frame.cpus.map((_, tank) => {
    const stepped =
      recording.run.language.standalone || tank === arrival.stepped || stepsOf(frame.place, tank) > 0;
    const place = stepped ? recording.beforeInstruction(frame.place, tank) : undefined;
    return (place ? recording.frameAt(place) : turnBefore).cpus[tank].registers;
  });
  return {
    ...arrival,
    recording,
    frame,
    before,
    furthest: furthest && furthest.turn >= frame.turn ? furthest : frame,
  };
}
