export { BreadthFirstSearch, UNREACHED } from './breadth-first-search.ts';
export { collisionSystem } from './collision-system.ts';
export { Body, Position } from './components.ts';
export { type Contact, contactsOf } from './contacts.ts';
export {
  COMPASS,
  compassOf,
  DIRECTIONS,
  DX,
  DY,
  EAST,
  FACINGS,
  type Facing,
  NORTH,
  SOUTH,
  STILL,
  turned,
  WEST,
} from './direction.ts';
export { gridKinds, type ModBody, type ModContact, unreadContacts, unreadEvents } from './modding.ts';
export { movementSystem } from './movement-system.ts';
export { BLOCKED, type Topology } from './topology.ts';
