import { signal } from '@preact/signals';
import { LESSON_WORK, type Shelf, type Stored } from '../../../storage/index.ts';

export type Work = Stored<typeof LESSON_WORK>;

/** What the student has written in each lesson. Each has its own key, so two tabs never drop each other's. */
export class Notebook {
  private readonly pages = signal<ReadonlyMap<string, Work>>(new Map());

  constructor(private readonly shelf: Shelf) {}

  of(id: string): Work | undefined {
    return this.pages.value.get(id);
  }

  /** Newest first. */
  get all(): Work[] {
    return [...this.pages.value.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Catches up with other tabs. What was typed here since, or could not be stored, stays. */
  async refresh(): Promise<void> {
    for (const work of (await this.shelf.readAll(LESSON_WORK)) ?? []) {
      if (work.savedAt > (this.of(work.id)?.savedAt ?? -1)) this.show(work);
    }
  }

  write(work: Omit<Work, 'savedAt'>): Promise<boolean> {
    const stamped = { ...work, savedAt: Math.max(Date.now(), (this.of(work.id)?.savedAt ?? 0) + 1) };
    this.show(stamped);
    return this.shelf.write(LESSON_WORK, work.id, stamped);
  }

  private show(work: Work): void {
    this.pages.value = new Map(this.pages.value).set(work.id, work);
  }
}
