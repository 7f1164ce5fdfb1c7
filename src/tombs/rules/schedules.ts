import type { Stage, System } from '../../engine/index.ts';
import { collisionSystem, movementSystem } from '../../grid/index.ts';
import { mazeOf } from './dungeon/passages.ts';
import type { ScheduleName } from './state/game.ts';
import { combatSystem } from './systems/combat-system.ts';
import { dungeonSystem } from './systems/dungeon-system.ts';
import { patrolSystem } from './systems/patrol-system.ts';
import { statusSystem } from './systems/status-system.ts';
import { verdictSystem } from './systems/verdict-system.ts';
import { wearSystem } from './systems/wear-system.ts';
import { wipeSystem } from './systems/wipe-system.ts';

export const SCHEDULES: Readonly<Record<ScheduleName, readonly Stage[]>> = {
  /** For mods: as a party leaves town. */
  begin: ['begin'],
  step: ['steer', 'move', 'collide', 'arrive', 'upkeep'],
  pivot: ['move'],
  round: ['act', 'afflict', 'reckon', 'judge'],
  /** After every command. */
  settle: ['reckon'],
};

export const SYSTEMS: readonly System[] = [
  patrolSystem,
  movementSystem(mazeOf),
  collisionSystem,
  dungeonSystem,
  wearSystem,
  combatSystem,
  statusSystem,
  wipeSystem,
  verdictSystem,
];
