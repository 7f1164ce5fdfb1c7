export { type AutoplayOptions, autoplay, PLAY_STYLES, type PlayStyle } from './autoplay.ts';
export { type Measure, measureBalance, measureTiers } from './balance.ts';
export { PlayerView } from './player-view.ts';
export type { Tally } from './tally.ts';
