// What a party does below ground, between battles and questions.

import type { Prop } from '../rules/definitions/appearance.ts';
import { advisedLevel } from '../rules/definitions/standard.ts';
import { DEPTHS, type Place, tileOf } from '../rules/maps/maps.ts';
import { type Aim, Legs } from './legs.ts';
import type { Seat } from './seat.ts';

/** One party's attempt on one dungeon, over many trips. */
export class Expedition {
  /** Once it has turned for home, a party does not change its mind. */
  isHomeward = false;
  /** Whether it has come to a guardian or the boss to fight, and not by chance. */
  seeksKeeper = false;
  private readonly legs: Legs;
  private readonly stairsTaken = new Set<string>();
  private readonly pokedAt = new Set<number>();
  /** The depth from which a way home by magic was last looked for. */
  private triedRecall = 0;
  /** Whether it has the spells left for a hard fight. */
  private isFresh = true;
  private beat: Place | undefined;

  constructor(
    private readonly seat: Seat,
    readonly dungeon: number,
    private readonly isCareful: boolean,
  ) {
    this.legs = new Legs(seat);
  }

  get isInGoodShape(): boolean {
    return this.seat.party.every(({ hp, maxHp, statuses }) => hp >= maxHp * 0.7 && statuses.length === 0);
  }

  /** For when something has happened to the party. */
  takeStock(): void {
    const { seat } = this;
    seat.send({ type: 'healAll' });
    seat.send({ type: 'equipBest' });
    if (!this.isCareful) return;
    if (seat.party.some(({ hp, maxHp, statuses }) => (hp > 0 && hp < maxHp / 2) || statuses.length > 0))
      seat.send({ type: 'healAll', potions: true });
    const isLaden = seat.party.reduce((room, hero) => room + seat.roomIn(hero), 0) < 3;
    const isDue = seat.party.filter((hero) => seat.isDueLevel(hero)).length > seat.party.length / 2;
    const { magicLeft } = seat;
    this.isFresh = magicLeft > 0.7;
    this.isHomeward ||= !this.isInGoodShape || magicLeft < 0.3 || isLaden || isDue;
  }

  /** Returns false if the party can find no way on. */
  advance(): boolean {
    if (this.potter() || (this.isHomeward && this.recall())) return true;
    const limit = this.isCareful ? this.depthReadyFor : DEPTHS + 1;
    // A party that has fallen further than it meant to go climbs out.
    this.isHomeward ||= this.seat.place.depth > limit;
    const aims = this.isHomeward ? this.waysHome() : this.waysOn(limit);
    return this.legs.pursue(
      [...aims, { name: 'anywhere new', isGoal: (at) => this.seat.isUnexplored(at) }],
      this.isHomeward ? DEPTHS : limit,
    );
  }

  /** Tries whatever is on this tile, once. */
  private potter(): boolean {
    const { seat } = this;
    const choice = seat.interactions.findIndex((label) => label.startsWith('Gather'));
    if (choice >= 0) {
      this.isHomeward = true;
      return seat.send({ type: 'interact', choice });
    }
    const prop = seat.propHere;
    const tile = tileOf(seat.place);
    if ((prop !== 'chest' && prop !== 'lever' && prop !== 'event') || this.pokedAt.has(tile)) return false;
    this.pokedAt.add(tile);
    if (prop !== 'event') return this.interact(/^(Look|Pull)/);
    for (let turns = 0; turns < 4; turns++) seat.send({ type: 'turn', way: 'left' });
    seat.send({ type: 'search' });
    return true;
  }

  private interact(label: RegExp): boolean {
    return this.seat.send({
      type: 'interact',
      choice: this.seat.interactions.findIndex((each) => label.test(each)),
    });
  }

  /** A spell is always worth it from deep down, and a scroll is when someone has fallen. */
  private recall(): boolean {
    const { seat } = this;
    const isDire = seat.standing.length < seat.party.length || !this.isInGoodShape;
    if (seat.place.depth < 3 || this.triedRecall === seat.place.depth) return false;
    this.triedRecall = seat.place.depth;
    return seat.ready.some((hero) =>
      seat.meansOf(hero).some(({ order, power, isUsedUp }) => {
        if (power.effects[0]?.type !== 'recall' || order.do === 'feat' || (isUsedUp && !isDire)) return false;
        return seat.send(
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
    this.seat.send({ type: 'enter', dungeon: this.dungeon });
  }

  private stairs(prop: Prop, isWanted: (depth: number) => boolean): Aim {
    const { seat, stairsTaken } = this;
    return {
      name: prop,
      isGoal: (at) => at.prop === prop && isWanted(at.depth) && !stairsTaken.has(`${prop} ${at.depth}`),
      arrive: (): void => {
        const { depth } = seat.place;
        const upper = prop === 'stairs-up' ? depth - 1 : depth;
        stairsTaken.add(`stairs-down ${upper}`).add(`stairs-up ${upper + 1}`);
        this.interact(/^Go /);
      },
    };
  }

  private waysHome(): Aim[] {
    const { depth } = this.seat.place;
    return [
      { name: 'home', isGoal: ({ prop }) => prop === 'entrance', arrive: () => this.interact(/^Climb/) },
      this.stairs('stairs-up', (each) => each <= depth),
      { name: `a way up from ${depth}`, isGoal: (at) => at.depth <= depth && this.seat.isUnexplored(at) },
    ];
  }

  /** The deepest level that the party is ready for. One past the last is the boss. */
  private get depthReadyFor(): number {
    const levels = this.seat.party.map(({ level }) => level);
    const strength = Math.min(
      levels.reduce((sum, level) => sum + level) / levels.length,
      Math.min(...levels) + 3,
    );
    let depth = 1;
    while (depth <= DEPTHS && strength >= advisedLevel(depth + 1 + this.seat.tierLevels)) depth++;
    return depth;
  }

  private waysOn(limit: number): Aim[] {
    const { seat, isFresh } = this;
    const down = this.stairs('stairs-down', (depth) => depth < limit);
    const keeper: Aim = {
      name: 'keeper',
      isGoal: ({ prop, depth }) => (prop === 'guardian' || prop === 'boss') && depth < limit,
      arrive: (): void => {
        this.seeksKeeper = isFresh;
        if (isFresh) this.interact(/^Face/);
        else this.isHomeward = true;
      },
    };
    if (!this.isCareful) return [down, keeper];

    const lost = seat.lostParties.filter(
      ({ dungeon, place }) => dungeon === this.dungeon && place.depth <= limit,
    );
    return [
      ...lost.map(({ place }): Aim => ({ name: 'rescue', isGoal: (at) => tileOf(at) === tileOf(place) })),
      { name: `explore to ${limit}`, isGoal: (at) => at.depth <= limit && seat.isUnexplored(at) },
      ...(isFresh
        ? [
            {
              name: 'lair',
              isGoal: (at) => at.prop === 'lair' && at.depth <= limit && tileOf(at) !== tileOf(seat.place),
            } satisfies Aim,
          ]
        : []),
      keeper,
      down,
      this.patrolling(Math.min(limit, DEPTHS)),
    ];
  }

  /** With nothing left to explore, and not yet ready to go deeper, the party walks up and down looking for trouble. */
  private patrolling(depth: number): Aim {
    const from = this.beat;
    return {
      name: `patrol ${depth}`,
      isGoal: (at) =>
        at.depth === depth &&
        at.isMapped &&
        !at.prop &&
        (!from || Math.abs(at.x - from.x) + Math.abs(at.y - from.y) > 12),
      arrive: (): void => {
        this.beat = this.seat.place;
      },
    };
  }
}
