import type { Ruleset } from '../../../engine/index.ts';
import type { Storage } from '../../../storage/index.ts';
import { bySide, type Duel } from '../../index.ts';
import { ArenaLibrary } from '../arena-editor/arena-library.ts';
import { DUEL_KIND } from './duel-kind.ts';
import { readKept } from './kept.ts';
import type { Options } from './match-options.ts';
import { ScreenState } from './screen-state.ts';

/** The state of the duel's screen. Its drafts are `blue` and `red`. */
export class TanksState extends ScreenState {
  /** Picks up where the student left off. A match in progress comes back paused. */
  static async open(
    ruleset: Ruleset,
    storage: Storage,
    defaults: Options,
    arenas: ArenaLibrary = new ArenaLibrary(storage),
  ): Promise<TanksState> {
    const state = new TanksState(await readKept({ kind: DUEL_KIND, ruleset, storage, arenas }, defaults));
    await state.library.refresh();
    return state;
  }

  /** The match on the field, or before one has begun, the one that Run would start. */
  duel(): Duel {
    const { sources, arena, seed, turnLimit, core } = this.spec();
    const names = this.programNames();
    return {
      names: bySide((_, tank) => names[tank]),
      sources: bySide((_, tank) => sources[tank]),
      arena,
      seed,
      turnLimit,
      core,
    };
  }
}
