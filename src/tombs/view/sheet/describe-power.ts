import type {
  Aura,
  Boon,
  Effect,
  Family,
  Feat,
  Game,
  Hero,
  Power,
  PowerOrder,
  Roll,
  Target,
} from '../../rules/view.ts';
import {
  extremesOf,
  isHostile,
  livingMonsters,
  oddsAgainst,
  SHIELD_AURA,
  scaled,
  scaleOf,
} from '../../rules/view.ts';
import { capitalised, listed, STAT_LABELS, signed, withSpellNames } from '../wording.ts';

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
  shield: `+${SHIELD_AURA} armour for the party`,
  levitation: 'float over pits and chutes',
  insight: 'name every monster',
  stealth: 'fewer encounters',
  vigilance: 'no ambushes and all patrols mapped',
  mending: 'the party heals as it walks',
};

const BOONS: Readonly<Record<Boon, string>> = {
  armour: 'armour',
  accuracy: 'accuracy',
  might: 'damage per hit',
  haste: 'blow a round',
  ward: 'damage from spells and breath',
  vigour: 'HP a round',
};

export const FAMILY_NAMES: Readonly<Record<Family, string>> = {
  beast: 'beasts',
  vermin: 'vermin',
  growth: 'growths',
  folk: 'folk',
  giant: 'giants',
  undead: 'the undead',
  construct: 'constructs',
  demon: 'demons',
  dragon: 'dragons',
};

function describeAilments(
  { content }: Game,
  { statuses, isTotal }: Extract<Effect, { type: 'cure' }>,
): string {
  return isTotal ? 'every ailment' : listed(statuses.map((status) => content.statuses.get(status).noun));
}

function describeBoon({ boon, amount }: Extract<Effect, { type: 'boon' }>): string {
  return `${boon === 'ward' ? `${signed(-10 * amount)}%` : signed(amount)} ${BOONS[boon]}`;
}

/** Who uses a power, and how. */
export interface User {
  readonly hero: Hero;
  readonly means: PowerOrder['do'];
}

/** How the rolls and the chances of some effects are written. */
interface Numbers {
  amount(roll: Roll): string;
  odds(chance: number): string;
}

function rangeText(values: readonly number[]): string {
  return [...new Set([Math.min(...values), Math.max(...values)])].join('–');
}

/** In a battle the odds are those against its monsters. Otherwise they are the best that they can be. */
function numbersOf(game: Game, target: Target, user?: User): Numbers {
  const scale = user ? scaleOf(game, user.hero, user.means) : 1;
  return {
    amount: (roll) => rangeText(extremesOf(roll).map((end) => scaled(end, scale))),
    odds(chance: number): string {
      if (!isHostile(target) || chance >= 100) return `${chance}%`;
      const monsters = livingMonsters(game);
      return user && monsters.length > 0
        ? `${rangeText(monsters.map((monster) => oddsAgainst(game, monster, user.hero, chance)))}%`
        : `up to ${chance}%`;
    },
  };
}

/** `whom` is given for one effect only, so that a power with several names its target once. */
function describeEffect(game: Game, effect: Effect, { amount, odds }: Numbers, whom?: string): string {
  const at = (word: string): string => (whom ? ` ${word} ${whom}` : '');
  switch (effect.type) {
    case 'damage':
      return `${amount(effect.roll)} ${effect.element ? `${effect.element} ` : ''}damage${at('to')}`;
    case 'heal':
      return `restores ${effect.roll === 'all' ? 'all' : amount(effect.roll)} HP${at('to')}`;
    case 'cure':
      return `cures ${whom ? `${whom} of ` : ''}${describeAilments(game, effect)}`;
    case 'inflict':
      return `${odds(effect.chance)} to leave ${whom ?? 'them'} ${effect.status}`;
    case 'boon':
      return `${describeBoon(effect)}${at('for')}`;
    case 'slay':
      return `${odds(effect.chance)} to slay ${whom === TARGETS.group ? 'each of a group' : (whom ?? 'them')}${effect.only ? ` (only ${FAMILY_NAMES[effect.only]})` : ''}`;
    case 'drain':
      return `${odds(effect.chance)} to drain a level${at('from')}`;
    case 'sap':
      return `${odds(effect.chance)} to take a spell slot${at('from')}`;
    case 'steal':
      return `${odds(effect.chance)} to steal gold`;
    case 'dispel':
      return `strips ${whom ?? 'them'} of boons`;
    case 'refresh':
      return `gives ${whom ? `${whom} ` : ''}back a slot of each spell level up to ${effect.level}`;
    case 'gift':
      return `${signed(effect.amount)} ${STAT_LABELS[effect.stat]}${at('to')} for good`;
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

/** The target is named once, and so is how long boons last. */
export function describeEffects(game: Game, { target, effects }: Power, user?: User): string {
  const numbers = numbersOf(game, target, user);
  const lastBoon = effects.findLastIndex(({ type }) => type === 'boon');
  return effects
    .map((effect, i) => {
      const text = describeEffect(game, effect, numbers, i === 0 ? TARGETS[target] : undefined);
      return i === lastBoon ? `${text}, this battle` : text;
    })
    .join('; ');
}

/** One short line with the numbers: "1–8 fire damage to one foe". They are before a target's resistances. */
export function describePower(game: Game, power: Power, user?: User): string {
  return capitalised(withSpellNames(game, describeEffects(game, power, user)));
}

export function describeFeat(game: Game, feat: Feat, hero: Hero): string {
  if (feat.blow === undefined) return describePower(game, feat, { hero, means: 'feat' });
  const whom = feat.target === 'group' ? 'each of a group' : TARGETS[feat.target];
  return `One blow at ${whom}, at ${feat.blow}× attack power`;
}
