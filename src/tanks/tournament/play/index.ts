// All that a worker loads: no zips and no CSV.
export { copyResults, emptyResults, type Results, type Winner } from './results.ts';
export { type Batch, type Card, MAX_ARENAS, RoundRobin } from './round-robin.ts';
export { Umpire } from './umpire.ts';
