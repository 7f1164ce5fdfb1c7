import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Ruleset } from '../../../engine/index.ts';
import { DRAFT, ONLY, type Shelf, TANK_MATCH, TANK_OPTIONS } from '../../../storage/index.ts';
import { InstructionSet, type Language } from '../../../vm/index.ts';
import { BOTS, OPENING_BOTS, SIDES, type Side } from '../../index.ts';
import { Bout, type BySide, bySide } from './bout.ts';
import { BLANK_DRAFT, Desk, type Draft, draftOf } from './desk.ts';
import { Library } from './library.ts';
import { type Options, reviveOptions } from './match-options.ts';
import { Playback } from './playback.ts';

/** While a match runs, it is stored this often. It is also stored when it stops, and when the page is left. */
const SAVE_EVERY_MS = 1000;

interface Kept {
  readonly drafts: Partial<BySide<Draft>>;
  readonly options: Options;
  readonly bout?: Bout;
}

/** The state of the tanks screen, apart from the page: two desks, the library, the options and the match. */
export class Garage {
  readonly library: Library;
  readonly desks: BySide<Desk>;
  readonly playback: Playback;
  readonly options: Signal<Options>;
  readonly language: ReadonlySignal<Language>;
  /** Whether a match is on the field. Until one is, the tanks wait at their starts. */
  readonly begun: ReadonlySignal<boolean>;
  /** Whether a side's text is no longer what the match on the field is running. */
  readonly edited: BySide<ReadonlySignal<boolean>>;
  /** Whether Run would carry on with the match on the field, and not start another. */
  readonly resumable: ReadonlySignal<boolean>;
  private saveTimer: ReturnType<typeof setTimeout> | undefined;

  private constructor(
    readonly ruleset: Ruleset,
    private readonly shelf: Shelf,
    kept: Kept,
  ) {
    this.options = signal(kept.options);
    const core = computed(() => this.options.value.core);
    this.language = computed(() => ({ set: InstructionSet.of(ruleset), core: core.value }));
    this.library = new Library(shelf);

    const examples = ruleset.content(BOTS);
    const supplies = { shelf, library: this.library, examples, language: this.language };
    this.desks = bySide((side) => {
      const opening = examples.find(({ name }) => name === OPENING_BOTS[side]);
      return new Desk(side, kept.drafts[side] ?? (opening ? draftOf(opening) : BLANK_DRAFT), supplies);
    });

    this.playback = new Playback(kept.bout ?? this.emptyField(), () => this.options.peek().speed);
    const { shown } = this.playback;
    this.begun = computed(() => shown.value.frame.turn > 0);
    this.edited = bySide((side) =>
      computed(
        () =>
          shown.value.frame.turn > 0 && this.playback.bout.sources[side] !== this.desks[side].source.value,
      ),
    );
    this.resumable = computed(
      () => this.begun.value && !shown.value.frame.result && !SIDES.some((side) => this.edited[side].value),
    );
    this.saveAsItPlays();
  }

  /** Picks up where the student left off. A match in progress comes back paused. */
  static async open(ruleset: Ruleset, shelf: Shelf, defaults: Options): Promise<Garage> {
    const [blue, red, options = defaults, bout] = await Promise.all([
      shelf.read(DRAFT, 'blue', (draft) => draft),
      shelf.read(DRAFT, 'red', (draft) => draft),
      shelf.read(TANK_OPTIONS, ONLY, reviveOptions),
      shelf.read(TANK_MATCH, ONLY, (saved) => Bout.resume(ruleset, saved)),
    ]);
    const garage = new Garage(ruleset, shelf, { drafts: { blue, red }, options, bout });
    await garage.library.refresh();
    return garage;
  }

  /** Makes sure that there is a match to play on with. If a program's errors prevent one, returns its side. */
  ready(): Side | undefined {
    if (this.resumable.value) return undefined;
    const broken = SIDES.find((side) => !this.desks[side].assembly.value.bytecode);
    const sources = bySide((side) => this.desks[side].source.value);
    if (!broken) this.playback.load(Bout.start(this.ruleset, sources, this.options.value));
    return broken;
  }

  reset(): void {
    this.playback.load(this.emptyField());
    this.saveMatch();
  }

  /** A change that would make a different match clears the field. */
  changeOptions(change: Partial<Options>): void {
    const before = this.options.value;
    const after = { ...before, ...change };
    this.options.value = after;
    void this.shelf.write(TANK_OPTIONS, ONLY, after);
    if ((['arena', 'seed', 'turnLimit', 'core'] as const).some((key) => before[key] !== after[key]))
      this.reset();
  }

  /** Stores any turns that are not stored yet. */
  flush(): void {
    if (this.saveTimer !== undefined) this.saveMatch();
  }

  private saveAsItPlays(): void {
    const { shown, pace } = this.playback;
    shown.subscribe(({ motion }) => {
      if (!motion) return;
      if (pace.peek() === 'paused') this.saveMatch();
      else this.saveTimer ??= setTimeout(() => this.saveMatch(), SAVE_EVERY_MS);
    });
    pace.subscribe((now) => now === 'paused' && this.flush());
  }

  private saveMatch(): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    if (this.begun.peek()) void this.shelf.write(TANK_MATCH, ONLY, this.playback.bout.save());
    else void this.shelf.remove(TANK_MATCH, ONLY);
  }

  private emptyField(): Bout {
    return Bout.start(this.ruleset, { blue: '', red: '' }, this.options.value);
  }
}
