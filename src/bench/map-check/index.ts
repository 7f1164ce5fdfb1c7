// Checks dungeons from their public JSON alone. Nothing in this folder imports the game.
import type { Dungeon } from './dungeon.ts';
import { checkPromises } from './promises.ts';
import { checkStructure } from './structure.ts';

export { type Measures, measure, mediansOf, outOfRange, RANGES } from './measures.ts';

/** What is wrong with a dungeon, in words. `leastSteps` is for dungeons too small for the real distance. */
export function problemsOf(dungeon: Dungeon, leastSteps?: number): string[] {
  const malformed = [...checkStructure(dungeon)];
  return malformed.length > 0 ? malformed : [...checkPromises(dungeon, leastSteps)];
}
