import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Breakpoint, conditionsByAddress, lineAt, lineStartsOf } from '../../../ui/debugger/index.ts';
import type { Shortcut } from '../../../ui/index.ts';
import type { CpuState } from '../../../vm/index.ts';
import {
  afterTurn,
  type CpuPosition,
  type Incident,
  isEmpty,
  isMidTurn,
  type RunState,
  type StopConditions,
  stopsOfTank,
} from '../../recording/index.ts';
import type { DebugSettings } from './match-options.ts';
import type { Playback } from './playback.ts';

/** What a debugger needs of the screen that it is on. */
export interface DebuggerHost {
  breakpoints(tank: number): readonly Breakpoint[];
  /** Whether the text on show is not what the recording runs. */
  isStale(tank: number): boolean;
  /** Called before going forward. It may start another match, or refuse. */
  ready(): boolean;
  /** Brings a tank's program into view. */
  reveal(tank: number): void;
}

/** One of the debugger's moves. */
export interface Move {
  /** Why it cannot be made just now, if it cannot. */
  readonly refusal: ReadonlySignal<string | undefined>;
  readonly make: () => void;
}

/** Given the CPU where a move starts, it gives the test for where the move ends. */
export type Goal = (start: CpuState) => (cpu: CpuPosition) => boolean;

const SHALLOWER: Goal =
  ({ frames }) =>
  ({ depth }) =>
    depth < frames.length;

/** The ways to move through a run, for the tanks screen and a replay alike. */
export class Debugger {
  /** The number of the tank whose instructions are stepped. */
  readonly tank: Signal<number> = signal(0);
  readonly isOpen = computed(() => this.settings.value.open);

  /** Whether a program in C is stepped by its lines, and not by its instructions. */
  readonly byLine = signal(true);
  readonly isInC = computed(
    () => this.playback.recording.value.listings[this.tank.value].compiled !== undefined,
  );

  /** Where the chosen tank's steps end, if they go by line. */
  private readonly lineStarts = computed(() => {
    const { listings, run } = this.playback.recording.value;
    return this.isInC.value && this.byLine.value
      ? lineStartsOf(listings[this.tank.value], run.language.set)
      : undefined;
  });

  private readonly watch = computed((): StopConditions => {
    const { listings, run } = this.playback.recording.value;
    const { open, stopOn } = this.settings.value;
    return {
      breakpoints: listings.map((listing, tank) =>
        conditionsByAddress(
          this.host.isStale(tank) ? [] : this.host.breakpoints(tank),
          listing,
          run.language.set,
        ),
      ),
      incidents: open ? stopOn : [],
    };
  });

  readonly turn = this.forward(() => this.playback.step());
  readonly skip = this.forward(() => this.playback.play('skipping'));
  readonly nextStop = this.forward(
    () => this.playback.play('seeking', () => this.watch.peek()),
    () => this.whyNoStops(),
  );
  readonly instruction = this.forward(
    () => this.stepInstruction('afterInstruction'),
    () => this.whyNoInstruction(),
  );

  readonly turnBack = this.backward(() => {
    const { place } = this.playback;
    this.playback.seek(afterTurn(isMidTurn(place) ? place.turn : place.turn - 1));
  });
  readonly lastStop = this.backward(
    () => this.playback.play('rewinding', () => this.watch.peek()),
    () => this.whyNoStops(),
  );
  readonly instructionBack = this.backward(
    () => this.stepInstruction('beforeInstruction'),
    () => this.whyNoInstructionBack(),
  );

  readonly over = this.until('forward', (start) => this.pastCalls(start));
  readonly overBack = this.until('back', (start) => this.pastCalls(start));
  readonly out = this.until('forward', SHALLOWER, () => this.whyNotOut());
  readonly outBack = this.until('back', SHALLOWER, () => this.whyNotOut());

  private readonly allShortcuts: readonly Shortcut[] = [
    { keys: 'F2', does: 'Run one instruction, or one line of C', run: this.instruction.make },
    { keys: 'Shift+F2', does: 'Go back one instruction, or one line of C', run: this.instructionBack.make },
    { keys: 'F4', does: 'Go on one turn', run: this.turn.make },
    { keys: 'Shift+F4', does: 'Go back one turn', run: this.turnBack.make },
    { keys: 'F7', does: 'Go on to the next breakpoint', run: this.nextStop.make },
    { keys: 'Shift+F7', does: 'Go back to the last breakpoint', run: this.lastStop.make },
    { keys: 'F9', does: "Set or remove a breakpoint on the cursor's line" },
  ];

  readonly shortcuts: readonly Shortcut[];

  constructor(
    readonly playback: Playback<RunState>,
    readonly settings: Signal<DebugSettings>,
    readonly host: DebuggerHost,
  ) {
    const unused = playback.wording.stepsAt ? [this.turn.make, this.turnBack.make] : [];
    this.shortcuts = this.allShortcuts.filter(({ run }) => !run || !unused.includes(run));
    playback.shown.subscribe(({ reason }) => {
      if (reason?.kind === 'stop') this.attendTo(reason.stop.tank);
    });
  }

  change(change: Partial<DebugSettings>): void {
    this.settings.value = { ...this.settings.peek(), ...change };
  }

  /** The line of an instruction in the text on show. After an edit there is none: its number would lead to other code. */
  lineOf(tank: number, address: number): number | undefined {
    const { recording, shown } = this.playback;
    if (this.host.isStale(tank)) return undefined;
    return lineAt(recording.value.listings[tank], address, () => shown.value.frame.cpus[tank]);
  }

  unfold(): void {
    if (!this.isOpen.peek()) this.change({ open: true });
  }

  /** Runs as far as the next stop, or pauses. */
  toggle(): void {
    const { playback } = this;
    if (playback.pace.peek() !== 'paused') playback.pause();
    else if (this.host.ready()) playback.play('running', () => this.watch.peek());
  }

  /**
   * A move that steps the chosen tank until it reaches a goal, halts, or meets one of its own breakpoints or watchpoints.
   * A long one is spread over frames, and can be paused. `why` may refuse it.
   */
  until(way: 'forward' | 'back', goal: Goal, why?: () => string | undefined): Move {
    const go = (): void => this.goUntil(way, goal);
    return way === 'forward'
      ? this.forward(go, () => this.whyNoInstruction() ?? why?.())
      : this.backward(go, () => this.whyNoInstructionBack() ?? why?.());
  }

  /** Goes to the end of the turn in which the instruction behind an incident ran. */
  goToCause(incident: Incident): void {
    this.playback.seek(afterTurn(incident.causeTurn), { reason: { kind: 'cause', incident } });
    this.attendTo(incident.tank);
  }

  attendTo(tank: number): void {
    this.tank.value = tank;
    this.unfold();
    this.host.reveal(tank);
  }

  private goUntil(way: 'forward' | 'back', goal: Goal): void {
    const tank = this.tank.peek();
    const isReached = goal(this.playback.shown.peek().frame.cpus[tank]);
    const stops = { ...stopsOfTank(this.watch.peek(), tank), goal: { tank, isReached } };
    this.attendTo(tank);
    this.playback.play(way === 'forward' ? 'seeking' : 'rewinding', () => stops);
  }

  /** The end of a step over. By line, leaving the call ends it too, though that is partway through the caller's line. */
  private pastCalls({ frames }: CpuState): ReturnType<Goal> {
    const starts = this.lineStarts.peek();
    return ({ pc, depth }) =>
      depth < frames.length || (depth === frames.length && (!starts || starts.has(pc)));
  }

  private stepInstruction(way: 'afterInstruction' | 'beforeInstruction'): void {
    const starts = this.lineStarts.peek();
    if (starts) {
      this.goUntil(
        way === 'afterInstruction' ? 'forward' : 'back',
        () =>
          ({ pc }) =>
            starts.has(pc),
      );
      return;
    }
    const tank = this.tank.peek();
    const to = this.playback.recording.peek()[way](this.playback.place, tank);
    if (to) this.playback.step(to, tank);
    this.attendTo(tank);
  }

  private whyNoStops(): string | undefined {
    const unset = isEmpty(this.watch.value) && !this.willRestart();
    return unset ? "Set a breakpoint first: click or tap a line's number." : undefined;
  }

  private whyNoInstruction(): string | undefined {
    const tank = this.tank.value;
    const { halted, hp } = this.playback.shown.value.frame.board.tanks[tank];
    if ((!halted && hp > 0) || this.willRestart()) return undefined;
    return `${this.playback.wording.names[tank]} ${halted ? 'has halted' : 'is destroyed'}, and runs no more instructions.`;
  }

  private whyNoInstructionBack(): string | undefined {
    const tank = this.tank.value;
    const hasRun = this.playback.shown.value.frame.cpus[tank].latest >= 0;
    return hasRun ? undefined : `${this.playback.wording.names[tank]} has run no instruction yet.`;
  }

  private whyNotOut(): string | undefined {
    const tank = this.tank.value;
    const isInCall = this.playback.shown.value.frame.cpus[tank].frames.length > 0 && !this.willRestart();
    return isInCall ? undefined : `${this.playback.wording.names[tank]} is not inside a call.`;
  }

  private willRestart(): boolean {
    return this.playback.wording.names.some((_, tank) => this.host.isStale(tank));
  }

  private forward(go: () => void, why?: () => string | undefined): Move {
    return moveOf(
      () => this.host.ready() && go(),
      () => {
        const over = this.playback.shown.value.frame.result && !this.willRestart();
        return over
          ? `The ${this.playback.wording.noun} is over. Press Reset to go back to its start.`
          : why?.();
      },
    );
  }

  private backward(go: () => void, why?: () => string | undefined): Move {
    return moveOf(go, () => {
      const { place } = this.playback.shown.value.frame;
      return place.turn === 0 && !isMidTurn(place)
        ? `This is the start of the ${this.playback.wording.noun}.`
        : why?.();
    });
  }
}

function moveOf(go: () => void, why: () => string | undefined): Move {
  const refusal = computed(why);
  return {
    refusal,
    make(): void {
      if (refusal.peek() === undefined) go();
    },
  };
}
