import { PROGRAM, type Storage, type Stored } from '../../../storage/index.ts';
import { isSameText, type ProgramText, textOf } from '../../../vm/index.ts';
import { Library, MAX_NAME, newId, nextSavedAt } from './library.ts';

export type Program = Stored<typeof PROGRAM>;

/** A program's text, with any input that was typed for it in the playground. */
export interface Work extends ProgramText {
  readonly input?: string;
}

/** The work alone, without the other fields of whatever holds it. */
export function workOf(work: Work): Work {
  return work.input ? { ...textOf(work), input: work.input } : textOf(work);
}

/** Whether nothing of `work` would be lost if only `copy` were kept. */
export function isCopyOf(copy: Work, work: Work): boolean {
  return isSameText(copy, work) && (!work.input?.trim() || work.input === copy.input);
}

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

  byText(text: Work): Program | undefined {
    return this.saved.value.find((program) => isCopyOf(program, text));
  }

  /** Adds a program, or replaces the one with `id`. A new name alone is not a new version. */
  put(name: string, text: Work, id: string = newId()): Promise<Program> {
    const before = this.byId(id);
    const savedAt =
      before && isCopyOf(before, text) && isCopyOf(text, before) ? before.savedAt : nextSavedAt(before);
    return this.store({ id, name, ...workOf(text), savedAt });
  }
}
