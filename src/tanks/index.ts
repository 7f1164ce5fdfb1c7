export { type Judgement, judge, LESSONS, type Lesson, MAX_STARS } from './academy/index.ts';
export { DEFAULT_ARENA, DEFAULT_MELEE_ARENA, MELEE_ARENAS, RANKED_ARENAS } from './content/arenas.ts';
export { BOTS, type Bot, OPENING_BOTS, TEAM_BOTS } from './content/bots.ts';
export { STANDALONE_EXAMPLES } from './content/examples.ts';
export { LADDER, type Rung } from './content/ladder.ts';
export * from './mod-content.ts';
export * from './modding.ts';
export { rulesOfLesson, tanksPlugin, tanksRuleset } from './plugin.ts';
export { tankCpuPlugin } from './rules/actions.ts';
export {
  ARENAS,
  type Arena,
  type BySide,
  bySide,
  COLOURS,
  COLUMNS,
  type Colour,
  MAX_PAIRS,
  MAX_TANKS,
  otherSide,
  type Point,
  type Pose,
  ROWS,
  SIDES,
  type Side,
  startOf,
  WALL_MARK,
} from './rules/arena.ts';
export { ArenaError, MAX_ARENA_DESCRIPTION, toArena } from './rules/arena-check.ts';
export { MAX_ARENA_BYTES, readArenaFile } from './rules/arena-file.ts';
export {
  type Board,
  type BulletState,
  type DuelBoard,
  duelBoardOf,
  type MeleeBoard,
  meleeBoardOf,
  type TankState,
} from './rules/board.ts';
export { type MatchSetup, seedProblem, turnLimitProblem } from './rules/commands.ts';
export { type Duel, type MatchSpec, specOf } from './rules/duel.ts';
export type { TankEvent, TurnDiff } from './rules/events.ts';
export {
  ERROR_HELP,
  faultHelp,
  HALT_HELP,
  SIDE_NAMES,
  type Verdict,
  verdictOf,
} from './rules/explanations.ts';
export * from './rules/language.ts';
export { type Decision, Match, type MatchResult } from './rules/match.ts';
export { firstAlike, type Melee, specOfMelee, teamsProblem } from './rules/melee.ts';
export { arenasByPair, pairProblem, spawnsProblem, startPairsOf } from './rules/starts.ts';
export {
  Bullet,
  DEFAULT_TURN_LIMIT,
  FULL_HP,
  MAX_SEED,
  MAX_TURN_LIMIT,
  type Outcome,
  Tank,
} from './rules/state.ts';
export { hasTeams, TANK_NAMES, teamLetter } from './rules/tank-names.ts';
