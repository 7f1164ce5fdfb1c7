// A careful party's time in town.

import type { Effect, Power } from '../rules/definitions/powers.ts';
import type { Possession, Sheet } from './cards.ts';
import { PARTY_SIZE, ROW_SIZE, type Seat } from './seat.ts';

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

function everything(seat: Seat): (Possession & { readonly hero: number })[] {
  return seat.party.flatMap((hero) => seat.packOf(hero).map((each) => ({ ...each, hero: hero.id })));
}

function visitTemple(seat: Seat): void {
  for (const { id } of seat.lostParties) seat.send({ type: 'fetchRemains', remains: id });
  for (const { id } of seat.heroesAt('temple').toSorted((a, b) => b.level - a.level))
    while (seat.send({ type: 'revive', hero: id }));
  for (const { id } of [...seat.party, ...seat.heroesAt('inn')]) seat.send({ type: 'cure', hero: id });
  seat.send({ type: 'retrieve' });
}

/** For a roster that is full of heroes whom the purse cannot help. The least of them are given up. */
function makeRoomForRecruits(seat: Seat): void {
  const unfit = (['temple', 'lost', 'inn'] as const).flatMap((where) => seat.heroesAt(where));
  for (const { id } of unfit.toSorted((a, b) => a.level - b.level).slice(0, PARTY_SIZE))
    seat.send({ type: 'dismiss', hero: id });
}

/** A veteran takes the place of a lesser hero of the same class, and recruits fill what is left. The sturdiest go in front. */
function formParty(seat: Seat): void {
  for (const { id } of seat.party.filter((hero) => !seat.standing.includes(hero)))
    seat.send({ type: 'leave', hero: id });
  const fit = seat.heroesAt('inn').filter(({ statuses }) => statuses.length === 0);
  for (const veteran of fit.toSorted((a, b) => b.level - a.level)) {
    const kin = seat.party.filter(({ heroClass }) => heroClass === veteran.heroClass);
    const lesser = kin.toSorted((a, b) => a.level - b.level).find(({ level }) => level < veteran.level);
    if (lesser) seat.send({ type: 'leave', hero: lesser.id });
    if (lesser || kin.length < 2) seat.send({ type: 'join', hero: veteran.id });
  }
  if (seat.party.length === 0 && !seat.send({ type: 'recruitParty' })) makeRoomForRecruits(seat);
  if (seat.party.length < PARTY_SIZE) seat.send({ type: 'recruitParty' });

  const sturdiness = (hero: Sheet): number =>
    seat.heroClassOf(hero).hitDie * 4 * Math.min(hero.level, 30) + hero.maxHp;
  const isOutOfPlace = (hero: Sheet, place: number): boolean =>
    place < ROW_SIZE && !seat.party.slice(0, ROW_SIZE).includes(hero);
  seat.party
    .toSorted((a, b) => sturdiness(b) - sturdiness(a))
    .forEach((hero, place) => {
      if (isOutOfPlace(hero, place)) seat.send({ type: 'reorder', hero: hero.id, to: 0 });
    });
}

function sortLoot(seat: Seat): void {
  for (const { hero, uid, item, stuck } of everything(seat)) {
    if (!item) seat.send({ type: 'appraise', hero, uid }) || seat.send({ type: 'payToIdentify', hero, uid });
    if (stuck) seat.send({ type: 'uncurse', hero, uid });
  }
  seat.send({ type: 'equipBest' });
  let kept = 0;
  for (const { hero, uid, item, power, worn } of everything(seat)) {
    if (does(power, 'gift')) seat.send({ type: 'use', hero, uid, target: hero });
    const isKeepsake = item && !item.slot && !power && item.depth === 0;
    const isHandy =
      !item?.slot && (SUPPLIES.some(([isOne]) => isOne(power)) || does(power, 'damage')) && kept++ < 18;
    if (worn || !item || isKeepsake || isHandy) continue;
    seat.send({ type: 'sell', hero, uid }) || seat.send({ type: 'discard', hero, uid });
  }
}

function shop(seat: Seat, reserve: number): void {
  const { stock } = seat;
  for (const [isOne, count] of SUPPLIES) {
    const affordable = stock.filter(
      ({ item, power }) => !item.slot && isOne(power) && item.price * 6 <= seat.gold.purse,
    );
    const wares = affordable.toSorted((a, b) => b.item.price - a.item.price).at(0);
    for (
      let held = everything(seat).filter(({ power }) => isOne(power)).length;
      wares && held < count;
      held++
    ) {
      const [bearer] = seat.party.toSorted((a, b) => seat.roomIn(b) - seat.roomIn(a));
      seat.send({ type: 'buy', hero: bearer.id, item: wares.item.name });
    }
  }
  const bargains = stock
    .filter(({ item }) => item.slot && item.price <= seat.gold.purse - reserve)
    .flatMap(({ item }) => seat.party.map((hero) => ({ hero, item, gain: seat.gainFrom(hero, item) })))
    .filter(({ gain }) => gain >= WORTH_BUYING)
    .sort((a, b) => b.gain / (b.item.price + 100) - a.gain / (a.item.price + 100));
  for (const { hero, item } of bargains) {
    const isStillGood = item.price <= seat.gold.purse - reserve && seat.gainFrom(hero, item) >= WORTH_BUYING;
    if (isStillGood && seat.send({ type: 'buy', hero: hero.id, item: item.name })) sortLoot(seat);
  }
}

function readBoard(seat: Seat, dungeon: number): void {
  for (const { id, isDone } of seat.quests) if (isDone) seat.send({ type: 'claimQuest', quest: id });
  const ours = seat.quests.filter((quest) => quest.dungeon === dungeon);
  const frontier = Math.max(...ours.map(({ depth }) => depth));
  for (const { id, taken, depth } of seat.quests)
    if (taken && (depth < frontier - 1 || !ours.some((quest) => quest.id === id)))
      seat.send({ type: 'dropQuest', quest: id });
  for (const { id } of ours) seat.send({ type: 'takeQuest', quest: id });
}

/** Ends with the party rested and equipped, and the gold in the bank. */
export function runErrands(seat: Seat, dungeon: number): void {
  seat.send({ type: 'withdraw', gold: seat.gold.bank });
  readBoard(seat, dungeon);
  sortLoot(seat);
  visitTemple(seat);
  formParty(seat);

  seat.send({ type: 'rest', room: 'stables' });
  seat.send({ type: 'healAll' });
  seat.send({ type: 'rest', room: 'suite' }) || seat.send({ type: 'rest', room: 'stables' });

  // Enough is kept back to raise someone, and to fetch a lost party if that is within reach.
  const owed = [
    ...seat.heroesAt('temple').map((hero) => seat.revivalFee(hero)),
    ...seat.lostParties.flatMap(({ fee }) => (fee < 2 * seat.gold.purse ? fee : [])),
  ];
  shop(seat, Math.max(...seat.party.map((hero) => seat.revivalFee(hero)), ...owed));
  seat.send({ type: 'deposit', gold: seat.gold.purse });
}
