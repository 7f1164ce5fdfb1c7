// The whole game, as the order of its systems. Within a phase they run as listed.
import type { Stage, System } from '../../engine/index.ts';
import { collisionSystem, movementSystem } from '../../grid/index.ts';
import { mazeOf } from './dungeon/passages.ts';
import type { ScheduleName } from './state/game.ts';
import { abilitySystem } from './systems/action/ability-system.ts';
import { aftermathSystem, statusAftermathSystem } from './systems/action/aftermath-system.ts';
import { falterSystem } from './systems/action/falter-system.ts';
import { heroChoiceSystem } from './systems/action/hero-choice-system.ts';
import { attackSystem, hideSystem, powerSystem } from './systems/action/hero-systems.ts';
import { monsterAttackSystem } from './systems/action/monster-attack-system.ts';
import { monsterChoiceSystem } from './systems/action/monster-choice-system.ts';
import { accuracySystem } from './systems/blow/accuracy-system.ts';
import { beheadSystem } from './systems/blow/behead-system.ts';
import { counterSystem } from './systems/blow/counter-system.ts';
import { coverSystem } from './systems/blow/cover-system.ts';
import { damageSystem } from './systems/blow/damage-system.ts';
import { deathSystem } from './systems/blow/death-system.ts';
import { onHitSystem } from './systems/blow/on-hit-system.ts';
import { resistanceSystem } from './systems/blow/resistance-system.ts';
import { wakeSystem } from './systems/blow/wake-system.ts';
import { wardSystem } from './systems/blow/ward-system.ts';
import { weaponDamageSystem } from './systems/blow/weapon-damage-system.ts';
import { combatSystem } from './systems/round/combat-system.ts';
import { initiativeSystem } from './systems/round/initiative-system.ts';
import { recognitionSystem } from './systems/round/recognition-system.ts';
import { statusSystem } from './systems/round/status-system.ts';
import { lateVerdictSystem, verdictSystem } from './systems/round/verdict-system.ts';
import { wipeSystem } from './systems/round/wipe-system.ts';
import { dungeonSystem } from './systems/step/dungeon-system.ts';
import { patrolSystem } from './systems/step/patrol-system.ts';
import { wearSystem } from './systems/step/wear-system.ts';
import { automapSystem } from './systems/tile/automap-system.ts';
import { discoverySystem } from './systems/tile/discovery-system.ts';
import { encounterSystem, patrolEncounterSystem } from './systems/tile/encounter-systems.ts';
import { eventSystem } from './systems/tile/event-system.ts';
import { hazardSystem } from './systems/tile/hazard-system.ts';
import { lairSystem } from './systems/tile/lair-system.ts';
import { lookoutSystem } from './systems/tile/lookout-system.ts';
import { thresholdSystem } from './systems/tile/threshold-system.ts';

export const SCHEDULES: Readonly<Record<ScheduleName, readonly Stage[]>> = {
  /** As a party leaves town. */
  begin: ['begin'],
  /** A step or a search. */
  step: ['steer', 'move', 'collide', 'arrive', 'upkeep'],
  /** DungeonSystem runs it for the party's Step. */
  tile: ['enter', 'feature', 'encounter'],
  /** A turn on the spot. */
  pivot: ['move'],
  round: ['orders', 'initiative', 'act', 'afflict', 'reckon', 'judge'],
  /** CombatSystem runs it for each Action. */
  action: ['choose', 'attempt', 'aftermath'],
  /** For each Blow, whatever deals it. */
  blow: ['aim', 'roll', 'modify', 'apply', 'react'],
  /** After every command. */
  settle: ['reckon', 'conclude', 'town'],
};

const STEP = [patrolSystem, movementSystem(mazeOf), collisionSystem, dungeonSystem, wearSystem];

const TILE = [
  ...[automapSystem, thresholdSystem, lookoutSystem],
  ...[discoverySystem, hazardSystem, lairSystem, eventSystem],
  ...[patrolEncounterSystem, encounterSystem],
];

const ROUND = [
  initiativeSystem,
  combatSystem,
  recognitionSystem,
  statusSystem,
  statusAftermathSystem,
  wipeSystem,
  verdictSystem,
  lateVerdictSystem,
];

const ACTION = [
  ...[falterSystem, heroChoiceSystem, monsterChoiceSystem],
  ...[attackSystem, hideSystem, powerSystem, monsterAttackSystem, abilitySystem],
  aftermathSystem,
];

const BLOW = [
  ...[coverSystem, accuracySystem],
  weaponDamageSystem,
  ...[resistanceSystem, wardSystem],
  ...[damageSystem, deathSystem, wakeSystem],
  ...[beheadSystem, onHitSystem, counterSystem],
];

export const SYSTEMS: readonly System[] = [...STEP, ...TILE, ...ROUND, ...ACTION, ...BLOW];
