import type { Ruleset, World } from '../../engine/index.ts';
import {
  type CallFrame,
  type CpuDetail,
  cpuDetailOf,
  DEFAULT_STACK_SIZE,
  type Halt,
  InstructionSet,
  type Language,
  type Listing,
  mnemonicAt,
  NO_HOST,
  PC,
  Processor,
  type ProgramEnd,
  type ProgramText,
  programEndAt,
  STORED_REGISTERS,
  StandaloneMachine,
  type StandaloneSetup,
  type Syntax,
  textOf,
} from '../../vm/index.ts';
import { afterTurn, type MatchPoint, stepsOf, withSteps } from './match-point.ts';
import type { Frame, Recording } from './recording.ts';
import { listingsOf, type PlayedTurn, type Run, type RunState } from './run.ts';

/** A recording goes by turns, and a program with no arena has none. This many steps stand for one. */
export const STEPS_PER_SLICE = 250;

/** A bubble sort of most of the memory takes about half of this. */
export const RECORDED_STEP_LIMIT = 100_000_000;

export interface StandaloneSpec extends Omit<StandaloneSetup, 'bytecode'>, ProgramText {
  /** At least 1. `RECORDED_STEP_LIMIT` by default. */
  readonly stepLimit?: number;
  readonly startsIn?: CallFrame;
}

/** Why a run is over: it passed its last instruction, ran `HALT`, had no input for `IN`, met its limit, or had a fault. */
export type Ending = ProgramEnd | 'limit' | Exclude<Halt, 'END'>;

export interface StandaloneResult {
  /** In slices. */
  readonly turns: number;
  readonly steps: number;
  readonly ending: Ending;
  /** The index of the instruction at which it stopped. Past the last one, that is the program's length. */
  readonly address: number;
  /** That instruction's name. */
  readonly mnemonic?: string;
  readonly stackSize: number;
  readonly syntax?: Syntax;
}

export interface StandaloneState extends RunState {
  readonly result?: StandaloneResult;
}

/** A program with no arena, for a recording. */
export class StandaloneRun implements Run<StandaloneState> {
  readonly world: World;
  readonly language: Language;
  readonly sources: readonly ProgramText[];
  readonly listings: readonly Listing[];
  readonly stepLimit: number;
  readonly turnLimit: number;
  readonly keyframeSpacing = 128;
  turn = 0;
  private readonly machine: StandaloneMachine;

  /** Throws if the program has errors. */
  constructor(
    ruleset: Ruleset,
    readonly spec: StandaloneSpec,
  ) {
    this.language = { set: InstructionSet.of(ruleset), standalone: true };
    this.sources = [textOf(spec)];
    this.listings = listingsOf(this.sources, this.language);
    this.stepLimit = spec.stepLimit ?? RECORDED_STEP_LIMIT;
    this.turnLimit = Math.ceil(this.stepLimit / STEPS_PER_SLICE);
    this.machine = new StandaloneMachine(ruleset);
    this.world = this.machine.world;
  }

  get startsIn(): CallFrame | undefined {
    return this.spec.startsIn;
  }

  get givenAt(): number | undefined {
    return Object.keys(this.spec.memory ?? {})
      .map(Number)
      .at(0);
  }

  get isOver(): boolean {
    return this.machine.haltReason !== null || this.machine.steps >= this.stepLimit;
  }

  start(): void {
    this.machine.start({ ...this.spec, bytecode: this.listings[0].bytecode });
  }

  step(): PlayedTurn {
    const { machine } = this;
    machine.run(Math.min(STEPS_PER_SLICE, this.stepLimit - machine.steps));
    // Passing the end takes no step, so it must not be left for a slice of its own.
    const next = this.world.store(Processor).registers[machine.entity * STORED_REGISTERS + PC];
    if (!this.isOver && next === this.listings[0].lines.length) machine.run(1);
    const turn = ++this.turn;
    const what = machine.haltReason;
    if (!what) return { incidents: [], halts: [] };
    const address = this.detail().latest;
    return {
      incidents: what === 'END' ? [] : [{ turn, causeTurn: turn, tank: 0, what, address }],
      halts: [0],
    };
  }

  bookmark(): () => void {
    const { turn } = this;
    const restore = this.machine.bookmark();
    return () => {
      restore();
      this.turn = turn;
    };
  }

  numberOf(): number {
    return 0;
  }

  detail(): CpuDetail {
    return cpuDetailOf(this.world, NO_HOST, this.machine.entity);
  }

  state(): StandaloneState {
    const { haltReason, steps, registers } = this.machine;
    const error = haltReason === 'END' ? null : haltReason;
    const board = { tanks: [{ hp: 1, halted: haltReason !== null, haltReason, error }] };
    if (!this.isOver) return { board };
    const address = registers.PC;
    const { bytecode } = this.listings[0];
    const mnemonic = mnemonicAt(bytecode, address);
    const ending = error ?? (haltReason ? programEndAt(bytecode, address) : 'limit');
    const { stackSize = DEFAULT_STACK_SIZE } = bytecode;
    const [{ syntax }] = this.sources;
    return { board, result: { turns: this.turn, steps, ending, address, mnemonic, stackSize, syntax } };
  }
}

/** How many steps have completed in a frame. */
export function stepsAt({ place, result }: Frame<StandaloneState>): number {
  return result?.steps ?? place.turn * STEPS_PER_SLICE + stepsOf(place, 0);
}

/** The place at which this many steps have completed. */
export function afterSteps(steps: number): MatchPoint {
  return withSteps(afterTurn(Math.floor(steps / STEPS_PER_SLICE)), 0, steps % STEPS_PER_SLICE);
}

/** The last place at which this many steps have completed. With all of a run's, that is its end, after any HALT or fault. */
export function lastPlaceAfter(recording: Recording<StandaloneState>, steps: number): MatchPoint {
  const place = afterSteps(steps);
  const { turn, result } = recording.frameAt(afterTurn(place.turn + 1));
  return result && result.steps <= steps ? afterTurn(turn) : place;
}
