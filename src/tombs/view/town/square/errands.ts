// The routine tasks after a trip. Each errand is a run of the commands that a player would send by hand.
import type { Campaign, Game, Hero, TombsCommand, TombsEvent } from '../../../rules/view.ts';
import {
  cureFee,
  fullSlots,
  holdingsOf,
  identifyFee,
  isDueLevel,
  questsDone,
  SCHOOLS,
  standing,
} from '../../../rules/view.ts';

/** A campaign, or a session of one. */
export type Sender = Pick<Campaign, 'game' | 'send' | 'refusal'>;

/** In the order that does most good: the cured share the rewards, and the rewards count towards the night's levels. */
export const ERRANDS = ['cure', 'claim', 'identify', 'equip', 'rest'] as const;
export type Errand = (typeof ERRANDS)[number];

/** So that a few slots against very deep wounds cannot hold up the page. */
const MOST_NIGHTS = 30;

export function ailing(game: Game): Hero[] {
  return game.members.filter(({ life, statuses }) => life === 'alive' && statuses.length > 0);
}

export function dueLevels(game: Game): Hero[] {
  return standing(game).filter((hero) => isDueLevel(game, hero));
}

export function wounded(game: Game): Hero[] {
  return standing(game).filter(({ hp, maxHp }) => hp < maxHp * 0.8);
}

function isSpent(game: Game, hero: Hero): boolean {
  return (
    SCHOOLS.some((school) => fullSlots(game, hero, school).some((full, i) => hero.slots[school][i] < full)) ||
    hero.items.some(({ item, used }) => used > 0 && game.content.items.get(item).use?.recharges)
  );
}

/** For each unknown item: free where a hero can appraise it, and otherwise at the market. */
function identifications(sender: Sender): TombsCommand[] {
  return holdingsOf(sender.game)
    .filter(({ belonging }) => !belonging.known)
    .map(({ hero, belonging }) => {
      const owned = { hero: hero.id, uid: belonging.uid };
      return {
        type: sender.refusal({ type: 'appraise', ...owned }) ? 'payToIdentify' : 'appraise',
        ...owned,
      };
    });
}

const HEAL = { type: 'healAll', potions: false } as const;
const SLEEP = { type: 'rest', room: 'stables' } as const;

/** What an errand would send, as things stand. */
function commandsFor(sender: Sender, errand: Errand): TombsCommand[] {
  const { game } = sender;
  switch (errand) {
    case 'cure':
      return ailing(game).map(({ id }) => ({ type: 'cure', hero: id }));
    case 'claim':
      return questsDone(game).map(({ id }) => ({ type: 'claimQuest', quest: id }));
    case 'identify':
      return identifications(sender);
    case 'equip':
      return sender.refusal({ type: 'equipBest' }) ? [] : [{ type: 'equipBest' }];
    case 'rest': {
      const isWeary = dueLevels(game).length > 0 || standing(game).some((hero) => isSpent(game, hero));
      return isWeary || !sender.refusal(HEAL) ? [SLEEP] : [];
    }
  }
}

export function isDue(sender: Sender, errand: Errand): boolean {
  return commandsFor(sender, errand).length > 0;
}

/** Why no part of an errand can be done, if none can. */
export function refusalOf(sender: Sender, errand: Errand): string | undefined {
  const refusals = commandsFor(sender, errand).map((command) => sender.refusal(command));
  return refusals.every(Boolean) ? (refusals[0] ?? 'There is no need.') : undefined;
}

/** The most that an errand can cost. A cure costs less if a spell can do it. */
export function priceOf(sender: Sender, errand: Errand): number {
  const { game } = sender;
  if (errand === 'cure') return ailing(game).reduce((sum, hero) => sum + cureFee(hero), 0);
  return (
    commandsFor(sender, errand).filter(({ type }) => type === 'payToIdentify').length * identifyFee(game)
  );
}

/** Does as much of an errand as the purse allows. */
export function runErrand(sender: Sender, errand: Errand): TombsEvent[] {
  const events: TombsEvent[] = [];
  function attempt(command: TombsCommand): boolean {
    const reply = sender.send(command);
    if (reply.ok) events.push(...reply.events);
    return reply.ok;
  }
  if (errand === 'cure' && isDue(sender, errand)) attempt(HEAL);
  for (const command of commandsFor(sender, errand)) attempt(command);
  if (errand === 'rest') for (let night = 1; night < MOST_NIGHTS && attempt(HEAL); night++) attempt(SLEEP);
  return events;
}
