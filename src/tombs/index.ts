export * from './autoplay/index.ts';
export { generateDungeon } from './mapgen/index.ts';
export { type PublishedDungeon, type PublishedLevel, publishDungeon } from './mapgen/published.ts';
export * from './modding.ts';
export { tombsPlugin, tombsRuleset } from './plugin.ts';
export { Campaign } from './rules/campaign.ts';
export type { TombsCommand } from './rules/commands.ts';
export { MAX_SEED_LENGTH, MAX_TIER, tidySeed } from './rules/dungeon/founding.ts';
export type { TombsEvent } from './rules/state/events.ts';
