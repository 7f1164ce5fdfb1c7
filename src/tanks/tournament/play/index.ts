// All that a worker loads: no zips and no CSV.

export { type Batch, MatchList, type TournamentSetup } from './match-list.ts';
export { MatchRunner } from './match-runner.ts';
export { emptyResults, type Results, type Winner } from './results.ts';
export { MATCH_TERMS, RoundRobin } from './round-robin.ts';
