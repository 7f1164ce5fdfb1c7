import { INCIDENT_KINDS, type IncidentKind, kindOf } from './incidents.ts';
import type { Keyframe, Listener, Playhead } from './playhead.ts';
import type { PlayedTurn } from './run.ts';

/** With this many, every other keyframe is dropped. So memory has a limit, and a longer match has longer seeks. */
export const MAX_KEYFRAMES = 256;
const FIRST_SPACING = 16;

function bitOf(tank: number, kind: IncidentKind): number {
  return 1 << (tank * INCIDENT_KINDS.length + INCIDENT_KINDS.indexOf(kind));
}

/** Moves a playhead to any turn. Of the turns that it has passed, it keeps some keyframes, and 4 bits a tank for each. */
export class RunHistory {
  /** How many turns have been played so far. */
  length = 0;
  /** The turn in which a tank halted or was destroyed, by its number. */
  readonly stoppedIn: (number | undefined)[] = [];
  /** Whether the last turn has been played. */
  private isWhole = false;
  private keyframes: Keyframe[];
  private spacing: number;
  private readonly marks: Uint32Array;

  constructor(readonly head: Playhead) {
    this.spacing = head.run.keyframeSpacing ?? FIRST_SPACING;
    this.keyframes = [head.save()];
    this.marks = new Uint32Array(head.run.turnLimit + 1);
  }

  get keyframeCount(): number {
    return this.keyframes.length;
  }

  /** Whether the match is known to go no further than this turn. */
  endsBy(turn: number): boolean {
    return this.isWhole && turn >= this.length;
  }

  /** Plays on until `turn` has been recorded. Returns it, or the last turn if the match is shorter. */
  reach(turn: number): number {
    while (this.length < turn && !this.isWhole) this.play(this.length + 1);
    return Math.min(turn, this.length);
  }

  /** The latest turn, up to this one, that can be reached with nothing played. */
  keyTurn(turn: number): number {
    return turn - (turn % this.spacing);
  }

  has(turn: number, tank: number, kind: IncidentKind): boolean {
    return (this.marks[turn] & bitOf(tank, kind)) !== 0;
  }

  /** Leaves the head at the end of a recorded turn. */
  seekTo(turn: number): void {
    const { head } = this;
    const key = this.keyTurn(turn);
    if (head.run.turn > turn || head.run.turn < key) head.load(this.keyframes[key / this.spacing]);
    while (head.run.turn < turn) head.play();
  }

  /** Plays a recorded turn again, or the next one for the first time. */
  play(turn: number, listener?: Listener): PlayedTurn {
    this.seekTo(turn - 1);
    try {
      const played = this.head.play(listener);
      if (turn > this.length) this.append(turn, played);
      return played;
    } catch (error) {
      // The match undoes a turn in which a mod fails, but the head has counted its instructions.
      this.head.load(this.keyframes[this.keyframes.length - 1]);
      throw error;
    }
  }

  private append(turn: number, { incidents, halts }: PlayedTurn): void {
    const { head } = this;
    this.length = turn;
    this.isWhole = head.run.isOver;
    for (const incident of incidents) this.marks[turn] |= bitOf(incident.tank, kindOf(incident));
    for (const tank of halts) this.stoppedIn[tank] ??= turn;

    if (turn % this.spacing === 0) this.keyframes.push(head.save());
    if (this.keyframes.length <= MAX_KEYFRAMES) return;
    this.keyframes = this.keyframes.filter((_, i) => i % 2 === 0);
    this.spacing *= 2;
  }
}
