// A player's seat at the game. The rest of autoplay sees only this, and this shows only what the screens show.
import { ModError, type Ruleset } from '../../engine/index.ts';
import { oddsToHit, weakestOf } from '../rules/battle/blows.ts';
import { groupsOf, kindOf, monstersIn } from '../rules/battle/foes.ts';
import { Campaign, ThrowawayCampaign } from '../rules/campaign.ts';
import type { TombsCommand } from '../rules/commands.ts';
import { interactionsOf } from '../rules/dungeon/interactions.ts';
import { perilOf } from '../rules/dungeon/peril.ts';
import { propOf } from '../rules/dungeon/sights.ts';
import { isUnexplored, routeTo, type Waypoint } from '../rules/dungeon/travel.ts';
import { isStuck, PACK_SIZE, powerOf } from '../rules/heroes/belongings.ts';
import { canAct, canGoOn, type Whereabouts, whereaboutsOf } from '../rules/heroes/condition.ts';
import { revivalFee } from '../rules/heroes/death.ts';
import { isDueLevel } from '../rules/heroes/growth.ts';
import { fullSlots, slotsLeft, spellsOf } from '../rules/heroes/magic.ts';
import { gainFrom } from '../rules/heroes/outfitting.ts';
import { featOf, featScaleOf, spellScaleOf } from '../rules/heroes/prowess.ts';
import { SCHOOLS, type Status } from '../rules/lore/basics.ts';
import type { Calling } from '../rules/lore/callings.ts';
import type { Item } from '../rules/lore/items.ts';
import type { Power } from '../rules/lore/powers.ts';
import { DEPTHS, type Place, placeOf } from '../rules/maps.ts';
import type { Option } from '../rules/prompts/choices.ts';
import { questionOf } from '../rules/prompts/prompts.ts';
import type { Prop } from '../rules/sights.ts';
import type { Hero } from '../rules/state/components.ts';
import type { TombsEvent } from '../rules/state/events.ts';
import type { Game } from '../rules/state/game.ts';
import type { Mode, Order, Prompt, Quest } from '../rules/state/schemas.ts';
import { stockOf } from '../rules/town/market.ts';
import { progressOf } from '../rules/town/quests.ts';
import { fetchFee } from '../rules/town/temple.ts';

/** A hero's card and sheet. The pack is left out, since it holds the true names of unidentified things. */
export type Sheet = Readonly<Omit<Hero, 'items' | 'entity'>>;

export interface Possession {
  readonly uid: number;
  readonly worn: boolean;
  readonly stuck: boolean;
  /** Missing until it is identified. */
  readonly item?: Item;
  readonly power?: Power;
}

/** A spell with a slot left, a feat, or an item with a power. The rules may still refuse it. */
export interface Means {
  readonly order: Extract<Order, { do: 'cast' | 'use' | 'feat' }>;
  readonly power: Power;
  /** Multiplies its dice. */
  readonly scale: number;
  readonly spellLevel?: number;
  readonly blow?: number;
  readonly isUsedUp?: boolean;
}

export interface Enemy {
  readonly group: number;
  /** Vague, until it is identified. */
  readonly name: string;
  readonly ids: readonly number[];
  readonly awake: number;
  readonly isBoss: boolean;
  readonly isWindingUp: boolean;
  readonly statuses: readonly Status[];
  /** These two are from the bestiary, once it is identified. */
  readonly family?: string;
  readonly learnt: readonly string[];
}

export interface Asking {
  readonly kind: Prompt['kind'];
  readonly title: string;
  readonly options: readonly Omit<Option, 'run'>[];
}

export class Seat {
  private readonly campaign: Campaign;
  private readonly game: Game;
  private readonly listeners: ((event: TombsEvent) => void)[] = [];

  constructor(from: Ruleset | Campaign) {
    this.campaign = from instanceof Campaign ? from : new ThrowawayCampaign(from);
    this.game = this.campaign.game;
  }

  /** Returns whether the command was accepted. */
  send(command: TombsCommand): boolean {
    const reply = this.campaign.send(command);
    if (!reply.ok && reply.mod !== undefined) throw new ModError(reply.mod, reply.reason);
    for (const event of reply.ok ? reply.events : []) for (const listener of this.listeners) listener(event);
    return reply.ok;
  }

  /** The log. */
  listen(listener: (event: TombsEvent) => void): void {
    this.listeners.push(listener);
  }

  get mode(): Mode {
    return this.game.scene.mode;
  }

  get gold(): { purse: number; bank: number } {
    return { purse: this.game.party.gold, bank: this.game.town.bankGold };
  }

  get party(): Sheet[] {
    return this.game.members;
  }

  get standing(): Sheet[] {
    return this.game.members.filter(canGoOn);
  }

  get ready(): Sheet[] {
    return this.game.members.filter(canAct);
  }

  heroesAt(where: Whereabouts): Sheet[] {
    return this.game.heroes.all().filter((hero) => whereaboutsOf(this.game, hero) === where);
  }

  callingOf({ calling }: Sheet): Calling {
    return this.game.lore.callings.get(calling);
  }

  isDueLevel(hero: Sheet): boolean {
    return isDueLevel(this.game, hero as Hero);
  }

  revivalFee(hero: Sheet): number {
    return revivalFee(hero as Hero);
  }

  /** The share of the party's spell slots that is left, with each slot counted by its level. */
  get magicLeft(): number {
    const worth = (slots: readonly number[]): number =>
      slots.reduce((sum, count, i) => sum + count * (i + 1), 0);
    let [left, full] = [1, 1];
    for (const hero of this.game.members) {
      for (const school of hero.spells.length > 0 ? SCHOOLS : []) {
        left += worth(hero.slots[school]);
        full += worth(fullSlots(this.game, hero, school));
      }
    }
    return left / full;
  }

  packOf(hero: Sheet): Possession[] {
    return (hero as Hero).items.map((belonging) => {
      const item = belonging.known ? this.game.lore.items.get(belonging.item) : undefined;
      const { uid, worn } = belonging;
      return {
        uid,
        worn,
        stuck: isStuck(this.game, belonging),
        item,
        power: item && powerOf(this.game, item),
      };
    });
  }

  roomIn(hero: Sheet): number {
    return PACK_SIZE - (hero as Hero).items.length;
  }

  meansOf(sheet: Sheet): Means[] {
    const [game, hero] = [this.game, sheet as Hero];
    const scale = spellScaleOf(game, hero);
    const feat = hero.spent ? undefined : featOf(game, hero);
    const spells = spellsOf(game, hero).filter((spell) => slotsLeft(hero, spell) > 0);
    return [
      ...spells.map(
        (spell): Means => ({
          order: { do: 'cast', spell: spell.name },
          power: spell,
          scale,
          spellLevel: spell.level,
        }),
      ),
      ...(feat
        ? [{ order: { do: 'feat' } as const, power: feat, scale: featScaleOf(hero), blow: feat.blow }]
        : []),
      ...this.packOf(hero).flatMap(({ uid, item, power }): Means | [] =>
        power ? { order: { do: 'use', uid }, power, scale: 1, isUsedUp: !item?.use?.recharges } : [],
      ),
    ];
  }

  get round(): number {
    return this.game.battle?.round ?? 0;
  }

  get enemies(): Enemy[] {
    const { game } = this;
    return groupsOf(game).map(({ id, monster, known }) => {
      const monsters = monstersIn(game, id);
      const { title, vague, boss, family } = kindOf(game, monsters[0]);
      return {
        ...{ group: id, name: (known ? title : vague)[0], isBoss: boss !== undefined },
        ids: monsters.map((each) => each.id),
        awake: monsters.filter(canAct).length,
        isWindingUp: monsters.some(({ readied }) => readied > 0),
        statuses: monsters.flatMap(({ statuses }) => statuses),
        family: known ? family : undefined,
        learnt: known ? game.bestiary[monster].learnt : [],
      };
    });
  }

  oddsToHit(hero: Sheet, { group }: Enemy): number {
    return oddsToHit(this.game, hero as Hero, weakestOf(this.game, group));
  }

  get asking(): Asking | undefined {
    const { scene } = this.game;
    if (scene.mode !== 'event') return undefined;
    const { title, options } = questionOf(this.game, scene.prompt);
    return {
      kind: scene.prompt.kind,
      title,
      options: options.map(({ label, hint, refusal }) => ({ label, hint, refusal })),
    };
  }

  get place(): Place {
    return this.game.place;
  }

  /** The level of this dungeon's monsters, less the depth. The edge of town says so. */
  get tierLevels(): number {
    return perilOf(this.game) - this.place.depth;
  }

  get propHere(): Prop | undefined {
    return propOf(this.game, this.game.dungeon, this.game.level, this.place);
  }

  get interactions(): string[] {
    return interactionsOf(this.game).map(({ label }) => label);
  }

  routeTo(isGoal: (waypoint: Waypoint) => boolean, deepest: number = DEPTHS): Place[] | undefined {
    return routeTo(this.game, isGoal, (depth) => depth <= deepest);
  }

  isUnexplored(waypoint: Waypoint): boolean {
    return isUnexplored(this.game, waypoint);
  }

  get dungeons(): { id: number; tier: number; conquered: boolean }[] {
    return this.game.dungeons.map(({ id, tier, conquered }) => ({ id, tier, conquered }));
  }

  get lostParties(): { id: number; dungeon: number; place: Place; fee: number }[] {
    const lost = this.game.remains.all().filter(({ bodies }) => bodies.length > 0);
    return lost.map((each) => ({
      id: each.id,
      dungeon: each.dungeon,
      place: placeOf(each.tile),
      fee: fetchFee(this.game, each),
    }));
  }

  get quests(): (Pick<Quest, 'id' | 'dungeon' | 'depth' | 'taken'> & { isDone: boolean })[] {
    return this.game.town.quests.map((quest) => {
      const { id, dungeon, depth, taken } = quest;
      return { id, dungeon, depth, taken, isDone: progressOf(this.game, quest) >= quest.goal };
    });
  }

  get stock(): { item: Item; power?: Power }[] {
    return stockOf(this.game).map((item) => ({ item, power: powerOf(this.game, item) }));
  }

  /** The market's comparison with what is worn. */
  gainFrom(hero: Sheet, item: Item): number {
    return gainFrom(this.game, hero as Hero, item);
  }
}
