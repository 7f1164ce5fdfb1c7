// The game as the screens show it. The rest of autoplay sees only this, so it cannot cheat.
import { ModError, type Ruleset } from '../../engine/index.ts';
import type {
  Game,
  Hero,
  HeroClass,
  Item,
  Mode,
  Place,
  Power,
  Prop,
  Quest,
  StatusKind,
  TombsCommand,
  TombsEvent,
  Waypoint,
  Whereabouts,
} from '../rules/view.ts';
import {
  Campaign,
  canAct,
  canGoOn,
  DEPTHS,
  fetchFee,
  gainFrom,
  interactionsOf,
  isDueLevel,
  isUnexplored,
  monsterLevelOf,
  oddsToHit,
  PACK_SIZE,
  placeOf,
  powerOf,
  progressOf,
  propOf,
  revivalFee,
  routeTo,
  stockOf,
  ThrowawayCampaign,
  trainedSwings,
  weakestOf,
  whereaboutsOf,
} from '../rules/view.ts';
import {
  type CarriedItem,
  type Enemy,
  enemiesIn,
  type HeroSheet,
  magicLeftIn,
  type OpenQuestion,
  openQuestionIn,
  packOf,
  type UsablePower,
  usablePowersOf,
} from './known-facts.ts';

export { PARTY_SIZE, ROW_SIZE } from '../rules/view.ts';

export class PlayerView {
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

  get party(): readonly HeroSheet[] {
    return this.game.members;
  }

  get standing(): HeroSheet[] {
    return this.game.members.filter(canGoOn);
  }

  get ready(): HeroSheet[] {
    return this.game.members.filter(canAct);
  }

  heroesAt(where: Whereabouts): HeroSheet[] {
    return this.game.heroes.all().filter((hero) => whereaboutsOf(this.game, hero) === where);
  }

  statusNamed(name: string): StatusKind {
    return this.game.content.statuses.get(name);
  }

  heroClassOf({ heroClass }: HeroSheet): HeroClass {
    return this.game.content.classes.get(heroClass);
  }

  trainedSwings(hero: HeroSheet): number {
    return trainedSwings(this.game, hero as Hero);
  }

  isDueLevel(hero: HeroSheet): boolean {
    return isDueLevel(this.game, hero as Hero);
  }

  revivalFee(hero: HeroSheet): number {
    return revivalFee(hero as Hero);
  }

  get magicLeft(): number {
    return magicLeftIn(this.game);
  }

  packOf(hero: HeroSheet): CarriedItem[] {
    return packOf(this.game, hero as Hero);
  }

  roomIn(hero: HeroSheet): number {
    return PACK_SIZE - (hero as Hero).items.length;
  }

  usablePowersOf(hero: HeroSheet): UsablePower[] {
    return usablePowersOf(this.game, hero as Hero);
  }

  get round(): number {
    return this.game.battle?.round ?? 0;
  }

  get enemies(): Enemy[] {
    return enemiesIn(this.game);
  }

  oddsToHit(hero: HeroSheet, { group }: Enemy): number {
    return oddsToHit(this.game, hero as Hero, weakestOf(this.game, group));
  }

  get asking(): OpenQuestion | undefined {
    return openQuestionIn(this.game);
  }

  get place(): Place {
    return this.game.place;
  }

  /** The level of this dungeon's monsters, less the depth. The edge of town says so. */
  get tierLevels(): number {
    return monsterLevelOf(this.game) - this.place.depth;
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
    const lost = this.game.piles.all().filter(({ bodies }) => bodies.length > 0);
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
  gainFrom(hero: HeroSheet, item: Item): number {
    return gainFrom(this.game, hero as Hero, item);
  }
}
