// All that a view may have of Clockwork's rules. As in the Tombs' `view.ts`, the types of the state are read-only.
import type { DeepReadonly } from '../../engine/index.ts';
import type * as state from './state.ts';

export { clockworkOf, type ReadonlyClockwork as ClockworkState } from './clockwork-state.ts';
export { arenaOf, duelRuleset, guardOf, playDuel } from './duels.ts';
export { type ScoutEvent, scoutEventsIn } from './events.ts';
export { buildOf, PART_NAMES, PARTS, type Part, prizeOf } from './parts.ts';
export { runChartOf } from './run-chart.ts';
export { bytecodeOf, gainOf, reportOf, trailOf } from './runs.ts';
export { MAX_TURNS } from './scout-commands.ts';
export type { ReadonlyScout as Scout, ScoutProgram } from './state.ts';
export { RECHARGE } from './systems/stun-system.ts';
export { vaultHere, vaultsAbout } from './vaults.ts';
export { fetchingPrice, repairPrice, SCOUT_PRICE } from './workshop-commands.ts';

export type Challenge = DeepReadonly<state.Challenge>;
export type Vault = DeepReadonly<state.Vault>;
