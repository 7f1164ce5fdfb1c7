import { expose, proxy } from 'comlink';
import type { Ruleset } from '../engine/index.ts';
import type { ModFile } from '../mods/index.ts';
import { LESSONS } from '../tanks/academy/index.ts';
import { Match, tanksRuleset } from '../tanks/index.ts';
import { MatchRunner } from '../tanks/tournament/play/index.ts';
import type { TournamentWorker } from '../tanks/view/tournament/index.tsx';

/** The page has loaded these mods, so one that fails here must stop the work, and not be left out. */
async function rulesetWith(mods: readonly ModFile[]): Promise<Ruleset> {
  if (mods.length === 0) return tanksRuleset();
  const { tanks, failures } = await (await import('../mods/index.ts')).loadMods(mods);
  if (failures.length > 0) throw failures[0];
  return tanks;
}

/** Clockwork's lessons bring the Tombs' rules, so they are fetched only when one is asked for. */
async function withLesson(ruleset: Ruleset, wanted: string): Promise<Ruleset> {
  if (ruleset.content(LESSONS).some(({ name }) => name === wanted)) return ruleset;
  return (await import('../clockwork/academy/index.ts')).withScoutLessons(ruleset);
}

const createRunner: TournamentWorker['createRunner'] = async (setup, mods) =>
  proxy(new MatchRunner(await rulesetWith(mods), setup));

const createGrader: TournamentWorker['createGrader'] = async (wanted, mods) => {
  // A worker that only plays matches starts sooner without the rest of the classroom's code.
  const { lessonResultOf } = await import('../tanks/tournament/index.ts');
  const ruleset = await withLesson(await rulesetWith(mods), wanted);
  const [lesson] = ruleset.content(LESSONS).filter(({ name }) => name === wanted);
  return proxy(lessonResultOf.bind(undefined, ruleset, lesson));
};

const createTiePlayer: TournamentWorker['createTiePlayer'] = async (mods) => {
  const { playTie } = await import('../tanks/final/index.ts');
  return proxy(playTie.bind(undefined, new Match(await rulesetWith(mods))));
};

const createPractice: TournamentWorker['createPractice'] = async (own) => {
  const { practiseAgainst } = await import('../tanks/practice/index.ts');
  return proxy(practiseAgainst.bind(undefined, new Match(tanksRuleset()), own));
};

expose({ createRunner, createGrader, createTiePlayer, createPractice });
