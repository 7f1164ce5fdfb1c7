// All that a worker loads: no zips and no CSV.

export { MatchRunner } from './match-runner.ts';
export { copyResults, emptyResults, type Results, type Winner } from './results.ts';
export { type Batch, MAX_ARENAS, matchesProblem, RoundRobin, type TournamentSetup } from './round-robin.ts';
