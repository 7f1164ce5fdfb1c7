export type { BattleEffect, FoeGroup, Hue } from './battle.ts';
export { DungeonScene } from './dungeon-scene.ts';
