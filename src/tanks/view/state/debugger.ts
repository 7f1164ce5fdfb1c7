import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import {
  type Breakpoint,
  conditionsByAddress,
  lineAt,
  lineStartsOf,
  type MemoryState,
} from '../../../ui/debugger/index.ts';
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
import { hasMemoryView, memoryStateOf } from './memory-view.ts';
import type { Playback } from './playback.ts';
import {
  whyNoInstruction,
  whyNoInstructionBack,
  whyNotBack,
  whyNotForward,
  whyNotOut,
  willRestart,
} from './refusals.ts';

/** What a debugger needs of the screen that it is on. */
export interface DebuggerHost {
  /** For a screen on which the number of tanks can change. */
  readonly mostTanks?: number;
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

  /** By tank. */
  readonly memory: readonly MemoryState[];
  /** Whether any program has a call or a handler to step over. */
  readonly hasCalls = computed(() => this.playback.recording.value.uses.some(({ calls }) => calls));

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
      watchpoints: listings.map((_, tank) => this.memory[tank].watchpoints.value),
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
    () => whyNoInstruction(this),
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
    () => whyNoInstructionBack(this),
  );

  readonly over = this.until('forward', (start) => this.pastCalls(start));
  readonly overBack = this.until('back', (start) => this.pastCalls(start));
  readonly out = this.until('forward', SHALLOWER, () => whyNotOut(this));
  readonly outBack = this.until('back', SHALLOWER, () => whyNotOut(this));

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

  /** These are taken from the browser only while their buttons are shown. */
  readonly callShortcuts: readonly Shortcut[] = [
    { keys: 'F3', does: 'Step over a call', run: this.over.make },
    { keys: 'Shift+F3', does: 'Step back over a call', run: this.overBack.make },
    { keys: 'F6', does: 'Step out of this call', run: this.out.make },
    { keys: 'Shift+F6', does: 'Go back to before this call', run: this.outBack.make },
  ];

  constructor(
    readonly playback: Playback<RunState>,
    readonly settings: Signal<DebugSettings>,
    readonly host: DebuggerHost,
  ) {
    const unused = playback.wording.stepsAt ? [this.turn.make, this.turnBack.make] : [];
    this.shortcuts = this.allShortcuts.filter(({ run }) => !run || !unused.includes(run));
    this.memory = Array.from({ length: host.mostTanks ?? playback.wording.names.length }, (_, tank) =>
      memoryStateOf(playback.recording, tank),
    );
    playback.shown.subscribe(({ reason }) => {
      if (reason?.kind !== 'stop') return;
      const { stop } = reason;
      this.attendTo(stop.tank);
      for (const { tank, access } of [...(stop.others ?? []), stop])
        if (access) this.memory[tank].select(access.address);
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

  showsMemory(tank: number): boolean {
    return hasMemoryView(this.playback.recording.value, tank);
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
      ? this.forward(go, () => whyNoInstruction(this) ?? why?.())
      : this.backward(go, () => whyNoInstructionBack(this) ?? why?.());
  }

  /** Goes to the end of the turn in which the instruction behind an incident ran, or to the start of an interrupt's handler. */
  goToCause(incident: Incident): void {
    const { what, causeTurn, tank } = incident;
    const { playback } = this;
    const entered =
      what === 'interrupt' && playback.recording.peek().afterInstruction(afterTurn(causeTurn - 1), tank);
    playback.seek(entered || afterTurn(causeTurn), {
      reason: { kind: 'cause', incident },
      stepped: entered ? tank : undefined,
    });
    this.attendTo(tank);
  }

  /** Goes to just before the step that last wrote a word. If none has, it stays, and returns false. */
  goToWriter(tank: number, address: number): boolean {
    const { playback } = this;
    playback.pause();
    const write = playback.recording.peek().lastWrite(playback.place, tank, address);
    if (!write) return false;
    playback.seek(write.place, { stepped: tank, reason: { kind: 'writer', tank, write } });
    this.attendTo(tank);
    return true;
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
    const unset = isEmpty(this.watch.value) && !willRestart(this);
    return unset ? "Set a breakpoint first: click or tap a line's number." : undefined;
  }

  private forward(go: () => void, why?: () => string | undefined): Move {
    return moveOf(
      () => this.host.ready() && go(),
      () => whyNotForward(this) ?? why?.(),
    );
  }

  private backward(go: () => void, why?: () => string | undefined): Move {
    return moveOf(go, () => whyNotBack(this) ?? why?.());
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
