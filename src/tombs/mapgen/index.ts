import { Dice, frozen } from '../../engine/index.ts';
import { type DungeonMap, type LevelMap, packFaces, THEMES, type Theme } from '../rules/maps/maps.ts';
import { furnish } from './furnishing.ts';
import { addHazards } from './hazards.ts';
import { buildLevel, type Level } from './level.ts';
import { EVERY_TILE } from './level-grid.ts';
import { nameDungeon, nameLocks } from './names.ts';
import { buildElevators, buildStairs } from './shafts.ts';
import { orderStyles, THEME_STYLES } from './themes.ts';

/** The same seed and theme always give the same dungeon. With no theme, the seed picks one. */
export function generateDungeon(
  seed: string,
  theme: Theme = Dice.for(seed, 'theme').pick(THEMES),
): DungeonMap {
  const dice = Dice.for(seed, 'dungeon');
  const name = nameDungeon(THEME_STYLES[theme].places, THEME_STYLES[theme].epithets, dice);
  const locks = nameLocks(dice);
  const levels = orderStyles(theme, dice).map((style, index) =>
    buildLevel({ seed, depth: index + 1, style, ...locks[index] }),
  );
  buildStairs(levels);
  buildElevators(levels, dice);
  levels.forEach((level, index) => {
    addHazards(level, levels[index + 1]);
    furnish(level);
  });
  return frozen({ seed, name, theme, levels: levels.map(packLevel) });
}

function packLevel({ depth, style, grid: { faces, zones, doors, features } }: Level): LevelMap {
  const packed = EVERY_TILE.map((tile) =>
    packFaces(faces[tile * 4], faces[tile * 4 + 1], faces[tile * 4 + 2], faces[tile * 4 + 3]),
  );
  return { depth, style, faces: packed.join(''), zones: zones.join(''), doors, features };
}
