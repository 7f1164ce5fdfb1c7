export { counted, ERROR_MESSAGES, isAt } from './faults.ts';
export { type Judgement, judge } from './judge.ts';
export {
  type Goal,
  type Layout,
  LESSONS,
  type Lesson,
  type LessonRunner,
  MAX_STARS,
  turnLimitOf,
} from './lesson.ts';
export { type Area, type LessonMap, lessonMapOf } from './lesson-map.ts';
export { lessonMatchOf } from './lesson-match.ts';
export { BUILT_IN_LESSONS } from './lessons/index.ts';
export { asm, chapter, maps } from './lessons/writing.ts';
export { type Trial, type TrialProgram, verdictOn } from './trial.ts';
