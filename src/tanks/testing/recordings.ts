import { MatchRun, Recording } from '../recording/index.ts';
import { ruleset, specFor } from './matches.ts';

/** Takes what `matchOf` takes. */
export function recordingOf(description, rules = ruleset) {
  return new Recording(new MatchRun(rules, specFor(description)));
}
