// Turns events into log text. It runs as the log is drawn, so a change of spell names reaches every line.
import type { Aura, DamageSum, Game, Passage, TombsEvent, Who } from '../rules/view.ts';
import { capitalised, goldText, listed, spellName, withSpellNames } from './wording.ts';

const FOUND = {
  nothing: 'You find nothing.',
  secret: 'You find a secret door!',
  hazard: 'Something is wrong with the floor nearby. You mark it on the map.',
  shortcut: 'You lift the bar. This door now opens both ways.',
  elevator: 'An elevator. From now on it will stop here.',
  darkness: 'The darkness swallows your light.',
  antiMagic: 'The air goes dead. No spell will work here.',
};

const ARRIVALS: Readonly<Record<Passage, string>> = {
  entrance: 'You light a torch, and go down to',
  stairs: 'The stairs bring you to',
  elevator: 'The elevator shudders to a stop on',
  chute: 'The floor gives way! You slide down to',
  teleporter: 'The walls blink. You are somewhere else on',
  camp: 'You break camp on',
  magic: 'You are somewhere else on',
};

/** Any other reason is a status. */
const FALTERS: Readonly<Record<string, string>> = {
  antiMagic: 'begins a spell, but it dies in the air',
  seen: 'tries to hide, but is seen',
};

const REVIVALS = { alive: 'lives again!', ashes: 'crumbles to ashes.', gone: 'is gone for ever.' };

export const AURA_NAMES: Readonly<Record<Aura, string>> = {
  light: 'Light',
  shield: 'Shield',
  levitation: 'Levitation',
  insight: 'Insight',
  stealth: 'Stealth',
  vigilance: 'Vigilance',
  mending: 'Mending',
};

/** Gloves and boots, but not a cuirass. */
const isPlural = (name: string): boolean => /[^s]s$/.test(name);
const object = ({ hero, name }: Who): string => (hero ? name : `the ${name}`);
const subject = ({ hero, name }: Who): string => (hero ? name : `The ${name}`);

export function narrate(game: Game, event: TombsEvent): string | undefined {
  switch (event.type) {
    case 'arrived':
      return `${ARRIVALS[event.by]} level ${event.at.depth}.`;
    case 'spun':
      return 'The floor spins under you.';
    case 'found':
      return FOUND[event.what];
    case 'reached':
      if (event.what === 'landmark') return `You come to an ancient ${event.name}: something to steer by.`;
      return event.what === 'key'
        ? `You pick up the ${event.name}.`
        : `You pull the ${event.name}. Far off, a door grinds open.`;
    case 'told':
      return event.text;
    case 'sprang':
      return event.trap === 'pit' ? 'A pit!' : `A trap goes off: ${event.trap}!`;
    case 'disarmed':
      return `The ${event.trap} is disarmed.`;
    case 'looted': {
      const finds = [
        ...(event.gold > 0 ? [goldText(event.gold)] : []),
        ...event.items.map((item) =>
          withSpellNames(game, item).replace(/^Unknown/, isPlural(item) ? 'unknown' : 'an unknown'),
        ),
      ];
      return `You find ${listed(finds)}.${event.left > 0 ? ' What does not fit in your packs lies here.' : ''}`;
    }
    case 'fetched':
      return `You take up ${listed(event.heroes)}, to carry them home.`;
    case 'aura':
      return `${AURA_NAMES[event.aura]} ${event.lit ? 'settles on the party' : 'fades'}.`;
    case 'rewarded':
      return `Everyone gains ${event.experience} experience.`;
    case 'identified':
      return `It is: ${withSpellNames(game, event.item)}.`;
    case 'cursed':
      return `It is cursed, and ${event.target.name} cannot take it off!`;
    case 'equipped':
      return `${event.target.name} puts on: ${withSpellNames(game, event.item)}.`;
    case 'uncursed':
      return `A curse lets go of ${event.target.name}.`;
    case 'gifted':
      return `${event.target.name} ${event.amount > 0 ? 'gains' : 'loses'} ${Math.abs(event.amount)} ${event.stat}, for good.`;
    case 'refreshed':
      return `${event.target.name} has spells to cast again.`;
    case 'revival':
      return `${event.target.name} ${REVIVALS[event.result]}`;
    default:
      return narrateBattle(game, event);
  }
}

export function blowsText(
  { by, verb, target }: TombsEvent & { type: 'struck' },
  sums: readonly DamageSum[],
): string {
  const times = ['', '', ' twice'][sums.length] ?? ` ${sums.length} times`;
  return `${subject(by)} ${verb} ${object(target)}${times} for ${sums.reduce((all, { total }) => all + total, 0)}.`;
}

export function earningsText({
  experience,
  gold,
  apprentices,
}: TombsEvent & { type: 'battleEnded' }): string {
  const more =
    apprentices &&
    ` (${apprentices.experience.toLocaleString('en')} for ${listed(apprentices.heroes)}, catching up)`;
  return `${experience.toLocaleString('en')} experience each${more ?? ''}, and ${goldText(gold)}.`;
}

function narrateBattle(game: Game, event: TombsEvent): string | undefined {
  switch (event.type) {
    case 'battleBegan':
      return {
        party: 'Monsters! They take you by surprise.',
        foes: 'Monsters! You take them by surprise.',
        none: 'Monsters!',
      }[event.surprised ?? 'none'];
    case 'roundBegan':
      return `Round ${event.round}`;
    case 'retreatFailed':
      return 'You cannot get away!';
    case 'battleEnded':
      if (event.result !== 'won') return event.result === 'lost' ? 'The party has fallen.' : 'You get away.';
      return `Victory! ${earningsText(event)}`;
    case 'struck':
      return blowsText(event, [event.sum]);
    case 'missed':
      return `${subject(event.by)} misses ${object(event.target)}.`;
    case 'cast':
      return `${subject(event.by)} casts ${spellName(game, event.spell)}.`;
    case 'used':
      return `${event.by.name} uses the ${withSpellNames(game, event.item)}.`;
    case 'unleashed':
      return `${subject(event.by)} ${event.verb}.`;
    case 'readied':
      return `${subject(event.by)} ${event.warning}…`;
    case 'interrupted':
      return `${subject(event.by)} is thrown off its stroke.`;
    case 'riposted':
      return `${event.by.name} strikes back.`;
    case 'covered':
      return `${event.by.name} steps in front of ${event.target.name}.`;
    case 'joined':
      return event.count === 1
        ? `${subject(event.by)} joins the fight.`
        : `${subject(event.by)} joins the fight, with ${event.count === 2 ? 'another' : `${event.count - 1} more`} of its kind.`;
    case 'transformed':
      return event.text;
    case 'robbed':
      return `${subject(event.by)} snatches ${goldText(event.gold)}!`;
    case 'rose':
      return `${subject(event.target)} falls, and gets up again!`;
    case 'sapped':
      return `A spell is torn from the mind of ${event.target.name}.`;
    case 'dispelled':
      return `The magic is stripped from ${object(event.target)}.`;
    case 'faltered':
      return `${subject(event.by)} ${FALTERS[event.why] ?? game.content.statuses.get(event.why).words?.falters ?? `is ${event.why}, and falters`}.`;
    case 'hid':
      return `${event.by.name} slips into the shadows.`;
    case 'fled':
      return `${subject(event.by)} runs away.`;
    case 'called':
      return `${subject(event.by)} calls for help, ${event.came ? 'and another comes' : 'but none comes'}.`;
    case 'harmed':
      return event.amount > 0
        ? `${subject(event.target)} takes ${event.amount} ${event.element ? `${event.element} ` : ''}damage.`
        : `${subject(event.target)} is unharmed.`;
    case 'healed':
      return `${subject(event.target)} regains ${event.amount} HP.`;
    case 'afflicted':
      return `${subject(event.target)} is ${event.status}.`;
    case 'recovered':
      return `${subject(event.target)} ${game.content.statuses.get(event.status).words?.recovers ?? `is no longer ${event.status}`}.`;
    case 'booned':
      return `${subject(event.target)} ${event.amount > 0 ? 'gains' : 'loses'} ${Math.abs(event.amount)} ${event.boon}.`;
    case 'resisted':
      return `${subject(event.target)} resists.`;
    case 'drained':
      return `${event.target.name} is drained of a level!`;
    case 'died':
      return event.target.hero ? `${event.target.name} dies!` : `${subject(event.target)} is slain.`;
    case 'recognised':
      return `You know them now: ${capitalised(event.monsters)}.`;
    default:
      return undefined;
  }
}
