export type { AttackStyle, BattleEffect, FigureMotion, Hue, MonsterGroupView, Tone } from './battle/types.ts';
export type { Scenery } from './corridor/cached-scenery.ts';
export { MOST_PIXELS } from './corridor/corridor.ts';
export { DungeonScene } from './dungeon-scene.ts';
export type { LevelStyle } from './textures/level-textures.ts';
