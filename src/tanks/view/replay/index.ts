export { Emblem } from '../panels/emblem.tsx';
export { TurnCount } from '../panels/view-controls.tsx';
export { StandaloneReplay } from '../playground/standalone-replay.tsx';
export { standaloneWording } from '../playground/wording.ts';
export { debugLineOf } from '../state/commentary.ts';
export type { Playback } from '../state/playback.ts';
export type { Wording } from '../state/wording.ts';
export {
  LessonReplay,
  type Rerun,
  type RerunProps,
  type ShownRunner,
  shownRunnerOf,
} from './lesson-replay.tsx';
export { MatchReplay, type MatchReplayProps, Replay, type ReplayProps } from './replay.tsx';
export { ReplayState } from './replay-state.ts';
export { Viewer } from './viewer.tsx';
