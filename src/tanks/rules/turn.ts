import type { Stage, System, World } from '../../engine/index.ts';
import { Body, collisionSystem, movementSystem } from '../../grid/index.ts';
import { vmSystem } from '../../vm/index.ts';
import { fieldOf } from './field.ts';
import { errorReportSystem } from './systems/error-report-system.ts';
import { fireSystem } from './systems/fire-system.ts';
import { flightSystem } from './systems/flight-system.ts';
import { impactSystem } from './systems/impact-system.ts';
import { radioSystem } from './systems/radio-system.ts';
import { refereeSystem } from './systems/referee-system.ts';
import { travelReportSystem } from './systems/travel-report-system.ts';
import { tankHostOf } from './tank-host.ts';
import { terrainOf } from './terrain.ts';

function bulletsFly(world: World): () => boolean {
  const { bullets } = world.shared(fieldOf);
  return () => bullets.entities.length > 0;
}

/** The phases of one turn. `upkeep` is for mods: it comes after all damage and before the verdict. */
export const TURN: readonly Stage[] = [
  'think',
  'move',
  'collide',
  'react',
  'fire',
  { times: 2, while: bulletsFly, phases: ['fly', 'move', 'collide', 'react'] },
  'upkeep',
  'judge',
];

export const SYSTEMS: readonly System[] = [
  vmSystem(tankHostOf, Body),
  radioSystem,
  movementSystem(terrainOf),
  collisionSystem,
  travelReportSystem,
  impactSystem,
  fireSystem,
  flightSystem,
  errorReportSystem,
  refereeSystem,
];
