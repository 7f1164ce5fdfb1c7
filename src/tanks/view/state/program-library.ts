import { PROGRAM, type Storage, type Stored } from '../../../storage/index.ts';
import { isSameText, type ProgramText, textOf } from '../../../vm/index.ts';
import { Library, MAX_NAME, newId, nextSavedAt } from './library.ts';

export type Program = Stored<typeof PROGRAM>;

/** A program's name as it is stored: on one line, and not too long. */
export function tidyName(name: string, limit: number = MAX_NAME): string {
  const line = name.normalize('NFC').replace(/[\s\p{Cc}]+/gu, ' ');
  return [...line.trim()].slice(0, limit).join('').trim();
}

/** The student's saved programs, newest first. */
export class ProgramLibrary extends Library<Program> {
  constructor(storage: Storage) {
    super(storage, {
      noun: 'program',
      format: PROGRAM,
      revive: (program) => program,
      nameOf: ({ name }) => name,
      withName: (program, name) => ({ ...program, name }),
      tidyName,
      order: (a, b) => b.savedAt - a.savedAt,
    });
  }

  byText(text: ProgramText): Program | undefined {
    return this.saved.value.find((program) => isSameText(program, text));
  }

  /** Adds a program, or replaces the one with `id`. A new name alone is not a new version. */
  put(name: string, text: ProgramText, id: string = newId()): Promise<Program> {
    const before = this.byId(id);
    const savedAt = before && isSameText(before, text) ? before.savedAt : nextSavedAt(before);
    return this.store({ id, name, ...textOf(text), savedAt });
  }
}
