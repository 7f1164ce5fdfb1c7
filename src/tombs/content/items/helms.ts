import type { Item } from '../../rules/definitions/items.ts';
import { helm } from './gear.ts';
import { ALL_BUT_MAGES, daily, MAILED, SCHOLARS, WARRIORS } from './item.ts';

export const HELMS: readonly Item[] = [
  helm('Iron Cap', 'helm', 1, 'Low ceilings have dented it more than foes.', {
    soldFrom: 0,
    classes: ALL_BUT_MAGES,
    armour: 1,
  }),
  helm('Great Helm', 'helm', 6, 'The world is a slot, and safer for it.', {
    soldFrom: 6,
    classes: MAILED,
    armour: 2,
  }),
  helm('Tourney Helm', 'helm', 9, 'Built for being hit by a horse.', {
    soldFrom: 9,
    classes: MAILED,
    armour: 3,
  }),
  helm("Miner's Helmet", 'helm', 2, 'The candle stub never quite gives up.', {
    armour: 1,
    ...daily('milwa', 2),
  }),
  helm('Tusked Helm', 'helm', 4, 'Its wearer tends to arrive head first.', {
    classes: WARRIORS,
    armour: 2,
    stats: { strength: 1, intellect: -2 },
  }),
  helm("Sentry's Helm", 'helm', 5, 'Its wearer never nods, and never flinches.', {
    classes: MAILED,
    armour: 2,
    immune: ['asleep', 'afraid'],
  }),

  helm('Pointed Hat', 'hat', 1, 'Half of magic is being expected to do some.', {
    price: 100,
    soldFrom: 0,
    classes: SCHOLARS,
    potency: 5,
  }),
  helm('Silver Circlet', 'crown', 5, 'Keeps the hair and the mind in order.', {
    soldFrom: 5,
    armour: 1,
    potency: 5,
    stats: { intellect: 1 },
  }),
  helm("Preacher's Mitre", 'hat', 8, 'Nothing has ever stopped its wearer talking.', {
    classes: ['priest', 'bishop', 'lord'],
    armour: 2,
    potency: 10,
    immune: ['silenced'],
  }),
];
