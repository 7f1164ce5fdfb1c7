import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { DebugEditor } from '../../ui/debugger/index.ts';
import { download, warn } from '../../ui/index.ts';
import { type Diagnostic, fileNameOf, type Listing } from '../../vm/index.ts';
import { COLOURS, type Colour, TANK_NAMES } from '../index.ts';
import { chooseProgramFile, readProgramFile } from './program-file.ts';
import { announceProgramSaved } from './save-notices.ts';
import type { Draft, DraftData } from './state/draft.ts';
import type { Program } from './state/program-library.ts';
import type { Workspace } from './state/workspace.ts';

/** Errors wait for a pause in the typing. */
const CHECK_AFTER_MS = 350;

export function downloadProgram(program: Omit<DraftData, 'from'>): void {
  download(fileNameOf(program), program.source);
}

/** Connects a draft to its code editor. */
export class DraftEditor {
  readonly editor: DebugEditor;
  /** As of the latest pause in the typing. */
  readonly diagnostics = signal<readonly Diagnostic[]>([]);
  /** As of the same pause, if the text assembled. */
  readonly listing = signal<Listing | undefined>(undefined);
  readonly errorCount: ReadonlySignal<number>;
  /** Which of its dialogs is open. */
  readonly dialog = signal<'library' | 'save' | undefined>(undefined);
  private checkTimer: ReturnType<typeof setTimeout> | undefined;
  /** Dismisses the warning that a file was not opened. */
  private dismissWarning?: () => void;

  constructor(
    readonly draft: Draft,
    readonly state: Workspace,
    onBreakpoint?: () => void,
    /** The number of the tank that it is shown for. The playground has none. */
    private readonly tank?: ReadonlySignal<number>,
  ) {
    this.errorCount = computed(
      () => this.diagnostics.value.filter(({ severity }) => severity === 'error').length,
    );
    this.editor = new DebugEditor('', {
      // In a melee its tank changes, and the panel round it has the name.
      label: draft.id.startsWith('melee') ? 'Program' : `${this.owner}'s program`,
      language: () => ({ ...state.language.peek(), syntax: this.draft.syntax.peek() }),
      onBreakpoint,
      switcher: {
        switchTo: async (syntax) => {
          this.announceKept(await this.draft.switchTo(syntax));
          this.check();
        },
        startAfresh: () => this.open(this.draft.starterIn(this.draft.syntax.peek())),
        editAssembly: () => this.editAssembly(),
      },
      onChange: (source) => {
        this.draft.edit(source);
        clearTimeout(this.checkTimer);
        this.checkTimer = setTimeout(() => this.check(), CHECK_AFTER_MS);
      },
    });

    this.draft.openings.subscribe(() => {
      const { source, breakpoints = [] } = this.draft.data.peek();
      this.editor.load(source);
      this.editor.setBreakpoints(breakpoints);
      this.check();
    });
    this.editor.breakpoints.subscribe((breakpoints) => {
      const stored = this.draft.data.peek().breakpoints ?? [];
      if (JSON.stringify(breakpoints) !== JSON.stringify(stored)) this.draft.setBreakpoints([...breakpoints]);
    });
    state.language.subscribe(() => this.check());
  }

  get colour(): Colour | undefined {
    return this.tank && COLOURS[this.tank.value];
  }

  /** Whose it is, in the middle of a sentence. */
  get owner(): string {
    return this.tank ? TANK_NAMES[this.tank.value] : 'the playground';
  }

  /** Brings the diagnostics up to date with the text. */
  check(): void {
    clearTimeout(this.checkTimer);
    const translation = this.draft.assembly.peek();
    const { diagnostics, bytecode, ...rest } = translation;
    this.diagnostics.value = diagnostics;
    this.listing.value = bytecode && { bytecode, ...rest };
    this.editor.showTranslation(translation);
  }

  fix({ message, line }: Diagnostic): void {
    // The list may be a few keystrokes old, and its offsets with it.
    const { diagnostics } = this.draft.assembly.peek();
    const fix = diagnostics.find((found) => found.message === message && found.line === line)?.fix;
    if (fix) this.editor.applyFix(fix);
    this.check();
  }

  async open(data: DraftData, isFile?: boolean): Promise<void> {
    this.dismissWarning?.();
    const kept = await this.draft.open(data, isFile);
    this.dialog.value = undefined;
    this.announceKept(kept);
  }

  private announceKept(kept?: Program): void {
    if (kept)
      announceProgramSaved(
        kept,
        `What was in ${this.owner}'s editor is kept in your library as "${kept.name}".`,
      );
  }

  async editAssembly(): Promise<void> {
    const source = this.draft.assembly.peek().compiled?.assembly;
    const { name, input } = this.draft.data.peek();
    if (source === undefined) this.check();
    else await this.open({ name, source, input, from: null });
  }

  async chooseFile(): Promise<void> {
    const file = await chooseProgramFile();
    if (file) await this.openFile(file);
  }

  async openFile(file: File): Promise<void> {
    const read = await readProgramFile(file);
    if (typeof read === 'string') {
      this.dialog.value = undefined;
      this.dismissWarning?.();
      this.dismissWarning = warn(read);
      return;
    }
    // A file has no input, and is often a new version of the program that it replaces.
    await this.open({ ...read, input: this.draft.data.peek().input }, true);
  }

  /** Saves over the library program that was opened here, or else asks for a name. */
  async save(): Promise<void> {
    const program = await this.draft.save();
    if (program) announceProgramSaved(program);
    else this.dialog.value = 'save';
  }

  async saveAs(name: string): Promise<void> {
    announceProgramSaved(await this.draft.saveAs(name));
  }
}
