import type { Status } from '../../rules/lore/basics.ts';
import type { Aura, Boon, Effect, Power, Target } from '../../rules/lore/powers.ts';
import type { Game } from '../../rules/state/game.ts';
import { capitalised, withSpellNames } from '../widgets/naming.ts';
import { listed, signed } from './wording.ts';

const TARGETS: Readonly<Record<Target, string>> = {
  self: 'the user',
  ally: 'one ally',
  party: 'the party',
  foe: 'one foe',
  group: 'a group',
  foes: 'every foe',
};

const AURAS: Readonly<Record<Aura, string>> = {
  light: 'see further',
  shield: 'more armour for the party',
  levitation: 'float over pits',
  insight: 'name every monster',
  stealth: 'fewer encounters',
  vigilance: 'no surprises, and patrols on the map',
  mending: 'wounds close as you walk',
};

const BOONS: Readonly<Record<Boon, string>> = {
  armour: 'armour',
  accuracy: 'accuracy',
  might: 'damage per hit',
  haste: 'blow a round',
  ward: 'tenths off spell and breath damage',
  vigour: 'HP a round',
};

const AILMENTS: Readonly<Record<Status, string>> = {
  asleep: 'sleep',
  afraid: 'fear',
  silenced: 'silence',
  poisoned: 'poison',
  paralysed: 'paralysis',
  stoned: 'stoning',
};

/** `whom` is given for one effect only, so that a power with several names its target once. */
function describeEffect(effect: Effect, whom?: string): string {
  const at = (word: string): string => (whom ? ` ${word} ${whom}` : '');
  switch (effect.type) {
    case 'damage':
      return `${effect.roll} ${effect.element ? `${effect.element} ` : ''}damage${at('to')}`;
    case 'heal':
      return `restores ${effect.roll} HP${at('to')}`;
    case 'cure':
      return effect.statuses.length > 3
        ? `cures every ailment${at('of')}`
        : `cures ${whom ? `${whom} of ` : ''}${listed(effect.statuses.map((status) => AILMENTS[status]))}`;
    case 'inflict':
      return `${effect.chance}% to leave ${whom ?? 'them'} ${effect.status}`;
    case 'boon':
      return `${signed(effect.amount)} ${BOONS[effect.boon]}${at('to')} for the battle`;
    case 'slay':
      return `${effect.chance}% to slay ${whom ?? 'them'}${effect.only ? `, if ${effect.only}` : ''}`;
    case 'drain':
      return `${effect.chance}% to drain a level${at('from')}`;
    case 'sap':
      return `${effect.chance}% to take a spell slot${at('from')}`;
    case 'steal':
      return `${effect.chance}% to steal gold`;
    case 'dispel':
      return `ends the boons${at('of')}`;
    case 'refresh':
      return `restores a slot of each spell level up to ${effect.level}${at('to')}`;
    case 'gift':
      return `${signed(effect.amount)} ${effect.stat}${at('to')}, for good`;
    case 'identify':
      return `identifies what ${whom ? `${whom} carries` : 'they carry'}`;
    case 'uncurse':
      return `lifts the curses${at('from')}`;
    case 'escape':
      return 'the party gets away, without fail';
    case 'revive':
      return `may raise ${whom ?? 'them'} from death${effect.ashes ? ' or ashes' : ''}, at ${effect.whole ? 'full' : 1} HP`;
    case 'aura':
      return `${AURAS[effect.aura]} for ${effect.steps} steps`;
    case 'reveal':
      return `maps everything within ${effect.radius} tiles`;
    case 'recall':
      return 'takes the party to town';
    case 'findTraps':
      return 'tells whether a chest is trapped';
  }
}

/** One short line with the numbers: "1d8 fire damage to one foe". */
export function describePower(game: Game, { target, effects }: Power): string {
  const parts = effects.map((effect, i) => describeEffect(effect, i === 0 ? TARGETS[target] : undefined));
  return capitalised(withSpellNames(game, parts.join('; ')));
}
