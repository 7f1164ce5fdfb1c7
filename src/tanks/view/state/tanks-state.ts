import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Ruleset } from '../../../engine/index.ts';
import { DEBUGGER, DRAFT, ONLY, type Storage, TANK_MATCH, TANK_OPTIONS } from '../../../storage/index.ts';
import { InstructionSet, isSameText, type Language, type ProgramText } from '../../../vm/index.ts';
import type { Bot, BySide } from '../../index.ts';
import { ARENAS, BOTS, bySide, type Duel, OPENING_BOTS, SIDES, type Side, specOf } from '../../index.ts';
import { isMidTurn, MatchRun, Recording } from '../../recording/index.ts';
import { ArenaLibrary, sameArena, sameLayout, sameName } from '../arena-editor/arena-library.ts';
import { originalOf } from './arena-choice.ts';
import { BLANK_DRAFT, Draft, type DraftData, draftDataOf } from './draft.ts';
import { DEFAULT_DEBUG_SETTINGS, type DebugSettings, type Options, reviveOptions } from './match-options.ts';
import { Playback } from './playback.ts';
import { ProgramLibrary } from './program-library.ts';
import { matchIdOf, readMatch, type SavedMatch, storedMatchOf } from './saved-match.ts';
import { matchWording } from './wording.ts';
import type { Workspace } from './workspace.ts';

/** While a match runs or is wound, it is stored this often. It is also stored when it stops, and when the page is left. */
const SAVE_EVERY_MS = 1000;

interface Kept {
  readonly drafts: Partial<BySide<DraftData>>;
  readonly options: Options;
  readonly debugSettings: DebugSettings;
  readonly match?: SavedMatch;
}

/** The options are stored apart from a match, and another tab or set of mods may have changed them since it began. */
function optionsOf({ recording, place }: SavedMatch, options: Options): Options {
  const { arena, seed, turnLimit, core } = recording.frameAt(place).spec;
  const own = { arena, seed, turnLimit, core };
  if (sameLayout(own.arena, options.arena)) return { ...options, ...own, arena: options.arena };
  return {
    ...options,
    ...own,
    arenaFrom: sameName(own.arena, options.arena) ? options.arenaFrom : undefined,
  };
}

/** The state of the tanks screen, with no DOM: two drafts, the library, the options and the match. */
export class TanksState implements Workspace {
  readonly library: ProgramLibrary;
  readonly examples: readonly Bot[];
  readonly drafts: BySide<Draft>;
  readonly playback: Playback;
  readonly options: Signal<Options>;
  readonly debugSettings: Signal<DebugSettings>;
  readonly language: ReadonlySignal<Language>;
  /** Whether a match is on the field. Until one is, the tanks wait at their starts. */
  readonly begun: ReadonlySignal<boolean>;
  /** Whether a side's text is not what the recording on the field runs. */
  readonly stale: BySide<ReadonlySignal<boolean>>;
  /** Whether a side is `stale` in a match that has begun. */
  readonly edited: BySide<ReadonlySignal<boolean>>;
  /** Whether Run would carry on with the match on the field, and not start another. */
  readonly resumable: ReadonlySignal<boolean>;
  /** Set each time that a match is reset because its arena has been saved with another layout. */
  readonly interruption = signal<{ readonly arena: string } | undefined>(undefined);
  private saveTimer: ReturnType<typeof setTimeout> | undefined;
  private changedLast?: Side;
  /** The drafts' names as the match on the field began, or as it was opened. */
  private namesInPlay: BySide<string>;

  private constructor(
    readonly ruleset: Ruleset,
    private readonly storage: Storage,
    readonly arenas: ArenaLibrary,
    kept: Kept,
  ) {
    this.options = signal(kept.match ? optionsOf(kept.match, kept.options) : kept.options);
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
    this.drafts = bySide((side) => {
      const opening = examples.find(({ name }) => name === OPENING_BOTS[side]);
      return new Draft(
        side,
        kept.drafts[side] ?? (opening ? draftDataOf(opening) : BLANK_DRAFT),
        dependencies,
      );
    });

    this.namesInPlay = this.draftNames();
    for (const side of SIDES) {
      let text = this.drafts[side].text.peek();
      this.drafts[side].text.subscribe((now) => {
        if (now !== text) this.changedLast = side;
        text = now;
      });
    }

    const speed = (): number => this.options.peek().speed;
    this.playback = new Playback(
      kept.match?.recording ?? this.emptyField(),
      matchWording(SIDES.length),
      speed,
      kept.match?.place,
    );
    const { shown, recording } = this.playback;
    this.begun = computed(() => shown.value.frame.turn > 0 || isMidTurn(shown.value.frame.place));
    this.stale = bySide((side, tank) =>
      computed(
        () => !this.drafts[side].runsAs(recording.value.run.sources[tank], recording.value.listings[tank]),
      ),
    );
    this.edited = bySide((side) => computed(() => this.begun.value && this.stale[side].value));
    this.resumable = computed(
      () => this.begun.value && !shown.value.frame.result && !SIDES.some((side) => this.edited[side].value),
    );
    this.saveAsItPlays();
    arenas.saved.subscribe(() => this.followArena());
  }

  /** Picks up where the student left off. A match in progress comes back paused. */
  static async open(
    ruleset: Ruleset,
    storage: Storage,
    defaults: Options,
    arenas: ArenaLibrary = new ArenaLibrary(storage),
  ): Promise<TanksState> {
    const [blue, red, options = defaults, debugSettings = DEFAULT_DEBUG_SETTINGS, match] = await Promise.all([
      storage.read(DRAFT, 'blue', (data) => data),
      storage.read(DRAFT, 'red', (data) => data),
      storage.read(TANK_OPTIONS, ONLY, reviveOptions),
      storage.read(DEBUGGER, ONLY, (settings) => settings),
      readMatch(ruleset, storage),
      arenas.refresh(),
    ]);
    const state = new TanksState(ruleset, storage, arenas, {
      drafts: { blue, red },
      options,
      debugSettings,
      match,
    });
    await state.library.refresh();
    return state;
  }

  /** Makes sure that there is a match to play on with. If a program's errors prevent one, returns its side. */
  ready(): Side | undefined {
    const isCurrent = !SIDES.some((side) => this.stale[side].value);
    if (isCurrent && !this.playback.shown.value.frame.result) return undefined;
    const broken = SIDES.find((side) => !this.drafts[side].assembly.value.bytecode);
    if (broken) return broken;
    this.namesInPlay = this.draftNames();
    this.playback.load(this.record(bySide((side) => this.drafts[side].text.value)));
    return undefined;
  }

  /** The match on the field, or before one has begun, the one that Run would start. */
  duel(): Duel {
    const { arena, seed, turnLimit, core } = this.options.value;
    const sources = this.begun.value
      ? bySide((_, tank) => this.playback.recording.value.run.sources[tank])
      : bySide((side) => this.drafts[side].text.value);
    const known = [...this.library.saved.value, ...this.ruleset.content(BOTS)];
    const names = bySide((side) =>
      this.edited[side].value
        ? (known.find((text) => isSameText(text, sources[side]))?.name ?? this.namesInPlay[side])
        : this.drafts[side].data.value.name,
    );
    return { names, sources, arena, seed, turnLimit, core };
  }

  /** Whose program is being worked on: the one changed last, or else the only unsaved one. With two, there is no telling. */
  sideAtWork(): Side | undefined {
    const unsaved = SIDES.filter((side) => this.drafts[side].unsaved.value);
    return this.changedLast ?? (unsaved.length > 1 ? undefined : (unsaved.at(0) ?? 'blue'));
  }

  reset(): void {
    this.playback.load(this.emptyField());
    this.saveMatch();
  }

  /** A change that would make a different match clears the field. */
  changeOptions(change: Partial<Options>): void {
    const before = this.options.value;
    const isNewArena = change.arena !== undefined && change.arena !== before.arena;
    const after = { ...before, ...(isNewArena && { arenaFrom: undefined }), ...change };
    this.setOptions(after);
    if ((['arena', 'seed', 'turnLimit', 'core'] as const).some((key) => before[key] !== after[key]))
      this.reset();
    this.followArena();
  }

  /** Stores any turns that are not stored yet. */
  flush(): void {
    if (this.saveTimer !== undefined) this.saveMatch();
  }

  private draftNames(): BySide<string> {
    return bySide((side) => this.drafts[side].data.peek().name);
  }

  private setOptions(options: Options): void {
    this.options.value = options;
    void this.storage.write(TANK_OPTIONS, ONLY, options);
  }

  /** Updates the arena in play from its saved original. A new name or description leaves the match as it is. */
  private followArena(): void {
    const options = this.options.peek();
    const original = originalOf(options, this.arenas.saved.peek(), this.ruleset.content(ARENAS));
    if (!original) return;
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
    const { frame } = this.playback.shown.peek();
    if (this.begun.peek()) void this.storage.write(TANK_MATCH, matchIdOf(this.ruleset), storedMatchOf(frame));
    else void this.storage.remove(TANK_MATCH, matchIdOf(this.ruleset));
  }

  private emptyField(): Recording {
    return this.record(bySide(() => ({ source: '' })));
  }

  private record(sources: BySide<ProgramText>): Recording {
    const { arena, seed, turnLimit, core } = this.options.value;
    return new Recording(new MatchRun(this.ruleset, specOf({ sources, arena, seed, turnLimit, core })));
  }
}
