// What the property test counts, and what each command is allowed to do to the count.
import { revivalFee } from '../rules/heroes/death.ts';
import { priceOfRoom } from '../rules/town/inn.ts';
import { identifyFee, resaleOf, uncurseFee } from '../rules/town/market.ts';
import { cureFee, fetchFee } from '../rules/town/temple.ts';

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

export function allGold(game) {
  return game.town.bankGold + sum([...game.parties.all(), ...game.piles.all()].map(({ gold }) => gold));
}

export function allUids({ heroes, piles, town }) {
  const carried = [...heroes.all(), ...piles.all()].flatMap(({ items }) => items);
  return [...carried, ...town.bankItems, ...town.templeItems].map(({ uid }) => uid);
}

/** Hero ids, once for each list that has them. */
export function allPlacings({ parties, piles }) {
  return [
    ...parties.all().flatMap(({ members, carried }) => [...members, ...carried]),
    ...piles.all().flatMap(({ bodies }) => bodies),
  ];
}

/** The least and the most that a story's outcomes take from the purse. */
function paymentsIn(outcomes, purse) {
  const each = outcomes.map((outcome) => {
    if (outcome.type === 'gold') return new Array(2).fill(Math.max(0, -outcome.gold));
    if (outcome.type !== 'check') return [0, 0];
    const both = [...paymentsIn(outcome.pass, purse), ...paymentsIn(outcome.fail, purse)];
    return [Math.min(...both), Math.max(...both)];
  });
  return [0, 1].map((end) => Math.min(purse, sum(each.map((ends) => ends[end]))));
}

/** The least and the most that a command which will be accepted should cost. Ask before sending it. */
export function priceOf(game, command) {
  const { scene, content } = game;
  if (command.type === 'answer' && scene.prompt.kind === 'story') {
    const { choices } = content.stories.get(game.dungeon.stories[scene.prompt.tile]);
    return paymentsIn(choices[command.choice].outcomes, game.party.gold);
  }
  const hero = game.heroes.byId(command.hero);
  const belonging = hero?.items.find(({ uid }) => uid === command.uid);
  const price = {
    buy: () => content.items.get(command.item).price,
    sell: () => -resaleOf(game, belonging),
    payToIdentify: () => identifyFee(game),
    uncurse: () => uncurseFee(game, belonging),
    rest: () => priceOfRoom(game, command.room),
    cure: () => cureFee(hero),
    revive: () => revivalFee(hero),
    fetchRemains: () => fetchFee(game, game.piles.byId(command.remains)),
  }[command.type];
  return new Array(2).fill(price?.() ?? 0);
}

/** The new gold that events tell of. What `interact` loots is a lost purse, which was counted already. */
export function incomeOf(command, events) {
  const paying = ['battleEnded', 'rewarded', ...(command.type === 'interact' ? [] : ['looted'])];
  const goldOf = (...types) => sum(events.filter(({ type }) => types.includes(type)).map(({ gold }) => gold));
  return goldOf(...paying) - goldOf('robbed');
}

/** Whether some command is open that moves the game on. */
export function canPlayOn(campaign) {
  const { game } = campaign;
  const ways = {
    town: () => [
      { type: 'enter', dungeon: game.dungeons[0].id },
      { type: 'recruitParty' },
      ...game.parties.all().map(({ id }) => ({ type: 'rejoin', party: id })),
      ...game.heroes.all().map(({ id }) => ({ type: 'dismiss', hero: id })),
    ],
    exploring: () => [{ type: 'search' }],
    camp: () => [{ type: 'breakCamp' }],
    event: () => [0, 1, 2, 3, 4, 5].map((choice) => ({ type: 'answer', choice })),
    battle: () => [{ type: 'fight' }],
  }[game.scene.mode]();
  return ways.some((command) => campaign.refusal(command) === undefined);
}
