import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Translation, translateProgram } from '../../../compiler/index.ts';
import { DRAFT, DraftWriter, type Storage, type Stored } from '../../../storage/index.ts';
import {
  isSameButForLayout,
  isSameText,
  type Language,
  type Listing,
  type ProgramText,
  type Syntax,
  textOf,
} from '../../../vm/index.ts';
import type { Bot, Side } from '../../index.ts';
import { isCopyOf, type Program, type ProgramLibrary, type Work, workOf } from './program-library.ts';
import { isStarter, starterFor } from './starters.ts';

export type DraftData = Stored<typeof DRAFT>;

/** Which editor a draft is in. It is stored under this. */
export type DraftId = Side | `melee-${number}` | 'playground';

export interface DraftDependencies {
  readonly storage: Storage;
  readonly library: ProgramLibrary;
  readonly examples: readonly Bot[];
  readonly language: ReadonlySignal<Language>;
}

/** An input this short, given to an example, a starter or a file, is only a try. It gets no copy in the library. */
const MAX_TRIED_INPUT = 80;

export const BLANK_DRAFT: DraftData = { name: 'untitled', source: '', from: null };

export function draftDataOf(program: Bot | Program): DraftData {
  const from = 'id' in program ? { id: program.id, savedAt: program.savedAt } : null;
  return { name: program.name, ...workOf(program), from };
}

/** An editor's program as it is being written. Every change is stored at once. */
export class Draft {
  readonly data: ReadonlySignal<DraftData>;
  readonly source: ReadonlySignal<string>;
  readonly syntax: ReadonlySignal<Syntax>;
  /** The same object until the source or the syntax changes. */
  readonly text: ReadonlySignal<ProgramText>;
  /** What `IN` reads in the playground, as it was typed. Elsewhere it is only carried along. */
  readonly input: ReadonlySignal<string>;
  readonly assembly: ReadonlySignal<Translation>;
  /** Whether the text is not in the library, an example or the file that was opened. */
  readonly unsaved: ReadonlySignal<boolean>;
  /** Counts the programs opened here, so that an editor can tell an opening from an edit. */
  readonly openings = signal(0);
  /** The text of the file that was opened here. Until it is edited, it needs no copy in the library. */
  private readonly fileText = signal<ProgramText | undefined>(undefined);
  private readonly work: ReadonlySignal<Work>;
  private readonly current: Signal<DraftData>;
  private readonly writer: DraftWriter<DraftData>;
  /** A program that the library could not store. Until it can, the stored draft is its only copy, and is not replaced. */
  private onlyCopy?: Program;
  /** What a switch of syntax replaced with a starter, for a switch back. */
  private beforeSwitch?: DraftData;

  constructor(
    readonly id: DraftId,
    data: DraftData,
    private readonly dependencies: DraftDependencies,
  ) {
    const { storage, library, language } = dependencies;
    this.writer = new DraftWriter(
      storage,
      DRAFT,
      ({ source, input = '' }) => `${input.length} ${input}${source}`,
      (replaced) => library.refresh().then(() => this.keep(replaced)),
    );
    this.writer.markSeen(id, data);
    this.current = signal(data);
    this.data = this.current;
    this.source = computed(() => this.current.value.source);
    this.syntax = computed(() => this.current.value.syntax ?? 'asm');
    this.text = computed(() => textOf({ source: this.source.value, syntax: this.syntax.value }));
    this.input = computed(() => this.current.value.input ?? '');
    this.work = computed(() => ({ ...this.text.value, input: this.input.value }));
    this.assembly = computed(() => translateProgram(this.text.value, language.value));
    this.unsaved = computed(() => !this.isKept(this.work.value));
  }

  /** Whether a run of this text and its listing is a run of the draft too, line for line. */
  runsAs(text: ProgramText, listing: Listing): boolean {
    if (isSameText(text, this.text.value)) return true;
    // Most edits are told apart here, which saves assembling at each keystroke.
    if (!isSameButForLayout(text, this.text.value)) return false;
    const { bytecode, lines } = this.assembly.value;
    return JSON.stringify([bytecode, lines]) === JSON.stringify([listing.bytecode, listing.lines]);
  }

  edit(source: string): void {
    this.change({ source });
  }

  setInput(input: string): void {
    this.change({ input });
  }

  setSeed(seed: number): void {
    this.change({ seed });
  }

  setBreakpoints(breakpoints: DraftData['breakpoints']): void {
    this.change({ breakpoints });
  }

  /** Unsaved text stays, as does text that is plainly in that syntax. Any other gives way to a starter. The input stays. */
  async switchTo(syntax: Syntax): Promise<Program | undefined> {
    if (syntax === this.syntax.value) return undefined;
    const data = this.current.value;
    const isUntouched = !data.source.trim() || isStarter(data);
    if (!isUntouched && (!this.isKept(this.text.value) || this.assembly.value.resembles === syntax))
      return void this.change({ syntax });

    const isReturn = isUntouched && (this.beforeSwitch?.syntax ?? 'asm') === syntax;
    const earlier = isReturn ? this.beforeSwitch : undefined;
    const kept = await this.open(
      earlier ? { ...earlier, input: data.input, seed: data.seed } : this.starterIn(syntax),
    );
    this.beforeSwitch = isUntouched ? undefined : data;
    return kept;
  }

  starterIn(syntax: Syntax): DraftData {
    const { input } = this.current.value;
    return { ...BLANK_DRAFT, ...starterFor(syntax, this.dependencies.language.value), input };
  }

  /** Opens another program. Unsaved work is first put in the library, and is returned. */
  async open(data: DraftData, isFile: boolean = false): Promise<Program | undefined> {
    const { library } = this.dependencies;
    await library.refresh();
    const text = this.work.value;
    // An input that stays in the editor is not being lost.
    const needsNoInput = data.input === text.input && this.isKept(this.text.value);
    const leaving = needsNoInput ? { ...this.current.value, input: undefined } : this.current.value;
    const kept = await this.keep(leaving);
    // Typing went on while that was being stored.
    if (this.work.value !== text) return this.open(data, isFile);

    const copy = library.byText(leaving);
    if (copy && library.isUnstored(copy.id)) this.onlyCopy ??= copy;
    this.beforeSwitch = undefined;
    this.fileText.value = isFile ? textOf(data) : undefined;
    this.change({ breakpoints: undefined, syntax: undefined, input: undefined, ...data });
    this.openings.value++;
    return kept;
  }

  /** Puts unsaved work in the library, and returns it. */
  async keepUnsaved(): Promise<Program | undefined> {
    await this.dependencies.library.refresh();
    return this.keep(this.current.value);
  }

  /** Saves under a name, in place of any program that has it. */
  saveAs(name: string): Promise<Program> {
    return this.saveTo(name, this.dependencies.library.byName(name)?.id);
  }

  /** Saves over the original, if there is one. It goes by id, since two tabs can give two programs one name. */
  async save(): Promise<Program | undefined> {
    await this.dependencies.library.refresh();
    const program = this.original();
    return program && this.saveTo(program.name, program.id);
  }

  /** The library program that Save may replace unasked: the one opened here, if nobody has saved over it since. */
  original(): Program | undefined {
    const { from } = this.current.value;
    const program = from && this.dependencies.library.byId(from.id);
    return program && program.savedAt === from?.savedAt ? program : undefined;
  }

  /** Follows a library program that has been renamed. */
  renamed({ id, name }: Program): void {
    if (this.current.value.from?.id === id) this.change({ name });
  }

  private async saveTo(name: string, id?: string): Promise<Program> {
    const opening = this.openings.value;
    const program = await this.dependencies.library.put(name, this.work.value, id);
    // Another program may have been opened meanwhile, and must not be saved over this one.
    if (opening === this.openings.value) this.change({ name, from: draftDataOf(program).from });
    return program;
  }

  private change(change: Partial<DraftData>): void {
    this.current.value = { ...this.current.value, ...change };
    void this.store();
  }

  private async store(): Promise<void> {
    const { storage, library } = this.dependencies;
    if (this.onlyCopy) {
      await library.refresh();
      // By its text, since it gets a new id if another tab saves over it.
      const copy = this.onlyCopy && library.byText(this.onlyCopy);
      if (copy && library.isUnstored(copy.id))
        return storage.keepInMemory(DRAFT, this.id, this.current.value);
      this.onlyCopy = undefined;
    }
    await this.writer.write(this.id, this.current.value);
  }

  private isKept(text: Work): boolean {
    const { examples, library } = this.dependencies;
    if ([...examples, ...library.saved.value].some((other) => isCopyOf(other, text))) return true;
    const given = [...examples, this.fileText.value];
    const isGiven =
      !text.source.trim() || isStarter(text) || given.some((other) => other && isSameText(other, text));
    return isGiven && (text.input ?? '').trim().length <= MAX_TRIED_INPUT;
  }

  /** Puts work in the library, unless it is there already. */
  private async keep(data: DraftData): Promise<Program | undefined> {
    if (this.isKept(data)) return undefined;
    const { library } = this.dependencies;
    return library.put(library.draftName(data.name), data);
  }
}
