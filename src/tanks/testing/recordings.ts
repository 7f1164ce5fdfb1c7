import { MatchRun, Recording } from '../recording/index.ts';
import { arenaWith, ruleset } from './matches.ts';

/** Takes what `matchOf` takes. */
export function recordingOf({ blue, red, walls, starts, turns = 1000, seed = 0 }, rules = ruleset) {
  const sources = { blue: blue.replaceAll(' / ', '\n'), red: red.replaceAll(' / ', '\n') };
  return new Recording(
    new MatchRun(rules, {
      sources,
      arena: arenaWith(walls, starts),
      seed,
      turnLimit: turns,
      core: false,
    }),
  );
}
