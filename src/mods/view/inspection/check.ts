import type { ModFile } from '../../index.ts';
import { blames, type Fault } from './faults.ts';
import { identify } from './inspection.ts';
import { GAMES, ModsInspection } from './mods-inspection.ts';
import type { Label } from './worker.ts';

export type Checked =
  | { readonly fault: Fault }
  | {
      readonly fault?: undefined;
      readonly label: Label;
      /** Why the sample was not played to its end, where another mod is the cause. */
      readonly unplayed?: string;
    };

/** Tries the mods as they would be with this one installed, by the inspection that then reports on their cards. */
export async function checkMod(file: ModFile, enabled: readonly ModFile[]): Promise<Checked> {
  const loaded = await identify(file);
  if (loaded.fault) return loaded;
  const { id } = loaded.label;
  const files = [...enabled.filter(({ name }) => name !== id), { name: id, source: file.source }];
  const after = new ModsInspection(files, id);
  await after.finished;

  const own = after.faults.value.find((fault) => blames(fault, id));
  if (own) return { fault: own };
  const broken = await firstNew(after.faults.value, enabled);
  if (broken)
    return { fault: { mod: id, message: `It would stop another mod from working. ${broken.message}` } };

  const problem = GAMES.map((game) => after.games[game].value.problem).find(Boolean);
  const isAnothers = after.faults.value.some(({ message }) => message === problem);
  return problem && !isAnothers ? { fault: { mod: id, message: problem } } : { ...loaded, unplayed: problem };
}

/** The first fault in a mod that works with the mods as they are now. */
async function firstNew(faults: readonly Fault[], enabled: readonly ModFile[]): Promise<Fault | undefined> {
  if (faults.length === 0) return undefined;
  const before = new ModsInspection(enabled);
  await before.finished;
  return faults.find(({ mod }) => !before.faults.value.some((old) => old.mod === mod));
}
