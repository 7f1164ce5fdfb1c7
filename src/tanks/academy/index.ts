export { pairsOf } from './c-pairs.ts';
export { type Got, tidyOutput } from './expectation.ts';
export { counted, ERROR_MESSAGES, isAt } from './faults.ts';
export { type Judgement, judge, judgeProgram } from './judge.ts';
export {
  DEFAULT_TEST_STEPS,
  type Expected,
  expectedOf,
  type Given,
  type Layout,
  numbersOf,
  type Words,
} from './layout.ts';
export {
  type CExample,
  fastLimitOf,
  type Goal,
  hasArena,
  LESSONS,
  type Lesson,
  type LessonRunner,
  layoutName,
  layoutWord,
  MAX_STARS,
  timeUnitOf,
  turnLimitOf,
} from './lesson.ts';
export { type Area, type LessonMap, lessonMapOf } from './lesson-map.ts';
export { lessonMatchOf } from './lesson-match.ts';
export { BUILT_IN_LESSONS } from './lessons/index.ts';
export { asm, chapter, maps } from './lessons/writing.ts';
export { assemblyFor, languageOf, usesFullMachine, wrongSyntax } from './limits.ts';
export type * from './picture.ts';
export { isAddress } from './places.ts';
export { testSetupOf } from './test-setup.ts';
export { type Trial, type TrialProgram, verdictOn } from './trial.ts';
export { withLessons } from './with-lessons.ts';
