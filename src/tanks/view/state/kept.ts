// What a duel's or a melee's screen finds in storage as it opens.
import type { Ruleset } from '../../../engine/index.ts';
import { DEBUGGER, DRAFT, ONLY, type Storage } from '../../../storage/index.ts';
import { ARENAS } from '../../index.ts';
import { type ArenaLibrary, sameLayout, sameName } from '../arena-editor/arena-library.ts';
import { arenaInPlay, withKnownPairs } from './arena-choice.ts';
import type { DraftData } from './draft.ts';
import type { MatchKind } from './match-kind.ts';
import { DEFAULT_DEBUG_SETTINGS, type DebugSettings, type Options } from './match-options.ts';
import { readMatch, type SavedMatch } from './saved-match.ts';

interface Dependencies {
  readonly kind: MatchKind;
  readonly ruleset: Ruleset;
  readonly storage: Storage;
  readonly arenas: ArenaLibrary;
}

export interface Kept extends Dependencies {
  readonly drafts: readonly (DraftData | undefined)[];
  readonly options: Options;
  readonly debugSettings: DebugSettings;
  readonly match?: SavedMatch;
}

export async function readKept(dependencies: Dependencies, defaults: Options): Promise<Kept> {
  const { kind, ruleset, storage, arenas } = dependencies;
  const [drafts, stored = defaults, debugSettings = DEFAULT_DEBUG_SETTINGS, match] = await Promise.all([
    Promise.all(kind.drafts.map(({ id }) => storage.read(DRAFT, id, (data) => data))),
    kind.readOptions(storage),
    storage.read(DEBUGGER, ONLY, (settings) => settings),
    readMatch(kind, ruleset, storage),
    arenas.refresh(),
  ]);
  const options = withKnownPairs(match ? optionsOf(match, stored) : stored, ruleset.content(ARENAS));
  return { ...dependencies, drafts, options, debugSettings, match };
}

/** The options are stored apart from a match, and another tab or set of mods may have changed them since it began. */
function optionsOf({ spec: { arena, seed, turnLimit, core }, tanks }: SavedMatch, options: Options): Options {
  const own = { ...options, seed, turnLimit, core, ...(tanks && { tanks }) };
  if (sameLayout(arena, arenaInPlay(options))) return own;
  const arenaFrom = sameName(arena, options.arena) ? options.arenaFrom : undefined;
  return { ...own, arena, arenaFrom, pair: undefined };
}
