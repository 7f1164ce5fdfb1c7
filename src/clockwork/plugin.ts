import { API_VERSION, type Plugin, type Ruleset } from '../engine/index.ts';
import { tombsRuleset } from '../tombs/index.ts';
import type { CommandOf } from '../tombs/rules/index.ts';
import { Processor, vmPlugin, vmSystem } from '../vm/index.ts';
import { prove } from './rules/proving.ts';
import { resumeWorks } from './rules/resuming.ts';
import { leaveScout, releaseScout, runScout } from './rules/scout-commands.ts';
import { scoutHostOf } from './rules/scout-host.ts';
import { Automaton, CurrentChallenge, Parts, Vaults } from './rules/state.ts';
import { prowlSystem } from './rules/systems/prowl-system.ts';
import { scoutSystem } from './rules/systems/scout-system.ts';
import { stunSystem } from './rules/systems/stun-system.ts';
import { upkeepSystem } from './rules/systems/upkeep-system.ts';
import { challengeVault, settleDuel, watchDuel } from './rules/vault-commands.ts';
import { buyScout, loadScout, repairScout, sendForScout } from './rules/workshop-commands.ts';

const COMMANDS = {
  ...{ buyScout, repairScout, sendForScout, loadScout, releaseScout, runScout, leaveScout, prove },
  ...{ challengeVault, watchDuel, settleDuel },
};

export type ClockworkCommand = CommandOf<typeof COMMANDS>;

/** It adds no item, monster or spell, so a save never has to wait for it to be switched on. */
export const clockworkPlugin: Plugin = {
  id: 'clockwork',
  version: '1',
  apiVersion: API_VERSION,
  isOptional: true,
  requires: ['tombs', vmPlugin.id],
  // The machine leaves the Tombs when Clockwork does, so its state has to be carried along too.
  components: [Automaton, Processor],
  resources: [Parts, Vaults, CurrentChallenge],
  /** `move` and `collide` are the Tombs' own phases, and so run its MovementSystem and CollisionSystem. */
  schedules: { scout: ['think', 'spark', 'move', 'collide', 'tick'] },
  systems: [vmSystem(scoutHostOf), stunSystem, prowlSystem, scoutSystem, upkeepSystem],
  commands: COMMANDS,
  resume: resumeWorks,
};

/** What the Tombs' ruleset needs for Clockwork. */
export const CLOCKWORK: readonly Plugin[] = [vmPlugin, clockworkPlugin];

export function clockworkRuleset(mods: readonly Plugin[] = []): Ruleset {
  return tombsRuleset([...CLOCKWORK, ...mods]);
}
