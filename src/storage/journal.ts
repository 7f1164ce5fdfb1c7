import * as v from 'valibot';

/** A key, and what to put there. With no value, the key is removed. */
export type Edit = readonly [key: string, value?: unknown];

const EditsSchema = v.pipe(v.string(), v.parseJson(), v.array(v.looseTuple([v.string()])));

/**
 * A note of the edits that are on their way to IndexedDB. Even a committed transaction can die with a closing
 * page, and localStorage is written at once. Where that is blocked or full, there is simply no note.
 */
export class Journal {
  private latest = 0;

  constructor(private readonly name: string) {}

  /** Returns the function that strikes the note out, unless a later one has replaced it. */
  note(edits: readonly Edit[]): () => void {
    const serial = ++this.latest;
    this.clear();
    try {
      localStorage.setItem(this.name, JSON.stringify(edits));
    } catch {
      // The transaction is still made.
    }
    return () => {
      if (serial === this.latest) this.clear();
    };
  }

  /** What a page noted and did not see finished. */
  unfinished(): Edit[] {
    try {
      return v.parse(EditsSchema, localStorage.getItem(this.name)).map(([key, value]) => [key, value]);
    } catch {
      return [];
    }
  }

  clear(): void {
    try {
      localStorage.removeItem(this.name);
    } catch {
      // Then nothing was noted, either.
    }
  }
}
