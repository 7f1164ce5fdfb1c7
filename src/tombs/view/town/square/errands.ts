// The routine of coming home. Each errand is a run of the commands that a player would send by hand.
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
export type Player = Pick<Campaign, 'game' | 'send' | 'refusal'>;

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

/** Those who have more than a graze. */
export function wounded(game: Game): Hero[] {
  return standing(game).filter(({ hp, maxHp }) => hp < maxHp * 0.8);
}

function isSpent(game: Game, hero: Hero): boolean {
  return (
    SCHOOLS.some((school) => fullSlots(game, hero, school).some((full, i) => hero.slots[school][i] < full)) ||
    hero.items.some(({ item, used }) => used > 0 && game.content.items.get(item).use?.recharges)
  );
}

/** For each unknown item: free where a Bishop can, and otherwise at the market. */
function identifications(player: Player): TombsCommand[] {
  return holdingsOf(player.game)
    .filter(({ belonging }) => !belonging.known)
    .map(({ hero, belonging }) => {
      const owned = { hero: hero.id, uid: belonging.uid };
      return {
        type: player.refusal({ type: 'appraise', ...owned }) ? 'payToIdentify' : 'appraise',
        ...owned,
      };
    });
}

const HEAL = { type: 'healAll', potions: false } as const;
const SLEEP = { type: 'rest', room: 'stables' } as const;

/** What an errand would send, as things stand. */
function commandsFor(player: Player, errand: Errand): TombsCommand[] {
  const { game } = player;
  switch (errand) {
    case 'cure':
      return ailing(game).map(({ id }) => ({ type: 'cure', hero: id }));
    case 'claim':
      return questsDone(game).map(({ id }) => ({ type: 'claimQuest', quest: id }));
    case 'identify':
      return identifications(player);
    case 'equip':
      return player.refusal({ type: 'equipBest' }) ? [] : [{ type: 'equipBest' }];
    case 'rest': {
      const isWeary = dueLevels(game).length > 0 || standing(game).some((hero) => isSpent(game, hero));
      return isWeary || !player.refusal(HEAL) ? [SLEEP] : [];
    }
  }
}

export function isDue(player: Player, errand: Errand): boolean {
  return commandsFor(player, errand).length > 0;
}

/** Why no part of an errand can be done, if none can. */
export function obstacleTo(player: Player, errand: Errand): string | undefined {
  const refusals = commandsFor(player, errand).map((command) => player.refusal(command));
  return refusals.every(Boolean) ? (refusals[0] ?? 'There is no need.') : undefined;
}

/** The most that an errand can cost. A cure costs less if a spell can do it. */
export function priceOf(player: Player, errand: Errand): number {
  const { game } = player;
  if (errand === 'cure') return ailing(game).reduce((sum, hero) => sum + cureFee(hero), 0);
  return (
    commandsFor(player, errand).filter(({ type }) => type === 'payToIdentify').length * identifyFee(game)
  );
}

/** Does as much of an errand as the purse allows. */
export function runErrand(player: Player, errand: Errand): TombsEvent[] {
  const events: TombsEvent[] = [];
  function attempt(command: TombsCommand): boolean {
    const reply = player.send(command);
    if (reply.ok) events.push(...reply.events);
    return reply.ok;
  }
  if (errand === 'cure' && isDue(player, errand)) attempt(HEAL);
  for (const command of commandsFor(player, errand)) attempt(command);
  if (errand === 'rest') for (let night = 1; night < MOST_NIGHTS && attempt(HEAL); night++) attempt(SLEEP);
  return events;
}
