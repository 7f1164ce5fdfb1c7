import type { Format } from './format.ts';
import type { Storage } from './storage.ts';

/** Writes an editor's work. Two tabs share its key, so the other tab's work goes to `rescue` when it is replaced. */
export class DraftWriter<T> {
  /** By id, the text that this tab last read or wrote. Any other text in storage is another tab's. */
  private readonly known = new Map<string, string>();

  constructor(
    private readonly storage: Storage,
    private readonly format: Format<T>,
    private readonly textOf: (draft: T) => string,
    private readonly rescue: (replaced: T) => unknown,
  ) {}

  /** Call this when the editor shows a draft that it has read. */
  markSeen(id: string, draft: T): void {
    this.known.set(id, this.textOf(draft));
  }

  async write(id: string, draft: T): Promise<void> {
    const ours = [this.known.get(id), this.textOf(draft)];
    this.markSeen(id, draft);
    await this.storage.swap(this.format, id, draft, async (replaced) => {
      if (!ours.includes(this.textOf(replaced))) await this.rescue(replaced);
    });
  }
}
