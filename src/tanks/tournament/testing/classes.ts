import { InstructionSet } from '../../../vm/index.ts';
import { tanksRuleset } from '../../plugin.ts';
import {
  canPlay,
  entriesOf,
  Intake,
  MatchList,
  MatchRunner,
  Plan,
  partsOf,
  rosterOf,
  sourceOf,
  whyRejected,
} from '../index.ts';
import { bytesOf } from './layouts.ts';

export { zipOf } from './layouts.ts';

export const ruleset = tanksRuleset();

/**
 * Each drop is an object of files by path, or a list of pairs where the order matters or a path comes twice.
 * Several are added one after another, as in the page.
 */
export async function handIn(...drops) {
  const handed = [];
  for (const [batch, files] of drops.entries()) {
    const intake = new Intake();
    for (const [path, contents] of Array.isArray(files) ? files : Object.entries(files))
      await intake.add(partsOf(path), sourceOf(bytesOf(contents)));
    handed.push(...intake.files.map((file) => ({ ...file, batch })));
  }
  return rosterOf(handed);
}

export async function classOf(files, core = false) {
  return entriesOf(await handIn(files), { set: InstructionSet.of(ruleset), core });
}

/** Plays a tournament on this thread, in one batch. */
export function playOut(lineup, earlier) {
  const plan = new Plan(lineup, earlier);
  const list = new MatchList(plan.setup);
  const [all, results] = [{ from: 0, to: list.length }, list.emptyResults()];
  list.store(all, new MatchRunner(ruleset, plan.setup).play(all), results);
  return { plan, tournament: plan.finish(results), known: plan.toKeep(results) };
}

/** Each name, with its program or with why it was rejected. */
export async function register(...drops) {
  const entries = entriesOf(await handIn(...drops), { set: InstructionSet.of(ruleset) });
  return Object.fromEntries(
    entries.map((entry) => [entry.name, canPlay(entry) ? entry.source : whyRejected(entry)]),
  );
}
