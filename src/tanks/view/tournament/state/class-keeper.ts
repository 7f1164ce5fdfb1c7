import { effect } from '@preact/signals';
import { strFromU8, strToU8 } from 'fflate';
import { CLASS, ONLY, type Shelf, type Stored } from '../../../../storage/index.ts';
import { type Arena, toArena } from '../../../index.ts';
import type { Submission } from '../../../tournament/index.ts';
import type { Classroom } from './classroom.ts';

/** A thousand real programs fit. A class of 50 MiB would be too large for Export everything. */
const MAX_KEPT_BYTES = 4 * 1024 * 1024;

interface Kept {
  readonly files: readonly Submission[];
  readonly core: boolean;
  readonly arenas: readonly Arena[];
}

/** Keeps the class over a reload. The results are not kept, since the same class gives them again. */
export class ClassKeeper {
  constructor(
    private readonly classroom: Classroom,
    private readonly shelf: Shelf,
  ) {}

  get isTooLarge(): boolean {
    const entries = this.classroom.roll.entries.value;
    return entries.reduce((sum, { submission }) => sum + submission.bytes.length, 0) > MAX_KEPT_BYTES;
  }

  /** Resolves once the class has been read. Assembling it is a job like any other, which the screen shows. */
  async start(): Promise<void> {
    const { roll, arenas } = this.classroom;
    const kept = await this.shelf.read(CLASS, ONLY, revive);
    if (kept) arenas.value = kept.arenas;
    void Promise.resolve(kept && roll.restore(kept.files, kept.core)).then(() => this.follow());
  }

  private follow(): void {
    const { roll, arenas } = this.classroom;
    // Merely opening the screen must not write over what another tab has kept.
    let hasChanged = false;
    effect(() => {
      const now = { files: roll.submissions(), core: roll.core.value, arenas: arenas.value };
      if (hasChanged) void this.store(now);
      hasChanged = true;
    });
  }

  private store({ files, core, arenas }: Kept): Promise<boolean> {
    if (files.length === 0 || this.isTooLarge) return this.shelf.remove(CLASS, ONLY);
    return this.shelf.write(CLASS, ONLY, {
      files: files.map((file) => ({ ...file, path: [...file.path], bytes: strFromU8(file.bytes, true) })),
      core,
      arenas: [...arenas],
    });
  }
}

function revive({ files, core, arenas }: Stored<typeof CLASS>): Kept {
  return {
    files: files.map((file) => ({ ...file, bytes: strToU8(file.bytes, true) })),
    core,
    arenas: arenas.map(toArena),
  };
}
