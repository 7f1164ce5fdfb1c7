import { API_VERSION, type Plugin, type Ruleset } from '../engine/index.ts';
import { tankCpuPlugin } from '../tanks/index.ts';
import { tombsRuleset } from '../tombs/index.ts';
import type { CommandOf } from '../tombs/rules/index.ts';
import { Processor, vmSystem } from '../vm/index.ts';
import { beginPractice } from './rules/practice-command.ts';
import { resumeClockwork } from './rules/resuming.ts';
import { leaveScout, releaseScout, runScout } from './rules/scout-commands.ts';
import { scoutHostOf } from './rules/scout-host.ts';
import { Automaton, CurrentChallenge, Parts, Vaults } from './rules/state.ts';
import { patrolRoundsSystem } from './rules/systems/patrol-rounds-system.ts';
import { scoutSystem } from './rules/systems/scout-system.ts';
import { stunSystem } from './rules/systems/stun-system.ts';
import { upkeepSystem } from './rules/systems/upkeep-system.ts';
import { challengeVault, settleDuel, watchDuel } from './rules/vault-commands.ts';
import { buyScout, loadScout, repairScout, sendForScout } from './rules/workshop-commands.ts';

const COMMANDS = {
  ...{ buyScout, repairScout, sendForScout, loadScout, releaseScout, runScout, leaveScout, beginPractice },
  ...{ challengeVault, watchDuel, settleDuel },
};

export type ClockworkCommand = CommandOf<typeof COMMANDS>;

/** It adds no item, monster or spell, so a save never has to wait for it to be switched on. */
export const clockworkPlugin: Plugin = {
  id: 'clockwork',
  version: '1',
  apiVersion: API_VERSION,
  isOptional: true,
  requires: ['tombs', tankCpuPlugin.id],
  // The CPU's component is listed here too, so that a save keeps it while Clockwork is off.
  components: [Automaton, Processor],
  resources: [Parts, Vaults, CurrentChallenge],
  /** `move` and `collide` are the Tombs' own phases, and so run its MovementSystem and CollisionSystem. */
  schedules: { scout: ['think', 'spark', 'move', 'collide', 'tick'] },
  systems: [vmSystem(scoutHostOf), stunSystem, patrolRoundsSystem, scoutSystem, upkeepSystem],
  commands: COMMANDS,
  resume: resumeClockwork,
};

/** What the Tombs' ruleset needs for Clockwork. */
export const CLOCKWORK: readonly Plugin[] = [tankCpuPlugin, clockworkPlugin];

export function clockworkRuleset(mods: readonly Plugin[] = []): Ruleset {
  return tombsRuleset([...CLOCKWORK, ...mods]);
}
