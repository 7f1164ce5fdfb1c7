import type { Ruleset } from '../../../../engine/index.ts';
import { InstructionSet } from '../../../../vm/index.ts';
import { withOnlyMods } from '../../../plugin.ts';
import {
  type Assembled,
  assembleSubmission,
  contentKey,
  type Entry,
  type Roster,
  rosterOf,
} from '../../../tournament/index.ts';
import { areSameFiles, fromStored } from './class-changes.ts';
import type { StoredClass } from './class-store.ts';
import type { Job } from './jobs.ts';

/** A stored class, with its students found and their programs assembled. */
export interface ClassList {
  readonly files: StoredClass['files'];
  readonly roster: Roster;
  /** With only the mods that the teacher has picked. */
  readonly ruleset: Ruleset;
  readonly core: boolean;
  /** As the academy would assemble them. */
  readonly forGrading: readonly Entry[];
  /** Held to the core instructions, if the teacher has asked for that. */
  readonly forMatches: readonly Entry[];
}

export function emptyList(allRules: Ruleset): ClassList {
  const roster = { submissions: [], skipped: [] };
  return {
    files: [],
    roster,
    ruleset: withOnlyMods(allRules, []),
    core: false,
    forGrading: [],
    forMatches: [],
  };
}

/** Whatever has not changed since `last` is the same object as there, so that results can tell when they are stale. */
export async function listClass(
  stored: StoredClass,
  allRules: Ruleset,
  last: ClassList,
  job: Job,
): Promise<ClassList> {
  const { files, core, mods } = stored;
  const picked = withOnlyMods(allRules, mods);
  const idsOf = (rules: Ruleset): string => rules.mods.map(({ id }) => id).join();
  const ruleset = idsOf(picked) === idsOf(last.ruleset) ? last.ruleset : picked;
  const roster = areSameFiles(files, last.files) ? last.roster : await rosterOf(files.map(fromStored));

  async function assemble(isCore: boolean, earlier: readonly Entry[] | undefined): Promise<readonly Entry[]> {
    const reusable = ruleset === last.ruleset ? earlier : undefined;
    if (reusable && roster === last.roster) return reusable;
    const known = new Map<string, Assembled>(reusable?.map((entry) => [contentKey(entry.submission), entry]));
    const language = { set: InstructionSet.of(ruleset), core: isCore };
    return job.map(roster.submissions, (named) => ({
      ...(known.get(contentKey(named.submission)) ?? assembleSubmission(named.submission, language)),
      ...named,
    }));
  }

  const forGrading = await assemble(false, last.forGrading);
  const forMatches = core ? await assemble(true, last.core ? last.forMatches : undefined) : forGrading;
  return { files, roster, ruleset, core, forGrading, forMatches };
}
