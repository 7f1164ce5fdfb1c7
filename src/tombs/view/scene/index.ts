export type { BattleEffect, Blow, FoeGroup, Hue, Move, Tone } from './battle.ts';
export { MOST_PIXELS } from './corridor.ts';
export { DungeonScene } from './dungeon-scene.ts';
export type { Stratum } from './stone/quarry.ts';
export type { Scenery } from './survey.ts';
