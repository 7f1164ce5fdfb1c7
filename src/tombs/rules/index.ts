// What a plugin that ships with the game may build on. A mod gets the narrower `modding/`, which stays compatible.

export type { Chart } from './definitions/appearance.ts';
export { doorAt, edgeOf, featureAt, isHazard, isPlainWay } from './dungeon/passages.ts';
export { openTown } from './dungeon/trips.ts';
export { chartOf } from './dungeon/visibility.ts';
export { describeTile } from './heroes/death.ts';
export * from './maps/maps.ts';
export { countTiles, hasTile, isTileSet, unionOf, withTile } from './maps/tile-sets.ts';
export { type CommandOf, command, demand, demandGold, refusalOf, tidyText } from './state/command.ts';
export type { Patrol } from './state/components.ts';
export { type Game, gameOf, type ReadonlyGame } from './state/game.ts';
export { checked, count } from './state/schemas.ts';
export { steerPatrols } from './systems/step/patrol-system.ts';
export { createDungeon } from './town/new-dungeons.ts';
