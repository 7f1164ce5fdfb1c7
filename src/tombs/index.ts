export { generateDungeon } from './mapgen/index.ts';
export { type PublishedDungeon, type PublishedLevel, publishDungeon } from './mapgen/published.ts';
