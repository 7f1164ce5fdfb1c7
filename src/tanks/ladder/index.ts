export { LADDER, type Rung } from '../content/ladder.ts';
export { type Bout, type Challenge, type Contender, challenge } from './challenge.ts';
export { type Survey, surveyLadder, TOP_RUNGS } from './survey.ts';
