export { type AutoplayOptions, autoplay, PLAY_STYLES, type PlayStyle } from './autoplay.ts';
export { type Measure, measureBalance, measureTiers } from './balance.ts';
export { Seat } from './seat.ts';
export type { Tally } from './tally.ts';
