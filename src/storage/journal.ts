import * as v from 'valibot';
import { type Format, pack, unpack } from './format.ts';

/** A key, and what to put there. With no value, the key is removed. */
export type Edit = readonly [key: string, value?: unknown];

/** `era` is that of the storage that the edits were meant for. */
export const JOURNAL_NOTE: Format<{ era?: number; edits: Edit[] }> = {
  name: 'journal',
  title: 'the journal',
  schema: v.object({
    era: v.optional(v.number()),
    edits: v.array(v.tuple([v.string(), v.optional(v.unknown())])),
  }),
  migrations: [],
};

/**
 * A note of the edits that are on their way to IndexedDB. Even a committed transaction can die with a closing
 * page, and localStorage is written at once. Where that is blocked or full, there is simply no note.
 */
export class Journal {
  private latest = 0;

  constructor(private readonly name: string) {}

  /** Returns the function that removes the note, unless a later one has replaced it. */
  note(edits: Edit[], era?: number): () => void {
    const serial = ++this.latest;
    this.clear();
    try {
      localStorage.setItem(this.name, JSON.stringify(pack(JOURNAL_NOTE, { era, edits })));
    } catch {
      // The transaction is still made.
    }
    return () => {
      if (serial === this.latest) this.clear();
    };
  }

  /** What a page noted and did not see finished. */
  unfinished(): { era?: number; edits: Edit[] } {
    try {
      return unpack(JOURNAL_NOTE, JSON.parse(localStorage.getItem(this.name) ?? ''));
    } catch {
      return { edits: [] };
    }
  }

  clear(): void {
    try {
      localStorage.removeItem(this.name);
    } catch {
      // If localStorage is blocked, there is no note to remove.
    }
  }
}
