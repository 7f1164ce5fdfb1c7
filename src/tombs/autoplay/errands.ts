// A careful party's time in town.

import type { Effect, Power } from '../rules/definitions/powers.ts';
import type { CarriedItem, HeroSheet } from './known-facts.ts';
import { PARTY_SIZE, type PlayerView, ROW_SIZE } from './player-view.ts';

/** An upgrade is bought only if it is worth this many points. */
const WORTH_BUYING = 2;

const does = (power: Power | undefined, type: Effect['type']): boolean => power?.effects[0]?.type === type;
const cures = (power: Power | undefined, status: string): boolean =>
  power?.effects.some(
    (effect) => effect.type === 'cure' && effect.statuses.some((each) => each === status),
  ) === true;

/** What the party likes to carry, and how many of each. */
const SUPPLIES: readonly [isOne: (power: Power | undefined) => boolean, count: number][] = [
  [(power) => does(power, 'heal'), 4],
  [(power) => cures(power, 'poisoned'), 2],
  [(power) => cures(power, 'paralysed'), 2],
  [(power) => cures(power, 'stoned'), 1],
  [(power) => does(power, 'recall'), 1],
];

function everything(player: PlayerView): (CarriedItem & { readonly hero: number })[] {
  return player.party.flatMap((hero) =>
    player.packOf(hero).map((each) => Object.assign(each, { hero: hero.id })),
  );
}

function visitTemple(player: PlayerView): void {
  for (const { id } of player.lostParties) player.send({ type: 'fetchRemains', remains: id });
  for (const { id } of player.heroesAt('temple').toSorted((a, b) => b.level - a.level))
    while (player.send({ type: 'revive', hero: id }));
  for (const { id } of [...player.party, ...player.heroesAt('inn')]) player.send({ type: 'cure', hero: id });
  player.send({ type: 'retrieve' });
}

/** Gives up the lowest-level heroes when the roster is full of those whom the party cannot afford to raise. */
function makeRoomForRecruits(player: PlayerView): void {
  const unfit = (['temple', 'lost', 'inn'] as const).flatMap((where) => player.heroesAt(where));
  for (const { id } of unfit.toSorted((a, b) => a.level - b.level).slice(0, PARTY_SIZE))
    player.send({ type: 'dismiss', hero: id });
}

/** A veteran takes the place of a lesser hero of the same class, and recruits fill what is left. The sturdiest go in front. */
function formParty(player: PlayerView): void {
  for (const { id } of player.party.filter((hero) => !player.standing.includes(hero)))
    player.send({ type: 'leave', hero: id });
  const fit = player.heroesAt('inn').filter(({ statuses }) => statuses.length === 0);
  for (const veteran of fit.toSorted((a, b) => b.level - a.level)) {
    const kin = player.party.filter(({ heroClass }) => heroClass === veteran.heroClass);
    const lesser = kin.toSorted((a, b) => a.level - b.level).find(({ level }) => level < veteran.level);
    if (lesser) player.send({ type: 'leave', hero: lesser.id });
    if (lesser || kin.length < 2) player.send({ type: 'join', hero: veteran.id });
  }
  if (player.party.length === 0 && !player.send({ type: 'recruitParty' })) makeRoomForRecruits(player);
  if (player.party.length < PARTY_SIZE) player.send({ type: 'recruitParty' });

  const sturdiness = (hero: HeroSheet): number =>
    player.heroClassOf(hero).hitDie * 4 * Math.min(hero.level, 30) + hero.maxHp;
  const isOutOfPlace = (hero: HeroSheet, place: number): boolean =>
    place < ROW_SIZE && !player.party.slice(0, ROW_SIZE).includes(hero);
  player.party
    .toSorted((a, b) => sturdiness(b) - sturdiness(a))
    .forEach((hero, place) => {
      if (isOutOfPlace(hero, place)) player.send({ type: 'reorder', hero: hero.id, to: 0 });
    });
}

function sortLoot(player: PlayerView): void {
  for (const { hero, uid, item, stuck } of everything(player)) {
    if (!item)
      player.send({ type: 'appraise', hero, uid }) || player.send({ type: 'payToIdentify', hero, uid });
    if (stuck) player.send({ type: 'uncurse', hero, uid });
  }
  player.send({ type: 'equipBest' });
  let kept = 0;
  for (const { hero, uid, item, power, worn } of everything(player)) {
    if (does(power, 'gift')) player.send({ type: 'use', hero, uid, target: hero });
    const isKeepsake = item && !item.slot && !power && item.depth === 0;
    const isHandy =
      !item?.slot && (SUPPLIES.some(([isOne]) => isOne(power)) || does(power, 'damage')) && kept++ < 18;
    if (worn || !item || isKeepsake || isHandy) continue;
    player.send({ type: 'sell', hero, uid }) || player.send({ type: 'discard', hero, uid });
  }
}

function shop(player: PlayerView, reserve: number): void {
  const { stock } = player;
  for (const [isOne, count] of SUPPLIES) {
    const affordable = stock.filter(
      ({ item, power }) => !item.slot && isOne(power) && item.price * 6 <= player.gold.purse,
    );
    const wares = affordable.toSorted((a, b) => b.item.price - a.item.price).at(0);
    for (
      let held = everything(player).filter(({ power }) => isOne(power)).length;
      wares && held < count;
      held++
    ) {
      const [bearer] = player.party.toSorted((a, b) => player.roomIn(b) - player.roomIn(a));
      player.send({ type: 'buy', hero: bearer.id, item: wares.item.name });
    }
  }
  const bargains = stock
    .filter(({ item }) => item.slot && item.price <= player.gold.purse - reserve)
    .flatMap(({ item }) => player.party.map((hero) => ({ hero, item, gain: player.gainFrom(hero, item) })))
    .filter(({ gain }) => gain >= WORTH_BUYING)
    .sort((a, b) => b.gain / (b.item.price + 100) - a.gain / (a.item.price + 100));
  for (const { hero, item } of bargains) {
    const isStillGood =
      item.price <= player.gold.purse - reserve && player.gainFrom(hero, item) >= WORTH_BUYING;
    if (isStillGood && player.send({ type: 'buy', hero: hero.id, item: item.name })) sortLoot(player);
  }
}

function readBoard(player: PlayerView, dungeon: number): void {
  for (const { id, isDone } of player.quests) if (isDone) player.send({ type: 'claimQuest', quest: id });
  const ours = player.quests.filter((quest) => quest.dungeon === dungeon);
  const frontier = Math.max(...ours.map(({ depth }) => depth));
  for (const { id, taken, depth } of player.quests)
    if (taken && (depth < frontier - 1 || !ours.some((quest) => quest.id === id)))
      player.send({ type: 'dropQuest', quest: id });
  for (const { id } of ours) player.send({ type: 'takeQuest', quest: id });
}

/** Ends with the party rested and equipped, and the gold in the bank. */
export function runErrands(player: PlayerView, dungeon: number): void {
  player.send({ type: 'withdraw', gold: player.gold.bank });
  readBoard(player, dungeon);
  sortLoot(player);
  visitTemple(player);
  formParty(player);

  player.send({ type: 'rest', room: 'stables' });
  player.send({ type: 'healAll' });
  player.send({ type: 'rest', room: 'suite' }) || player.send({ type: 'rest', room: 'stables' });

  // Enough is kept back to raise someone, and to fetch a lost party if that is within reach.
  const owed = [
    ...player.heroesAt('temple').map((hero) => player.revivalFee(hero)),
    ...player.lostParties.flatMap(({ fee }) => (fee < 2 * player.gold.purse ? fee : [])),
  ];
  shop(player, Math.max(...player.party.map((hero) => player.revivalFee(hero)), ...owed));
  player.send({ type: 'deposit', gold: player.gold.purse });
}
