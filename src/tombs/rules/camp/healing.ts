// Healing the whole party with one command, as a thrifty player would by hand.
import * as v from 'valibot';
import { type PowerOrder, planPower } from '../battle/casting.ts';
import { curedBy } from '../battle/effects.ts';
import { meanOf } from '../definitions/basics.ts';
import { type Power, suits } from '../definitions/powers.ts';
import { powerOf } from '../heroes/belongings.ts';
import { best, canAct, canBeHarmed } from '../heroes/condition.ts';
import { slotsLeft, spellsOf } from '../heroes/magic.ts';
import { spellScaleOf } from '../heroes/stats.ts';
import { command, demand, refusalOf } from '../state/command.ts';
import type { Hero } from '../state/components.ts';
import type { Game } from '../state/game.ts';

/** Less of a wound than this share of full HP is left alone. */
const SCRATCH = 0.1;
/** Nothing is spent if more than this share of its healing would be wasted, unless a life is at stake. */
const MOST_WASTE = 0.65;
/** Any spell comes before any item that is used up. */
const ITEM_COST = 100;

interface Remedy {
  readonly healer: Hero;
  readonly order: PowerOrder & { readonly do: 'cast' | 'use' };
  readonly power: Power;
  readonly cost: number;
  readonly scale: number;
  /** Whether it would take a slot that is kept for other spells, unless a life is at stake. */
  readonly isKeptBack?: boolean;
}

/** By more than a scratch, and not turned to stone, which no healing reaches. */
function isWounded(hero: Hero): boolean {
  return canBeHarmed(hero) && hero.maxHp - hero.hp > hero.maxHp * SCRATCH;
}

function needsCare(hero: Hero): boolean {
  return isWounded(hero) || (hero.life === 'alive' && hero.statuses.length > 0);
}

function remediesOf(game: Game, healer: Hero, withItems: boolean): Remedy[] {
  const scale = spellScaleOf(game, healer);
  const soothes = (power: Power): boolean =>
    power.effects.every(({ type }) => type === 'heal' || type === 'cure') && suits(power, 'camp');
  const spells = spellsOf(game, healer)
    .filter(soothes)
    .flatMap((spell): Remedy | [] => {
      const left = slotsLeft(healer, spell);
      // Of two healers, the one with more slots casts.
      const cost = spell.level ** 2 + 1 / (left + 1);
      // In town, a night in the stables gives every slot back.
      const isKeptBack = left === 1 && game.scene.mode !== 'town';
      const order = { do: 'cast', spell: spell.name } as const;
      return left > 0 ? { healer, order, power: spell, cost, scale, isKeptBack } : [];
    });
  const items = healer.items.flatMap(({ uid, item: name, known }): Remedy | [] => {
    const item = game.content.items.get(name);
    const power = known ? powerOf(game, item) : undefined;
    const isFree = item.use?.recharges === true;
    if (!power || !(withItems || isFree) || !soothes(power)) return [];
    return { healer, order: { do: 'use', uid }, power, cost: isFree ? 1 : ITEM_COST + item.price, scale: 1 };
  });
  return [...spells, ...items];
}

/** The HP that a remedy would restore to a hero. A cure counts as half their HP. */
function goodOf({ power, scale, isKeptBack }: Remedy, hero: Hero): number {
  const { hp, maxHp, life } = hero;
  if (life !== 'alive') return 0;
  const wound = maxHp - hp;
  return power.effects.reduce((good, effect) => {
    if (effect.type === 'cure') return good + (curedBy(effect, hero).length > 0 ? maxHp / 2 : 0);
    if (effect.type !== 'heal' || !isWounded(hero)) return good;
    const dose = effect.roll === 'all' ? maxHp : meanOf(effect.roll) * scale;
    const isThrifty = !isKeptBack && wound >= dose * (1 - MOST_WASTE);
    return good + (isThrifty || hp * 2 < maxHp ? Math.min(wound, dose) : 0);
  }, 0);
}

function planFor(game: Game, { healer, order }: Remedy, patient: Hero): () => void {
  return planPower(game, healer, { ...order, target: patient.id }, 'camp');
}

function canBeGiven(game: Game, remedy: Remedy, patient: Hero): boolean {
  if (remedy.power.target === 'self' && remedy.healer !== patient) return false;
  return !refusalOf(() => planFor(game, remedy, patient));
}

/** The ailing come first, and then the weakest. Each gets whatever does most good for its cost. */
function nextTreatment(game: Game, withItems: boolean): (() => void) | undefined {
  const { members } = game;
  if (!members.some(needsCare)) return undefined;
  const remedies = members.filter(canAct).flatMap((healer) => remediesOf(game, healer, withItems));
  const urgency = ({ hp, maxHp, statuses }: Hero): number => statuses.length - hp / maxHp;
  for (const patient of members.filter(needsCare).sort((a, b) => urgency(b) - urgency(a))) {
    const helpful = remedies.filter(
      (remedy) => goodOf(remedy, patient) > 0 && canBeGiven(game, remedy, patient),
    );
    const worth = (remedy: Remedy): number =>
      (remedy.power.target === 'party' ? members : [patient]).reduce(
        (sum, hero) => sum + goodOf(remedy, hero),
        0,
      ) / remedy.cost;
    if (helpful.length > 0) return planFor(game, best(helpful, worth), patient);
  }
  return undefined;
}

function whyNoTreatment(game: Game, withItems: boolean): string {
  if (!game.members.some(needsCare)) return 'Nobody has more than a scratch.';
  if (!withItems && nextTreatment(game, true))
    return 'No spell can be spared for this, but a potion would help.';
  const remedies = game.members.filter(canAct).flatMap((healer) => remediesOf(game, healer, false));
  const wouldHelp = (remedy: Remedy): boolean =>
    game.members.some((hero) => goodOf({ ...remedy, isKeptBack: false }, hero) > goodOf(remedy, hero));
  if (remedies.some(wouldHelp))
    return 'The last slot of a level is kept for worse wounds. It can still be cast by hand.';
  const couldHeal = (remedy: Remedy): boolean =>
    remedy.power.effects.some(({ type }) => type === 'heal') &&
    game.members.some((hero) => isWounded(hero) && canBeGiven(game, remedy, hero));
  return remedies.some(couldHeal)
    ? 'A spell would be mostly wasted on wounds this small. One can still be cast by hand.'
    : 'The party has no healing left that suits these wounds.';
}

/** Cures and heals with spells and with items that recharge, and if asked with potions too. It raises nobody. */
export const healAll = command(
  ['town', 'camp', 'exploring'],
  { potions: v.optional(v.boolean(), false) },
  (game, { potions }) => {
    if (!nextTreatment(game, potions)) demand(false, whyNoTreatment(game, potions));
    return () => {
      for (let treat = nextTreatment(game, potions); treat; treat = nextTreatment(game, potions)) treat();
    };
  },
);
