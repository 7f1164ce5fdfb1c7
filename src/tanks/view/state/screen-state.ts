import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Ruleset } from '../../../engine/index.ts';
import { DEBUGGER, ONLY, type Storage } from '../../../storage/index.ts';
import { InstructionSet, isSameText, type Language, type ProgramText } from '../../../vm/index.ts';
import { ARENAS, BOTS, type Bot, COLOURS, type Colour, type MatchSpec } from '../../index.ts';
import { isMidTurn, MatchRun, Recording } from '../../recording/index.ts';
import { type ArenaLibrary, sameArena, sameLayout } from '../arena-editor/arena-library.ts';
import { originalOf } from './arena-choice.ts';
import { BLANK_DRAFT, Draft, draftDataOf } from './draft.ts';
import type { Kept } from './kept.ts';
import { type Lineup, lineupOf } from './lineup.ts';
import type { MatchKind } from './match-kind.ts';
import type { DebugSettings, Options } from './match-options.ts';
import { Playback } from './playback.ts';
import { ProgramLibrary } from './program-library.ts';
import { matchIdOf } from './saved-match.ts';
import { matchWording } from './wording.ts';
import type { Workspace } from './workspace.ts';

/** While a match runs or is wound, it is stored this often. It is also stored when it stops, and when the page is left. */
const SAVE_EVERY_MS = 1000;

type ByColour<T> = Readonly<Record<Colour, T>>;

function byColour<T>(make: (tank: number) => T): ByColour<T> {
  return Object.fromEntries(COLOURS.map((colour, tank) => [colour, make(tank)])) as ByColour<T>;
}

/** What the screens of a duel and a melee both hold, with no DOM: the drafts, the library, the options and the match. */
export class ScreenState implements Workspace {
  readonly kind: MatchKind;
  readonly ruleset: Ruleset;
  readonly arenas: ArenaLibrary;
  readonly library: ProgramLibrary;
  readonly examples: readonly Bot[];
  /** In the order of the kind's. A melee's line-up may leave some out. */
  readonly allDrafts: readonly Draft[];
  /** The same, by id. */
  readonly drafts: Readonly<Record<string, Draft>>;
  readonly lineup: ReadonlySignal<Lineup>;
  /** The draft that each tank runs, by tank number. */
  readonly tankDrafts: ReadonlySignal<readonly Draft[]>;
  readonly playback: Playback;
  readonly options: Signal<Options>;
  readonly debugSettings: Signal<DebugSettings>;
  readonly language: ReadonlySignal<Language>;
  /** Whether a match is on the field. Until one is, the tanks wait at their starts. */
  readonly begun: ReadonlySignal<boolean>;
  /** Whether a tank's text is not what the recording on the field runs. */
  readonly stale: ByColour<ReadonlySignal<boolean>>;
  /** Whether a tank is `stale` in a match that has begun. */
  readonly edited: ByColour<ReadonlySignal<boolean>>;
  readonly isAnyStale: ReadonlySignal<boolean>;
  readonly isAnyEdited: ReadonlySignal<boolean>;
  /** Whether Run would carry on with the match on the field, and not start another. */
  readonly resumable: ReadonlySignal<boolean>;
  /** Set each time that a match is reset because its arena has been saved with another layout. */
  readonly interruption = signal<{ readonly arena: string } | undefined>(undefined);
  private readonly storage: Storage;
  private saveTimer: ReturnType<typeof setTimeout> | undefined;
  private changedLast?: Draft;
  /** The drafts' names as the match on the field began, or as it was opened. */
  private namesInPlay: readonly string[];

  protected constructor(kept: Kept) {
    const { kind, ruleset, storage, arenas } = kept;
    [this.kind, this.ruleset, this.storage, this.arenas] = [kind, ruleset, storage, arenas];
    this.options = signal(kept.options);
    this.debugSettings = signal(kept.debugSettings);
    this.debugSettings.subscribe((settings) => {
      if (settings !== kept.debugSettings) void storage.write(DEBUGGER, ONLY, settings);
    });
    const core = computed(() => this.options.value.core);
    this.language = computed(() => ({ set: InstructionSet.of(ruleset), core: core.value }));
    this.library = new ProgramLibrary(storage);

    const examples = ruleset.content(BOTS);
    this.examples = examples;
    const dependencies = { storage, library: this.library, examples, language: this.language };
    this.allDrafts = kind.drafts.map(({ id, opening }, at) => {
      const example = examples.find(({ name }) => name === opening);
      return new Draft(id, kept.drafts[at] ?? (example ? draftDataOf(example) : BLANK_DRAFT), dependencies);
    });
    this.drafts = Object.fromEntries(this.allDrafts.map((draft) => [draft.id, draft]));
    this.lineup = computed(() => lineupOf(this.options.value));
    this.tankDrafts = computed(() => this.lineup.value.map(({ program }) => this.allDrafts[program]));

    this.namesInPlay = this.draftNames();
    for (const draft of this.allDrafts) {
      let text = draft.text.peek();
      draft.text.subscribe((now) => {
        if (now !== text) this.changedLast = draft;
        text = now;
      });
    }

    this.playback = new Playback(
      kept.match?.recording ?? this.emptyField(),
      matchWording(() => this.lineup.value.length),
      () => this.options.peek().speed,
      kept.match?.place,
    );
    const { shown, recording } = this.playback;
    this.begun = computed(() => shown.value.frame.turn > 0 || isMidTurn(shown.value.frame.place));
    this.stale = byColour((tank) =>
      computed(() => {
        const draft = this.tankDrafts.value.at(tank);
        const { run, listings } = recording.value;
        return draft !== undefined && !draft.runsAs(run.sources[tank], listings[tank]);
      }),
    );
    this.edited = byColour((tank) => computed(() => this.begun.value && this.stale[COLOURS[tank]].value));
    this.isAnyStale = computed(() => COLOURS.some((colour) => this.stale[colour].value));
    this.isAnyEdited = computed(() => this.begun.value && this.isAnyStale.value);
    this.resumable = computed(() => this.begun.value && !shown.value.frame.result && !this.isAnyEdited.value);
    this.saveAsItPlays();
    arenas.saved.subscribe(() => this.followArena());
  }

  /** Makes sure that there is a match to play on with. If a program's errors prevent one, returns its tank. */
  ready(): Colour | undefined {
    if (!this.isAnyStale.value && !this.playback.shown.value.frame.result) return undefined;
    const drafts = this.tankDrafts.value;
    const broken = drafts.findIndex((draft) => !draft.assembly.value.bytecode);
    if (broken >= 0) return COLOURS[broken];
    this.namesInPlay = this.draftNames();
    this.playback.load(this.record(drafts.map((draft) => draft.text.value)));
    return undefined;
  }

  /** By tank number, of the programs that `spec` gives. */
  programNames(): string[] {
    const known = [...this.library.saved.value, ...this.examples];
    const { sources } = this.playback.recording.value.run;
    return this.tankDrafts.value.map((draft, tank) =>
      this.edited[COLOURS[tank]].value
        ? (known.find((text) => isSameText(text, sources[tank]))?.name ?? this.namesInPlay[tank])
        : draft.data.value.name,
    );
  }

  /** Whose program is being worked on: the one changed last, or else the only unsaved one. With two, there is no telling. */
  sideAtWork(): Colour | undefined {
    const drafts = this.tankDrafts.value;
    const unsaved = [...new Set(drafts)].filter((draft) => draft.unsaved.value);
    const draft = this.changedLast ?? (unsaved.length > 1 ? undefined : (unsaved.at(0) ?? drafts[0]));
    return draft && COLOURS[drafts.indexOf(draft)];
  }

  reset(): void {
    this.playback.load(this.emptyField());
    this.saveMatch();
  }

  /** Why a change cannot be made, if it cannot. */
  whyNot(change: Partial<Options>): string | undefined {
    return this.kind.arenaProblem({ ...this.options.value, ...change });
  }

  /** A change that would make a different match clears the field. */
  changeOptions(change: Partial<Options>): void {
    if (this.whyNot(change)) return;
    const before = this.options.value;
    const isNewArena = change.arena !== undefined && change.arena !== before.arena;
    const after = { ...before, ...(isNewArena && { arenaFrom: undefined, pair: undefined }), ...change };
    const isNewLineup = JSON.stringify(before.tanks) !== JSON.stringify(after.tanks);
    const keys = ['arena', 'pair', 'seed', 'turnLimit', 'core'] as const;
    // Nothing may see a line-up beside a recording of another number of tanks.
    batch(() => {
      this.setOptions(after);
      if (isNewLineup || keys.some((key) => before[key] !== after[key])) this.reset();
    });
    this.followArena();
  }

  /** Stores any turns that are not stored yet. */
  flush(): void {
    if (this.saveTimer !== undefined) this.saveMatch();
  }

  /** The match on the field, or before one has begun, the one that Run would start. */
  protected spec(): MatchSpec {
    const sources = this.begun.value
      ? this.playback.recording.value.run.sources
      : this.tankDrafts.value.map((draft) => draft.text.value);
    return this.kind.specOf(this.options.value, sources);
  }

  private draftNames(): string[] {
    return this.tankDrafts.peek().map((draft) => draft.data.peek().name);
  }

  private setOptions(options: Options): void {
    this.options.value = options;
    void this.kind.writeOptions(this.storage, options);
  }

  /**
   * Updates the arena in play from its saved original, unless that can no longer hold the line-up.
   * A new name or description leaves the match as it is.
   */
  private followArena(): void {
    const options = this.options.peek();
    const original = originalOf(options, this.arenas.saved.peek(), this.ruleset.content(ARENAS));
    if (!original || this.kind.arenaProblem({ ...options, arena: original.arena })) return;
    const { id, arena } = original;
    const isLinked = options.arenaFrom && 'id' in options.arenaFrom && options.arenaFrom.id === id;
    if (isLinked && sameArena(arena, options.arena)) return;
    this.setOptions({ ...options, arena, arenaFrom: { id } });
    if (sameLayout(arena, options.arena)) return;
    if (this.begun.peek()) this.interruption.value = { arena: arena.name };
    this.reset();
  }

  private saveAsItPlays(): void {
    const { shown, pace } = this.playback;
    const opened = shown.peek();
    shown.subscribe((now) => {
      if (now === opened) return;
      if (pace.peek() === 'paused' && now.duration !== undefined) this.saveMatch();
      else this.saveTimer ??= setTimeout(() => this.saveMatch(), SAVE_EVERY_MS);
    });
    pace.subscribe((now) => now === 'paused' && this.flush());
  }

  private saveMatch(): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    const { kind, storage } = this;
    const id = matchIdOf(this.ruleset);
    const { frame } = this.playback.shown.peek();
    if (this.begun.peek())
      void storage.write(kind.matchFormat, id, kind.packMatch(frame, this.options.peek()));
    else void storage.remove(kind.matchFormat, id);
  }

  private emptyField(): Recording {
    return this.record(this.lineup.peek().map(() => ({ source: '' })));
  }

  private record(sources: readonly ProgramText[]): Recording {
    return new Recording(new MatchRun(this.ruleset, this.kind.specOf(this.options.value, sources)));
  }
}
