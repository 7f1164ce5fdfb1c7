import type { Ruleset } from '../engine/index.ts';
import type { GameId, ModFile } from '../mods/index.ts';
import { expand } from './files/patterns.ts';

export interface ModOptions {
  readonly mod?: readonly string[];
}

export interface Rules {
  readonly ruleset: Ruleset;
  /** For worker threads, which load the mods again. */
  readonly files: readonly ModFile[];
}

/** A game's rules, with the mods that were asked for. With none, the mod loader is not imported. */
export async function rulesOf(game: GameId, plain: () => Ruleset, { mod }: ModOptions): Promise<Rules> {
  if (!mod) return { ruleset: plain(), files: [] };
  const { readMods } = await import('./mods.ts');
  return readMods(game, await expand(mod));
}
