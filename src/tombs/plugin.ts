import { API_VERSION, type Plugin, Ruleset } from '../engine/index.ts';
import { BUILT_IN_CALLINGS } from './content/callings.ts';
import { BUILT_IN_ITEMS } from './content/items/index.ts';
import { BUILT_IN_MONSTERS } from './content/monsters/index.ts';
import { BUILT_IN_RACES } from './content/races.ts';
import { BUILT_IN_SPELLS } from './content/spells/index.ts';
import { BUILT_IN_STORIES } from './content/stories/index.ts';
import { BUILT_IN_TALES } from './content/tales/index.ts';
import { BUILT_IN_TRAPS } from './content/traps.ts';
import { COMMANDS } from './rules/commands.ts';
import { CALLINGS, ITEMS, MONSTERS, RACES, SPELLS, STORIES, TALES, TRAPS } from './rules/lore/lore.ts';
import { SCHEDULES, SYSTEMS } from './rules/schedules.ts';
import { HERO, Heap, MONSTER, PARTY, PATROL } from './rules/state/components.ts';
import { Atlas, Bestiary, CurrentScene, Dungeons, Fortune, Saga, Town } from './rules/state/resources.ts';

export const tombsPlugin: Plugin = {
  id: 'tombs',
  version: '1',
  apiVersion: API_VERSION,
  components: [...HERO, ...MONSTER, ...PARTY, ...PATROL, Heap],
  resources: [Saga, Fortune, CurrentScene, Town, Dungeons, Bestiary, Atlas],
  schedules: SCHEDULES,
  systems: SYSTEMS,
  content: {
    [RACES]: BUILT_IN_RACES,
    [CALLINGS]: BUILT_IN_CALLINGS,
    [MONSTERS]: BUILT_IN_MONSTERS,
    [ITEMS]: BUILT_IN_ITEMS,
    [SPELLS]: BUILT_IN_SPELLS,
    [TRAPS]: BUILT_IN_TRAPS,
    [STORIES]: BUILT_IN_STORIES,
    [TALES]: BUILT_IN_TALES,
  },
  commands: COMMANDS,
};

export function tombsRuleset(mods: readonly Plugin[] = []): Ruleset {
  return new Ruleset([tombsPlugin, ...mods]);
}
