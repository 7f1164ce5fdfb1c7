import type { Dice } from '../../engine/index.ts';
import { STYLES, type Style, type Theme } from '../rules/maps/maps.ts';

interface Character {
  readonly places: readonly string[];
  readonly epithets: readonly string[];
  /** The styles of the first and last levels. The last is never warrens, which has no place for a hall. */
  readonly first: Style;
  readonly last: Exclude<Style, 'warrens'>;
}

export const THEME_STYLES: Readonly<Record<Theme, Character>> = {
  crypt: {
    places: ['Tombs', 'Crypts', 'Barrows', 'Sepulchre', 'Ossuary'],
    epithets: ['Silent', 'Ashen', 'Restless', 'Pale', 'Whispering', 'Unquiet'],
    first: 'catacombs',
    last: 'temple',
  },
  fortress: {
    places: ['Keep', 'Bastion', 'Citadel', 'Hold', 'Donjon'],
    epithets: ['Iron', 'Fallen', 'Black', 'Broken', 'Grim', 'Last'],
    first: 'prison',
    last: 'halls',
  },
  shrine: {
    places: ['Sanctum', 'Fane', 'Abbey', 'Cloisters', 'Reliquary'],
    epithets: ['Veiled', 'Profaned', 'Gilded', 'Forsaken', 'Starless', 'Hushed'],
    first: 'temple',
    last: 'labyrinth',
  },
  delving: {
    places: ['Mines', 'Delvings', 'Deeps', 'Pits', 'Galleries'],
    epithets: ['Hollow', 'Lost', 'Smouldering', 'Gnawed', 'Echoing', 'Hungry'],
    first: 'warrens',
    last: 'halls',
  },
  drowned: {
    places: ['Cisterns', 'Wells', 'Undercroft', 'Sluices', 'Vaults'],
    epithets: ['Drowned', 'Sunken', 'Weeping', 'Brackish', 'Tidal', 'Flooded'],
    first: 'cisterns',
    last: 'catacombs',
  },
};

/** Every style once, with the theme's own two a second time, and never the same twice running. */
export function orderStyles(theme: Theme, dice: Dice): Style[] {
  const { first, last } = THEME_STYLES[theme];
  const [a, b, c, d, e] = dice.shuffled(STYLES.filter((style) => style !== first && style !== last));
  return dice.chance(50)
    ? [first, a, b, last, c, first, d, e, last]
    : [first, a, b, first, c, last, d, e, last];
}
