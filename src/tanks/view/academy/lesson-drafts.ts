import { signal } from '@preact/signals';
import { DraftWriter, LESSON_WORK, type Storage, type Stored } from '../../../storage/index.ts';
import { nextSavedAt } from '../state/library.ts';
import type { ProgramLibrary } from '../state/program-library.ts';

export type Work = Stored<typeof LESSON_WORK>;

/** What the student has written in each lesson. Another tab's text that is replaced goes to the library. */
export class LessonDrafts {
  private readonly byLesson = signal<ReadonlyMap<string, Work>>(new Map());
  private readonly writer: DraftWriter<Work>;

  constructor(
    private readonly storage: Storage,
    private readonly library: ProgramLibrary,
  ) {
    this.writer = new DraftWriter(
      storage,
      LESSON_WORK,
      ({ source }) => source,
      (work) => this.rescue(work),
    );
  }

  of(id: string): Work | undefined {
    return this.byLesson.value.get(id);
  }

  /** Newest first. */
  get all(): Work[] {
    return [...this.byLesson.value.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Catches up with other tabs. What was typed here since, or could not be stored, stays. */
  async refresh(): Promise<void> {
    for (const work of (await this.storage.readAll(LESSON_WORK)) ?? []) {
      if (work.savedAt > (this.of(work.id)?.savedAt ?? -1)) {
        this.show(work);
        this.writer.markSeen(work.id, work);
      }
    }
  }

  async write(work: Omit<Work, 'savedAt'>): Promise<void> {
    const stamped = { ...work, savedAt: nextSavedAt(this.of(work.id)) };
    this.show(stamped);
    await this.writer.write(work.id, stamped);
  }

  private async rescue(work: Work): Promise<void> {
    const { library } = this;
    await library.refresh();
    if (work.source.trim() && !library.byText(work)) await library.put(library.draftName(work.id), work);
  }

  private show(work: Work): void {
    this.byLesson.value = new Map(this.byLesson.value).set(work.id, work);
  }
}
