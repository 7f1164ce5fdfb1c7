export { LADDER, type Rung } from '../content/ladder.ts';
export {
  type ChallengeMatch,
  challenge,
  challengeOn,
  type LadderResult,
  type NamedProgram,
} from './challenge.ts';
export { type LadderStats, measureLadder, TOP_RUNGS } from './ladder-stats.ts';
