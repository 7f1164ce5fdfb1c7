import { expose, proxy } from 'comlink';
import type { Ruleset } from '../engine/index.ts';
import type { ModFile } from '../mods/index.ts';
import { tanksRuleset } from '../tanks/index.ts';
import { Umpire } from '../tanks/tournament/play/index.ts';
import type { HireUmpire } from '../tanks/view/tournament/index.tsx';

/** The page has loaded these mods, so one that fails here must stop the tournament, and not be left out. */
async function rulesetWith(mods: readonly ModFile[]): Promise<Ruleset> {
  if (mods.length === 0) return tanksRuleset();
  const { tanks, failures } = await (await import('../mods/index.ts')).loadMods(mods);
  if (failures.length > 0) throw failures[0];
  return tanks;
}

const hireUmpire: HireUmpire = async (card, mods) => proxy(new Umpire(await rulesetWith(mods), card));

expose(hireUmpire);
