export { collisionSystem } from './collision-system.ts';
export { Body, Position, STILL } from './components.ts';
export { type Contact, type Contacts, contactsOf } from './contacts.ts';
export { DX, DY, EAST, FACINGS, type Facing, NORTH, SOUTH, turned, WEST } from './direction.ts';
export { movementSystem } from './movement-system.ts';
export { BLOCKED, type Topology, type TopologyOf } from './topology.ts';
