import * as v from 'valibot';
import { PluginError, type Ruleset } from '../../engine/index.ts';
import { quote } from '../../vm/index.ts';
import { tanksPlugin, tanksRuleset } from '../plugin.ts';
import { SharingError } from './sharing-error.ts';

const MAX_MODS_NAMED = 5;

/** The version of the rules, and the mods, that a match was played under. */
export const Requirements = v.object({
  rules: v.string(),
  mods: v.array(v.object({ id: v.string(), version: v.string() })),
});
type Requirements = v.InferOutput<typeof Requirements>;

export function requirementsOf({ mods }: Ruleset): Requirements {
  return { rules: tanksPlugin.version, mods: mods.map(({ id, version }) => ({ id, version })) };
}

/** What a match needs and the ruleset does not have, in words. */
export function unmetRequirement(ruleset: Ruleset, required: Requirements): string | undefined {
  const ours = requirementsOf(ruleset);
  if (required.rules !== ours.rules) {
    return `This match was played under version ${quote(required.rules)} of the rules, and this copy of the game has version ${quote(ours.rules)}. Open it in the copy that made it.`;
  }
  const missing = required.mods.filter(
    ({ id, version }) => !ours.mods.some((mod) => mod.id === id && mod.version === version),
  );
  if (missing.length === 0) return undefined;
  const named = missing
    .slice(0, MAX_MODS_NAMED)
    .map((mod) => `${quote(mod.id)} version ${quote(mod.version)}`);
  if (missing.length > named.length) named.push(`${missing.length - named.length} more`);
  return `This match needs ${missing.length === 1 ? 'a mod' : 'mods'} that you do not have: ${named.join(', ')}. Nothing has been installed.`;
}

/** The ruleset with only the named mods, since another could change the match. Undefined if it has no others. */
export function withOnly(ruleset: Ruleset, named: Requirements['mods']): Ruleset | undefined {
  const { mods } = ruleset;
  const wanted = mods.filter((mod) => named.some(({ id }) => id === mod.id));
  try {
    return wanted.length < mods.length ? tanksRuleset(wanted) : undefined;
  } catch (error) {
    throw error instanceof PluginError
      ? new SharingError(`Its list of mods is damaged. ${error.message}`)
      : error;
  }
}
