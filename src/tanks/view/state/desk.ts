import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { DRAFT, type Shelf, type Stored } from '../../../storage/index.ts';
import { type Assembly, assemble, type Language } from '../../../vm/index.ts';
import type { Bot, Side } from '../../index.ts';
import { type Library, MAX_NAME, type Program, tidyName } from './library.ts';

export type Draft = Stored<typeof DRAFT>;

export interface DeskSupplies {
  readonly shelf: Shelf;
  readonly library: Library;
  readonly examples: readonly Bot[];
  readonly language: ReadonlySignal<Language>;
}

export const BLANK_DRAFT: Draft = { name: 'untitled', source: '', programId: null };

export function draftOf(program: Bot | Program): Draft {
  return { name: program.name, source: program.source, programId: 'id' in program ? program.id : null };
}

/** One side's program as it is being written. Every change is stored at once. */
export class Desk {
  readonly draft: ReadonlySignal<Draft>;
  readonly source: ReadonlySignal<string>;
  readonly assembly: ReadonlySignal<Assembly>;
  /** Whether the text is work that exists nowhere else. */
  readonly unsaved: ReadonlySignal<boolean>;
  /** Counts the programs opened here, so that an editor can tell an opening from an edit. */
  readonly openings = signal(0);
  private readonly current: Signal<Draft>;
  /** Work that the library could not store. Until it can, the stored draft is the only lasting copy, and stays. */
  private onlyCopy?: Program;

  constructor(
    readonly side: Side,
    draft: Draft,
    private readonly supplies: DeskSupplies,
  ) {
    const { library, examples, language } = supplies;
    this.current = signal(draft);
    this.draft = this.current;
    this.source = computed(() => this.current.value.source);
    this.assembly = computed(() => assemble(this.source.value, language.value));
    this.unsaved = computed(() => {
      const text = this.source.value;
      return (
        text.trim() !== '' && ![...examples, ...library.programs.value].some(({ source }) => source === text)
      );
    });
  }

  edit(source: string): void {
    this.change({ source });
  }

  /** Puts another program on the desk. Unsaved work goes to the library first, and is what this returns. */
  async open(draft: Draft): Promise<Program | undefined> {
    const { library } = this.supplies;
    await library.refresh();
    const { name, source } = this.current.value;
    const keptName = library.freeName(`${tidyName(name, MAX_NAME - 14)} (draft)`);
    const kept = this.unsaved.value ? await library.put(keptName, source) : undefined;
    // Typing went on while that was being stored.
    if (this.current.value.source !== source) return this.open(draft);

    if (kept?.stored === false) this.onlyCopy = kept.program;
    this.change(draft);
    this.openings.value++;
    return kept?.program;
  }

  /** Saves under a name, in place of any program that has it. Resolves to whether storage took it. */
  async saveAs(name: string): Promise<boolean> {
    const { library } = this.supplies;
    const { program, stored } = await library.put(name, this.source.value, library.byName(name)?.id);
    this.change({ name, programId: program.id });
    return stored;
  }

  /** Follows a library program that has been renamed. */
  renamed({ id, name }: Program): void {
    if (this.current.value.programId === id) this.change({ name });
  }

  private change(change: Partial<Draft>): void {
    this.current.value = { ...this.current.value, ...change };
    if (this.onlyCopy && this.supplies.library.isUnstored(this.onlyCopy.id)) return;
    void this.supplies.shelf.write(DRAFT, this.side, this.current.value);
  }
}
