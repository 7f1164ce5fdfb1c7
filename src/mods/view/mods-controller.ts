import { signal } from '@preact/signals';
import { withPlainLineEnds } from '../../ui/editor/index.ts';
import { beforeReload, readUpTo, stamped } from '../../ui/index.ts';
import { decodeText } from '../../vm/index.ts';
import { MAX_MOD_BYTES, MOD_TEMPLATES, type ModFile } from '../index.ts';
import type { Collection } from './collection.ts';
import type { Draft } from './draft.ts';
import { checkMod } from './inspection/check.ts';
import { identify } from './inspection/inspection.ts';
import type { Label } from './inspection/worker.ts';

export type Page = 'mods-list' | 'mods-write' | 'mods-systems';

export interface Question {
  readonly title: string;
  readonly text: string;
  /** The name of the button that goes ahead. */
  readonly action: string;
  readonly answer: (goAhead: boolean) => void;
}

export interface Report {
  readonly text: string;
  readonly isProblem?: boolean;
  /** A file that did not load, which the editor could mend. */
  readonly broken?: string;
  /** The mod that has just been enabled, which may yet turn out not to work. */
  readonly enabled?: Pick<Label, 'id' | 'title'>;
  /** Whether it is about the draft as it was checked. */
  readonly isOfDraft?: boolean;
}

export const NOT_SANDBOXED =
  'Mods are not sandboxed. A mod is a program, and can read, change or erase everything that you keep in these games.';

async function fetchExample(id: string): Promise<string> {
  const response = await fetch(stamped(`mods/${id}.js`)).catch(() => undefined);
  if (!response?.ok)
    throw new Error("The example could not be fetched. Check that the game's server is still running.");
  return response.text();
}

/** What the mods screen's controls do. */
export class ModsController {
  readonly page = signal<Page>('mods-list');
  readonly question = signal<Question | undefined>(undefined);
  readonly report = signal<Report | undefined>(undefined);
  /** The ids of the mods whose switches have been pressed, and have yet to move. */
  readonly switching = signal<readonly string[]>([]);
  /** One thing is done at a time, so that questions never cross. */
  private queue = Promise.resolve();
  /** The text of the example or the file that was last opened in the editor, which can be had again. */
  private outsideCopy?: string;

  constructor(
    readonly collection: Collection,
    readonly draft: Draft,
  ) {
    // A game that is opened meanwhile reloads the page, which must not drop the change.
    beforeReload(() => (this.switching.peek().length > 0 ? this.queue.then(() => undefined) : undefined));
    draft.changes.subscribe(() => {
      if (this.report.peek()?.isOfDraft) this.report.value = undefined;
    });
    // A check's result depends on the other mods, so it goes when they change.
    collection.enabled.subscribe(() => draft.forgetFault());
  }

  turnTo(page: Page): void {
    this.page.value = page;
    this.report.value = undefined;
  }

  installFile(file: File): void {
    this.attempt(async () => {
      const refusal = `${file.name} was not installed.`;
      const source = await readUpTo(file, MAX_MOD_BYTES)
        .then((bytes) => withPlainLineEnds(decodeText(bytes, MAX_MOD_BYTES)))
        .catch((error) => Promise.reject(new Error(`${refusal} ${error.message}`)));
      const warning = `${NOT_SANDBOXED} Install it only if you trust whoever wrote it.`;
      if (!(await this.ask(`Install ${file.name}?`, warning, 'Install'))) return undefined;
      this.report.value = { text: `Checking ${file.name}…` };
      const loaded = await identify({ name: file.name, source });
      if (!loaded.fault) return this.install(loaded.label, source);
      return { text: `${refusal} ${loaded.fault.message}`, isProblem: true, broken: source };
    });
  }

  checkDraft(then?: 'install'): void {
    this.attempt(async () => {
      const file: ModFile = { name: 'draft', source: this.draft.source };
      this.report.value = { text: 'Checking…' };
      await this.collection.refresh();
      const loaded = await checkMod(file, this.collection.enabled.value);
      this.draft.showFault(file.source, loaded.fault);
      if (loaded.fault) return undefined;
      if (then) return this.install(loaded.label, file.source);
      if (file.source !== this.draft.source) return undefined;
      const { label, unplayed } = loaded;
      const text = unplayed
        ? `"${label.id}" loads, but another mod stopped the sample. ${unplayed}`
        : `"${label.id}" loads, fits with your other mods, and plays a short sample.`;
      return { text, isProblem: unplayed !== undefined, isOfDraft: true };
    });
  }

  toggle(id: string): void {
    this.switching.value = [...this.switching.peek(), id];
    this.collection.onChange('underWay');
    this.attempt(async () => {
      const mod = this.collection.find(id);
      if (mod) {
        await this.collection.setEnabled(id, !mod.enabled);
        return mod.enabled
          ? { text: `${mod.title} is disabled.` }
          : { text: `${mod.title} is enabled.`, enabled: mod };
      }
      const source = await fetchExample(id);
      const loaded = await identify({ name: id, source });
      if (loaded.fault) throw new Error(loaded.fault.message);
      return this.install(loaded.label, source);
    });
    this.queue = this.queue.then(() => {
      this.switching.value = this.switching.peek().slice(1);
      this.collection.onChange(this.switching.peek().length > 0 ? 'underWay' : 'over');
    });
  }

  remove(id: string, title: string): void {
    this.attempt(async () => {
      const text =
        'Its text is erased, so download it first to keep a copy. A saved game that needs it will wait until it is back.';
      if (!(await this.ask(`Remove ${title}?`, text, 'Remove'))) return undefined;
      await this.collection.remove(id);
      return { text: `${title} is removed.` };
    });
  }

  edit(id: string): void {
    this.attempt(async () => {
      const installed = this.collection.find(id);
      return this.openInEditor(installed?.source ?? (await fetchExample(id)), installed === undefined);
    });
  }

  write(source: string): void {
    this.attempt(() => this.openInEditor(source, true));
  }

  private async openInEditor(source: string, hasOutsideCopy: boolean): Promise<undefined> {
    // The mod that the draft came from may have been removed or updated since, here or in another tab.
    await this.collection.refresh();
    const present = this.draft.source;
    const keptElsewhere = [
      '',
      source,
      this.outsideCopy,
      ...Object.values(MOD_TEMPLATES),
      ...this.collection.mods.value.map((mod) => mod.source),
    ];
    const isSafe = keptElsewhere.includes(present);
    const text = 'What is in the editor is not among your mods, and will be lost.';
    if (!isSafe && !(await this.ask('Replace your draft?', text, 'Replace'))) return;
    this.page.value = 'mods-write';
    this.draft.open(source);
    this.outsideCopy = hasOutsideCopy ? this.draft.source : undefined;
  }

  private async install(label: Label, source: string): Promise<Report | undefined> {
    await this.collection.refresh();
    const old = this.collection.find(label.id);
    if (old && old.source !== source) {
      const text = `You already have "${old.id}", version ${old.version}. This one, version ${label.version}, will take its place.`;
      if (!(await this.ask(`Update ${old.title}?`, text, 'Update'))) return undefined;
    }
    await this.collection.install({ ...label, source });
    return { text: `${label.title} is ${old ? 'updated and ' : ''}enabled.`, enabled: label };
  }

  private async ask(title: string, text: string, action: string): Promise<boolean> {
    const goAhead = await new Promise<boolean>((answer) => {
      this.question.value = { title, text, action, answer };
    });
    this.question.value = undefined;
    return goAhead;
  }

  private attempt(work: () => Promise<Report | undefined>): void {
    this.queue = this.queue.then(async () => {
      this.report.value = await work().catch((error) => ({ text: error.message, isProblem: true }));
    });
  }
}
