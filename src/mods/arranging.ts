// Sorts mods into the two games, and leaves out those that do not fit, so that the rest still run.
import { CLOCKWORK, clockworkRuleset } from '../clockwork/index.ts';
import { ModError, type Plugin, PluginError, type Ruleset } from '../engine/index.ts';
import { tanksRuleset } from '../tanks/index.ts';
import { tombsRuleset } from '../tombs/index.ts';
import { checkFit, checkParts } from './content.ts';
import { loadMod, type ModFile } from './loading.ts';

export type GameId = 'tanks' | 'tombs';

export interface Arrangement extends Readonly<Record<GameId, Ruleset>> {
  /** One for each mod that was left out. */
  readonly failures: readonly ModError[];
}

const GAMES: readonly GameId[] = ['tanks', 'tombs'];
/** A mod may require only the games. The others' phases and systems are not public. */
const BUILT_IN: readonly string[] = [...GAMES, ...CLOCKWORK.map(({ id }) => id)];

/** The result never depends on the order in which the mods are given. */
export function arrange(mods: readonly Plugin[], hasClockwork: boolean = true): Arrangement {
  const games = { tanks: tanksRuleset, tombs: hasClockwork ? clockworkRuleset : tombsRuleset };
  const rulesets = { tanks: games.tanks(), tombs: games.tombs() };
  const homes = new Map<string, GameId>(GAMES.map((game) => [game, game]));
  const failures: ModError[] = [];
  const leaveOut = ({ id }: Plugin, why: string): void =>
    void failures.push(new ModError(id, `The mod "${id}" is left out: ${why}`));

  function admit(mod: Plugin): void {
    const wanted = new Set(mod.requires?.map((id) => homes.get(id) as GameId));
    const [game] = wanted;
    if (wanted.size !== 1)
      throw new PluginError(`it must be for one game. Write requires: ['tanks'] or requires: ['tombs'].`);
    checkParts(game, mod);
    const together = [...rulesets[game].mods, mod];
    // It must fit without Clockwork too, and so cannot depend on Clockwork's private parts.
    if (game === 'tombs' && hasClockwork) tombsRuleset(together);
    const ruleset = games[game](together);
    checkFit(game, ruleset, mod);
    rulesets[game] = ruleset;
    homes.set(mod.id, game);
  }

  const isRepeated = ({ id }: Plugin): boolean =>
    BUILT_IN.includes(id) || mods.filter((other) => other.id === id).length > 1;
  for (const mod of mods.filter(isRepeated))
    leaveOut(mod, 'another mod, or the game itself, has the same id.');
  const waiting = mods.filter((mod) => !isRepeated(mod)).sort((a, b) => (a.id < b.id ? -1 : 1));
  const awaited = ({ requires = [] }: Plugin): Plugin[] => waiting.filter(({ id }) => requires.includes(id));
  for (;;) {
    const next = waiting.findIndex((mod) => awaited(mod).length === 0);
    if (next < 0) break;
    const [mod] = waiting.splice(next, 1);
    const missing = mod.requires?.find((id) => !homes.has(id));
    try {
      if (missing !== undefined)
        throw new PluginError(
          `it requires "${missing}", which is not loaded. That must be 'tanks', 'tombs' or the id of a mod that is enabled.`,
        );
      admit(mod);
    } catch (error) {
      leaveOut(mod, (error as Error).message);
    }
  }
  for (const mod of waiting)
    leaveOut(mod, `it requires "${awaited(mod)[0].id}", and what they require goes round in a cycle.`);
  return { ...rulesets, failures };
}

/** Loads mods and arranges them. It never throws: a mod that fails is among the `failures`. */
export async function loadMods(files: readonly ModFile[], hasClockwork?: boolean): Promise<Arrangement> {
  const loads = await Promise.allSettled(files.map(loadMod));
  const arranged = arrange(
    loads.flatMap((load) => (load.status === 'fulfilled' ? load.value : [])),
    hasClockwork,
  );
  const unloaded = loads.flatMap((load) => (load.status === 'rejected' ? (load.reason as ModError) : []));
  return { ...arranged, failures: [...unloaded, ...arranged.failures] };
}
