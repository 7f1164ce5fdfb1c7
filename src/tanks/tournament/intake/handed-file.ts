/** One file of a class's work, as it was read. */
export interface HandedFile {
  /** Its folders, then its own name. A zip counts as a folder. */
  readonly path: readonly string[];
  /** Empty unless it could be a program, or says whose a program is. */
  readonly bytes: Uint8Array;
  /** Why it could not be read, in which case it has no bytes. */
  readonly problem?: string;
  /** Files that were added together have the same number. */
  readonly batch: number;
  /** Its date in the outermost zip, in milliseconds. A date on a disk says only when it was copied. */
  readonly zippedAt?: number;
  /** Its zip does not say which alphabet its name is in, so the name may be wrong. */
  readonly isNameUnsure?: boolean;
  /** The user gave this very file, by a path with folders in it. */
  readonly isNamed?: boolean;
  /** What it was, if the teacher has removed its student. Its path stays, since its neighbours are judged by it. */
  readonly removed?: 'program' | 'other';
}

/** Whether the user gave this very file, and not a folder or a zip that holds it. */
export const wasNamed = ({ path, isNamed }: HandedFile): boolean => isNamed || path.length === 1;

export interface Student {
  readonly name: string;
  /** The course site's, if it gives one. */
  readonly id: string | null;
  readonly late: boolean;
}

/** A file, and whose it is. */
export interface Claim {
  readonly file: HandedFile;
  readonly student: Student;
  /** The same for all of one student's files in one download. */
  readonly owner: string;
  /** The path of the folder or zip that the student's class came in. */
  readonly download: string;
  /** Its path as the student handed it in, without what the course site has added. */
  readonly ownPath: readonly string[];
  /** Whether the student is known only by this file's name. */
  readonly isLoose?: boolean;
  /** Of the attempts at one `assignment`, only the highest counts. */
  readonly attempt?: number;
  readonly assignment?: string;
  /** Higher for a later file, where the site does not say which files came together. */
  readonly serial?: number;
  /** What the student typed into the site's own editor, as HTML. It takes the place of the file's bytes. */
  readonly typed?: string;
  /** Why it can never count, by the site's layout. */
  readonly excluded?: string;
  /** Why the student's name may be wrong. */
  readonly warning?: string;
}

/** A file that does not count. */
export interface Skipped {
  readonly file: HandedFile;
  readonly reason: string;
}
