// What a party does below ground, between battles and questions.

import type { Prop } from '../rules/definitions/appearance.ts';
import { advisedLevel } from '../rules/definitions/standard-monster.ts';
import { DEPTHS, type Place, tileOf } from '../rules/maps/maps.ts';
import type { PlayerView } from './player-view.ts';
import { type Goal, Walker } from './walker.ts';

/** One party's attempt on one dungeon, over many trips. */
export class Expedition {
  /** Once it has turned for home, a party does not change its mind. */
  isHomeward = false;
  /** Whether it has come to a guardian or the boss to fight, and not by chance. */
  seeksKeeper = false;
  private readonly walker: Walker;
  private readonly stairsTaken = new Set<string>();
  private readonly pokedAt = new Set<number>();
  /** The depth from which a way home by magic was last looked for. */
  private triedRecall = 0;
  /** Whether it has the spells left for a hard fight. */
  private isFresh = true;
  private beat: Place | undefined;

  constructor(
    private readonly player: PlayerView,
    readonly dungeon: number,
    private readonly isCareful: boolean,
  ) {
    this.walker = new Walker(player);
  }

  get isInGoodShape(): boolean {
    return this.player.party.every(({ hp, maxHp, statuses }) => hp >= maxHp * 0.7 && statuses.length === 0);
  }

  /** For when something has happened to the party. */
  reassess(): void {
    const { player } = this;
    player.send({ type: 'healAll' });
    player.send({ type: 'equipBest' });
    if (!this.isCareful) return;
    if (player.party.some(({ hp, maxHp, statuses }) => (hp > 0 && hp < maxHp / 2) || statuses.length > 0))
      player.send({ type: 'healAll', potions: true });
    const isLaden = player.party.reduce((room, hero) => room + player.roomIn(hero), 0) < 3;
    const isDue = player.party.filter((hero) => player.isDueLevel(hero)).length > player.party.length / 2;
    const { magicLeft } = player;
    this.isFresh = magicLeft > 0.7;
    this.isHomeward ||= !this.isInGoodShape || magicLeft < 0.3 || isLaden || isDue;
  }

  /** Returns false if the party can find no way on. */
  advance(): boolean {
    if (this.tryThisTile() || (this.isHomeward && this.recall())) return true;
    const limit = this.isCareful ? this.depthReadyFor : DEPTHS + 1;
    // A party that has fallen further than it meant to go climbs out.
    this.isHomeward ||= this.player.place.depth > limit;
    const goals = this.isHomeward ? this.waysHome() : this.waysOn(limit);
    return this.walker.pursue(
      [...goals, { name: 'anywhere new', isGoal: (at) => this.player.isUnexplored(at) }],
      this.isHomeward ? DEPTHS : limit,
    );
  }

  /** Tries whatever is on this tile, once. */
  private tryThisTile(): boolean {
    const { player } = this;
    const choice = player.interactions.findIndex((label) => label.startsWith('Gather'));
    if (choice >= 0) {
      this.isHomeward = true;
      return player.send({ type: 'interact', choice });
    }
    const prop = player.propHere;
    const tile = tileOf(player.place);
    if ((prop !== 'chest' && prop !== 'lever' && prop !== 'event') || this.pokedAt.has(tile)) return false;
    this.pokedAt.add(tile);
    if (prop !== 'event') return this.interact(/^(Look|Pull)/);
    for (let turns = 0; turns < 4; turns++) player.send({ type: 'turn', way: 'left' });
    player.send({ type: 'search' });
    return true;
  }

  private interact(label: RegExp): boolean {
    return this.player.send({
      type: 'interact',
      choice: this.player.interactions.findIndex((each) => label.test(each)),
    });
  }

  /** A spell is always worth it from deep down, and a scroll is when someone has fallen. */
  private recall(): boolean {
    const { player } = this;
    const isDire = player.standing.length < player.party.length || !this.isInGoodShape;
    if (player.place.depth < 3 || this.triedRecall === player.place.depth) return false;
    this.triedRecall = player.place.depth;
    return player.ready.some((hero) =>
      player.usablePowersOf(hero).some(({ order, power, isUsedUp }) => {
        if (power.effects[0]?.type !== 'recall' || order.do === 'feat' || (isUsedUp && !isDire)) return false;
        return player.send(
          order.do === 'cast'
            ? { type: 'cast', hero: hero.id, spell: order.spell }
            : { type: 'use', hero: hero.id, uid: order.uid },
        );
      }),
    );
  }

  /** For the start of each trip. */
  setOut(): void {
    this.isHomeward = false;
    this.triedRecall = 0;
    this.isFresh = true;
    this.player.send({ type: 'enter', dungeon: this.dungeon });
  }

  private stairs(prop: Prop, isWanted: (depth: number) => boolean): Goal {
    const { player, stairsTaken } = this;
    return {
      name: prop,
      isGoal: (at) => at.prop === prop && isWanted(at.depth) && !stairsTaken.has(`${prop} ${at.depth}`),
      arrive: (): void => {
        const { depth } = player.place;
        const upper = prop === 'stairs-up' ? depth - 1 : depth;
        stairsTaken.add(`stairs-down ${upper}`).add(`stairs-up ${upper + 1}`);
        this.interact(/^Go /);
      },
    };
  }

  private waysHome(): Goal[] {
    const { depth } = this.player.place;
    return [
      { name: 'home', isGoal: ({ prop }) => prop === 'entrance', arrive: () => this.interact(/^Climb/) },
      this.stairs('stairs-up', (each) => each <= depth),
      { name: `a way up from ${depth}`, isGoal: (at) => at.depth <= depth && this.player.isUnexplored(at) },
    ];
  }

  /** The deepest level that the party is ready for. One past the last is the boss. */
  private get depthReadyFor(): number {
    const levels = this.player.party.map(({ level }) => level);
    const strength = Math.min(
      levels.reduce((sum, level) => sum + level) / levels.length,
      Math.min(...levels) + 3,
    );
    let depth = 1;
    while (depth <= DEPTHS && strength >= advisedLevel(depth + 1 + this.player.tierLevels)) depth++;
    return depth;
  }

  private waysOn(limit: number): Goal[] {
    const { player, isFresh } = this;
    const down = this.stairs('stairs-down', (depth) => depth < limit);
    const keeper: Goal = {
      name: 'keeper',
      isGoal: ({ prop, depth }) => (prop === 'guardian' || prop === 'boss') && depth < limit,
      arrive: (): void => {
        this.seeksKeeper = isFresh;
        if (isFresh) this.interact(/^Face/);
        else this.isHomeward = true;
      },
    };
    if (!this.isCareful) return [down, keeper];

    const lost = player.lostParties.filter(
      ({ dungeon, place }) => dungeon === this.dungeon && place.depth <= limit,
    );
    return [
      ...lost.map(({ place }): Goal => ({ name: 'rescue', isGoal: (at) => tileOf(at) === tileOf(place) })),
      { name: `explore to ${limit}`, isGoal: (at) => at.depth <= limit && player.isUnexplored(at) },
      ...(isFresh
        ? [
            {
              name: 'lair',
              isGoal: (at) => at.prop === 'lair' && at.depth <= limit && tileOf(at) !== tileOf(player.place),
            } satisfies Goal,
          ]
        : []),
      keeper,
      down,
      this.patrolling(Math.min(limit, DEPTHS)),
    ];
  }

  /** With nothing left to explore, and not yet ready to go deeper, the party walks up and down looking for trouble. */
  private patrolling(depth: number): Goal {
    const from = this.beat;
    return {
      name: `patrol ${depth}`,
      isGoal: (at) =>
        at.depth === depth &&
        at.isMapped &&
        !at.prop &&
        (!from || Math.abs(at.x - from.x) + Math.abs(at.y - from.y) > 12),
      arrive: (): void => {
        this.beat = this.player.place;
      },
    };
  }
}
