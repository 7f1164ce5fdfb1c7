export { counted, isAt, MISHAPS } from './faults.ts';
export { type Area, type Ground, groundOf } from './ground.ts';
export { type Judgement, judge } from './judge.ts';
export {
  type Goal,
  type Layout,
  LESSONS,
  type Lesson,
  MAX_STARS,
  turnLimitOf,
  type Venue,
} from './lesson.ts';
export { lessonMatchOf } from './lesson-match.ts';
export { BUILT_IN_LESSONS } from './lessons/index.ts';
export { asm, chapter, maps } from './lessons/writing.ts';
export { type Program as TrialProgram, type Trial, verdictOn } from './trial.ts';
