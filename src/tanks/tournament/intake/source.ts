/** A file that has not been read yet: on a disk, in a page or in a zip. */
export interface Source {
  readonly size: number;
  /** Rejects with `Unreadable`. */
  read(from: number, length: number): Promise<Uint8Array>;
}

/** One file cannot be read, which does not stop the rest. The message is for the user. */
export class Unreadable extends Error {}

export function sourceOf(bytes: Uint8Array): Source {
  return { size: bytes.length, read: async (from, length) => bytes.subarray(from, from + length) };
}

export function unreadableSource(problem: string): Source {
  return { size: 0, read: () => Promise.reject(new Unreadable(problem)) };
}
