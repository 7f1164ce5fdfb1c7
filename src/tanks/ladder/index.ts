export { LADDER, type Rung } from '../content/ladder.ts';
export { type Bout, type Challenge, type Contender, challenge } from './challenge.ts';
export { type LadderStats, measureLadder, TOP_RUNGS } from './ladder-stats.ts';
