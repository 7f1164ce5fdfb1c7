import { Drawing, type Pen } from '../../../ui/stage/index.ts';
import { clamp } from '../art/paint.ts';
import type { FoeGroup } from './battle.ts';
import { caption } from './caption.ts';
import { Foe } from './foe.ts';
import { closeRanks, placesFor, type Spot, spotOf } from './formation.ts';
import type { Size } from './lens.ts';

const MOST_GROUPS = 4;

/** The monsters of a battle. */
export class Foes extends Drawing {
  calm = false;
  size: Size = { width: 1, height: 1 };
  ratio = 1;

  private groups: readonly FoeGroup[] = [];
  /** For each group, by its id: the place of each monster that is drawn. */
  private places = new Map<number, Map<number, number>>();
  private readonly figures = new Map<number, Foe>();
  private now = 0;

  get isPresent(): boolean {
    return this.groups.length > 0 || this.figures.size > 0;
  }

  get isBusy(): boolean {
    return [...this.figures.values()].some((foe) => foe.isBusy(this.now));
  }

  show(groups: readonly FoeGroup[], now: number): void {
    const before = this.places;
    this.bringOutTheDead(groups);
    this.groups = groups.filter(({ monsters }) => monsters.length > 0).slice(0, MOST_GROUPS);
    this.places = new Map();
    for (const { id, look, vague, monsters } of this.groups) {
      const living = monsters.map((monster) => monster.id);
      const places = closeRanks(before.get(id) ?? new Map(), living, placesFor(this.groups.length));
      this.places.set(id, places);
      for (const monster of monsters.filter((monster) => places.has(monster.id)))
        Object.assign(this.summon(monster.id, look, now), { look, vague, asleep: monster.asleep });
    }

    for (const [id, foe] of this.figures) {
      const group = this.groupOf(id);
      if (group && !this.places.get(group.id)?.has(id)) this.figures.delete(id);
      // When the party runs away, those left unhurt only fade.
      else if (!group && !foe.isGoing) foe.act(groups.length > 0 || foe.struck ? 'die' : 'leave', now);
      foe.struck = false;
    }
    this.advance(now, 0);
  }

  /** The figure that acts for a monster: its own, or if it is not drawn, one of its group. */
  figureOf(monster: number): Foe | undefined {
    const [standIn] = this.places.get(this.groupOf(monster)?.id ?? Number.NaN)?.keys() ?? [];
    return this.figures.get(monster) ?? this.figures.get(standIn);
  }

  /** Notes that a blow or a spell has reached one figure, or all of them. */
  strike(one?: Foe): void {
    for (const foe of one ? [one] : this.figures.values()) foe.struck = true;
  }

  advance(now: number, elapsed: number): void {
    this.now = now;
    for (const [id, foe] of this.figures) if (foe.isGoing && !foe.isBusy(now)) this.figures.delete(id);
    for (const [at, group] of this.groups.entries()) {
      for (const [id, place] of this.places.get(group.id) ?? [])
        this.figures.get(id)?.walkTo(this.spot(at, place), this.calm ? Infinity : elapsed);
    }
  }

  protected paint(pen: Pen): void {
    const figures = [...this.figures.values()];
    figures.sort((one, other) => (one.spot?.foot ?? 0) - (other.spot?.foot ?? 0));
    for (const foe of figures) foe.paint(pen, this.now, this.pixelsFor(foe), this.calm);

    const size = clamp(this.size.height * 0.048, 15, 28);
    for (const [at, { monsters }] of this.groups.entries()) {
      const { x, foot } = this.spot(at, 0);
      if (monsters.length > 1) caption(pen, `×${monsters.length}`, x, foot + size * 0.8, size, '#f1e3cb');
    }
  }

  /** A monster that dies while waiting for a place gets a figure to die with, behind its leader. */
  private bringOutTheDead(next: readonly FoeGroup[]): void {
    const living = new Set(next.flatMap(({ monsters }) => monsters.map(({ id }) => id)));
    for (const [at, { look, vague, monsters }] of this.groups.entries()) {
      const dead = monsters.filter(({ id }) => !living.has(id) && !this.figures.has(id));
      // When the whole group goes, those in view are enough.
      if (!monsters.some(({ id }) => living.has(id))) continue;
      for (const [place, { id }] of dead.entries()) {
        const foe = this.summon(id, look, -Infinity);
        const spot = this.spot(at, place % 3);
        Object.assign(foe, { vague, spot: { ...spot, foot: spot.foot - spot.side * 0.16 } });
      }
    }
  }

  private spot(group: number, place: number): Spot {
    return spotOf(this.size, this.groups.length, group, place, this.groups[group].look.size);
  }

  /** As large as it could ever stand, so that no picture is made again when other groups die. */
  private pixelsFor({ look }: Foe): number {
    const largest = spotOf(this.size, 1, 0, 0, look.size).side * this.ratio;
    return clamp(Math.ceil(largest / 128) * 128, 256, 512);
  }

  private summon(id: number, look: FoeGroup['look'], arrives: number): Foe {
    const known = this.figures.get(id);
    if (known && !known.isGoing) return known;
    const foe = new Foe(id, look);
    foe.act('arrive', arrives);
    this.figures.set(id, foe);
    return foe;
  }

  private groupOf(monster: number): FoeGroup | undefined {
    return this.groups.find(({ monsters }) => monsters.some(({ id }) => id === monster));
  }
}
