import { signal } from '@preact/signals';
import { LESSON_WORK, type Storage, type Stored } from '../../../storage/index.ts';
import type { Library } from '../state/library.ts';

export type Work = Stored<typeof LESSON_WORK>;

/** What the student has written in each lesson. Where two tabs write in the same one, the loser's text goes to the library. */
export class LessonDrafts {
  private readonly pages = signal<ReadonlyMap<string, Work>>(new Map());

  constructor(
    private readonly storage: Storage,
    private readonly library: Library,
  ) {}

  of(id: string): Work | undefined {
    return this.pages.value.get(id);
  }

  /** Newest first. */
  get all(): Work[] {
    return [...this.pages.value.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Catches up with other tabs. What was typed here since, or could not be stored, stays. */
  async refresh(): Promise<void> {
    for (const work of (await this.storage.readAll(LESSON_WORK)) ?? []) {
      if (work.savedAt > (this.of(work.id)?.savedAt ?? -1)) this.show(work);
    }
  }

  async write(work: Omit<Work, 'savedAt'>): Promise<void> {
    const expected = this.of(work.id)?.source;
    const stamped = { ...work, savedAt: Math.max(Date.now(), (this.of(work.id)?.savedAt ?? 0) + 1) };
    this.show(stamped);
    const replaced = await this.storage.swap(LESSON_WORK, work.id, stamped);
    if (replaced && ![expected, work.source].includes(replaced.source)) await this.rescue(replaced);
  }

  private async rescue({ id, source }: Work): Promise<void> {
    const { library } = this;
    await library.refresh();
    if (source.trim() && !library.programs.value.some((program) => program.source === source))
      await library.put(library.freeName(`${id} (draft)`), source);
  }

  private show(work: Work): void {
    this.pages.value = new Map(this.pages.value).set(work.id, work);
  }
}
