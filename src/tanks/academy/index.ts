export { COMPASS, counted } from './faults.ts';
export { type Area, type Ground, groundOf } from './ground.ts';
export { type Judgement, judge } from './judge.ts';
export { type Goal, type Layout, LESSONS, type Lesson, MAX_STARS, turnLimitOf } from './lesson.ts';
export { duelOf } from './lesson-duel.ts';
export { BUILT_IN_LESSONS } from './lessons/index.ts';
export type { Trial } from './trial.ts';
