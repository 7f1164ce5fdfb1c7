import { API_VERSION, type Plugin, Ruleset } from '../engine/index.ts';
import { BUILT_IN_CLASSES } from './content/classes.ts';
import { BUILT_IN_ITEMS } from './content/items/index.ts';
import { BUILT_IN_MONSTERS } from './content/monsters/index.ts';
import { BUILT_IN_TRAITS } from './content/monsters/traits.ts';
import { BUILT_IN_RACES } from './content/races.ts';
import { BUILT_IN_SPELLS } from './content/spells/index.ts';
import { BUILT_IN_STATUSES } from './content/statuses.ts';
import { BUILT_IN_STORIES } from './content/stories/index.ts';
import { BUILT_IN_TALES } from './content/tales/index.ts';
import { BUILT_IN_TRAPS } from './content/traps.ts';
import { TRAITS } from './rules/battle/traits.ts';
import { COMMANDS } from './rules/commands.ts';
import {
  CLASSES,
  ITEMS,
  MONSTERS,
  RACES,
  SPELLS,
  STATUSES,
  STORIES,
  TALES,
  TRAPS,
} from './rules/definitions/content.ts';
import { SCHEDULES, SYSTEMS } from './rules/schedules.ts';
import { HERO, MONSTER, PARTY, PATROL, Pile } from './rules/state/components.ts';
import {
  Bestiary,
  CampaignProgress,
  CurrentScene,
  Dungeons,
  Maps,
  Random,
  Town,
} from './rules/state/resources.ts';
import { TEMPORARY } from './rules/state/temporary.ts';

export const tombsPlugin: Plugin = {
  id: 'tombs',
  version: '1',
  apiVersion: API_VERSION,
  components: [...HERO, ...MONSTER, ...PARTY, ...PATROL, Pile, ...TEMPORARY],
  resources: [CampaignProgress, Random, CurrentScene, Town, Dungeons, Bestiary, Maps],
  schedules: SCHEDULES,
  systems: SYSTEMS,
  content: {
    [RACES]: BUILT_IN_RACES,
    [CLASSES]: BUILT_IN_CLASSES,
    [STATUSES]: BUILT_IN_STATUSES,
    [TRAITS]: BUILT_IN_TRAITS,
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
