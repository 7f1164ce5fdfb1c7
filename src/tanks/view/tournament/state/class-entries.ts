import { computed, effect, type Signal, signal, untracked } from '@preact/signals';
import type { Ruleset } from '../../../../engine/index.ts';
import { fileNameOf } from '../../../../vm/index.ts';
import { counted } from '../../../academy/index.ts';
import { BOTS } from '../../../index.ts';
import { contentKey, type Entry, type HandedFile, type Roster } from '../../../tournament/index.ts';
import { adding, areSameFiles, removalOf, withFiles } from './class-changes.ts';
import { type ClassList, emptyList, listClass } from './class-list.ts';
import type { ClassChange, ClassStore, StoredClass } from './class-store.ts';
import { type Handed, readHanded } from './handed-in.ts';
import { Job, type Jobs } from './jobs.ts';

const SAMPLE_FOLDER = 'The sample class';
const isSample = ({ path }: Pick<HandedFile, 'path'>): boolean => path[0] === SAMPLE_FOLDER;

/** The class: who has handed in what. It follows the store, which another tab may change too. */
export class ClassEntries {
  readonly list: Signal<ClassList>;
  /** Whether the sample class is still there, among real entries. */
  readonly isMixed = computed(() => {
    const files = this.list.value.files.filter(({ removed }) => !removed);
    return files.some(isSample) && !files.every(isSample);
  });
  /** The entry that was last removed, until this tab changes the class again or another one empties it. */
  readonly removed = signal<{ name: string; undo: ClassChange } | undefined>(undefined);
  private listing = Promise.resolve();
  /** The latest list that was made, which may not be shown yet. */
  private prepared: ClassList;

  constructor(
    private readonly allRules: Ruleset,
    private readonly store: ClassStore,
    private readonly jobs: Jobs,
  ) {
    this.prepared = emptyList(allRules);
    this.list = signal(this.prepared);
  }

  /** Assembling a stored class is a job like any other, which the screen shows. */
  start(): Promise<void> {
    effect(() => {
      const stored = this.store.current.value;
      untracked(() => this.follow(stored));
    });
    if (this.store.current.value.files.length === 0) return this.listing;
    return this.jobs.run('Opening the class', async () => {
      await this.settled();
      return 'Your class is as you left it.';
    });
  }

  /** The list, once it has caught up with every change. */
  async settled(): Promise<ClassList> {
    await this.listing;
    return this.list.value;
  }

  add(handed: readonly Handed[]): Promise<void> {
    return this.jobs.run('Reading the files', async (job) => this.admit(await readHanded(handed, job), job));
  }

  addSample(): Promise<void> {
    const bots = this.list.value.ruleset.content(BOTS).map((bot) => ({
      path: [SAMPLE_FOLDER, fileNameOf(bot)],
      bytes: new TextEncoder().encode(bot.source),
      batch: 0,
    }));
    return this.jobs.run('Reading the files', (job) => this.admit(bots, job));
  }

  remove(entry: Entry): void {
    const { remove, undo } = removalOf(entry.submission.files, this.store.current.value);
    this.change(remove);
    this.removed.value = { name: entry.name, undo };
  }

  undoRemoval(): void {
    if (this.removed.value) this.change(this.removed.value.undo);
  }

  removeSample(): void {
    this.change((old) =>
      withFiles(
        old,
        old.files.filter((file) => !isSample(file)),
      ),
    );
  }

  clear(): void {
    this.change((old) => ({ ...old, files: [] }));
  }

  private change(change: ClassChange): void {
    this.removed.value = undefined;
    void this.store.change(change);
  }

  private follow(stored: StoredClass): void {
    const undone = this.removed.value?.undo(stored);
    if (undone && areSameFiles(undone.files, stored.files)) this.removed.value = undefined;
    this.listing = this.listing.then(async () => {
      if (stored !== this.store.current.value) return;
      try {
        this.prepared = await listClass(stored, this.allRules, this.prepared, new Job('Listing the class'));
        this.list.value = this.prepared;
      } catch (error) {
        // Two tabs may each add a class that is within the limits.
        this.jobs.problem.value = `${(error as Error).message} Press Remove all, and add the class again.`;
      }
    });
  }

  private async admit(handed: readonly HandedFile[], job: Job): Promise<string> {
    if (handed.length === 0) throw new Error('There are no programs in that.');
    const before = await this.settled();
    const change = adding(handed);
    const after = await listClass(change(this.store.current.value), this.allRules, before, job);
    if (after.roster.submissions.length === 0)
      throw new Error(`There are no programs in that. ${whySkipped(after.roster)}`.trim());
    const news = newsOf(before.roster, after.roster);
    if (!news) return 'Those files are already in the class.';
    this.prepared = after;
    this.removed.value = undefined;
    await this.store.change(change);
    await this.settled();
    return news;
  }
}

function whySkipped({ skipped: [first] }: Roster): string {
  return first ? `${first.file}: ${first.reason}` : '';
}

/** What a drop has changed. Nothing at all means that it held only copies of what was there. */
function newsOf(before: Roster, after: Roster): string {
  const workOf = ({ student, submission }: Roster['submissions'][number]): string =>
    `${student.name}\n${student.late}\n${contentKey(submission)}`;
  const known = new Set(before.submissions.map(workOf));
  const added = after.submissions.length - before.submissions.length;
  const replaced = after.submissions.filter((each) => !known.has(workOf(each))).length - added;
  const skipped = after.skipped.length - before.skipped.length - Math.max(0, replaced);
  return [
    added > 0 && `Added ${counted(added, 'student')}.`,
    replaced > 0 && `Replaced the work of ${counted(replaced, 'student')}.`,
    skipped > 0 && `Skipped ${counted(skipped, 'file')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
