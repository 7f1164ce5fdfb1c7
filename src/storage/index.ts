export type { Format } from './format.ts';
export { DRAFT, PROGRAM, SETTINGS, type Stored, TANK_MATCH, TANK_OPTIONS } from './formats.ts';
export { ONLY, Shelf } from './shelf.ts';
