import {
  type CpuDetail,
  type CpuState,
  type CpuTracker,
  type TrackerMarks,
  trackedOf,
} from '../../vm/index.ts';
import { INTERRUPT } from './playhead.ts';

export interface Write {
  /** How many steps of its turn came before it. */
  readonly step: number;
  readonly address: number;
  readonly value: number;
}

/** A CPU just before a step. Its memory is not kept. */
interface TracedStep {
  readonly address: number;
  readonly detail: CpuDetail;
  readonly marks: TrackerMarks;
}

/** One CPU's steps in one turn. Memory at any of them is that of the turn's start, with the writes so far. */
export class TurnTrace {
  readonly writes: Write[] = [];
  private readonly steps: TracedStep[] = [];

  constructor(
    private readonly tracker: CpuTracker,
    private readonly detail: () => CpuDetail,
  ) {}

  get length(): number {
    return this.steps.length;
  }

  before(address: number): void {
    const detail = this.detail();
    this.noteWrites(detail);
    this.steps.push({ address, detail, marks: { ...this.tracker.marks } });
  }

  end(): void {
    this.noteWrites(this.detail());
  }

  /** The CPU after fewer steps than the turn has, given its state at the turn's start. */
  stateAfter(count: number, start: CpuState): CpuState {
    if (count === 0) return start;
    const [runs, memory] = [start.runs.slice(), start.memory.slice()];
    for (const { address } of this.steps.slice(0, count)) if (address !== INTERRUPT) runs[address]++;
    for (const { step, address, value } of this.writes) if (step < count) memory[address] = value;
    const { detail, marks } = this.steps[count];
    return { ...detail, ...trackedOf(marks), runs, memory, interrupt: undefined };
  }

  private noteWrites({ memory }: CpuDetail): void {
    const step = this.steps.length - 1;
    if (step < 0 || this.tracker.access !== 'write') return;
    for (const address of this.tracker.accessed())
      this.writes.push({ step, address, value: memory[address] });
  }
}
