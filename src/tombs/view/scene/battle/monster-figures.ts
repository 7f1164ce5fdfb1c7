import { Drawing, type Pen } from '../../../../ui/stage/index.ts';
import type { StatusKind } from '../../../rules/view.ts';
import { clamp } from '../../art/paint.ts';
import type { Size } from '../corridor/camera.ts';
import { assignPlaces, type Lineup, laneOf, placesFor, type Spot, spotOf } from './formation.ts';
import { paintLabel } from './labels.ts';
import { MonsterFigure } from './monster-figure.ts';
import type { MonsterGroupView, MonsterState } from './types.ts';

const MOST_GROUPS = 4;

export class MonsterFigures extends Drawing {
  calm = false;
  size: Size = { width: 1, height: 1 };
  ratio = 1;

  private groups: readonly MonsterGroupView[] = [];
  /** For each group, by its id: the place of each monster that is drawn. */
  private places = new Map<number, Map<number, number>>();
  private readonly figures = new Map<number, MonsterFigure>();
  private now = 0;

  get isPresent(): boolean {
    return this.groups.length > 0 || this.figures.size > 0;
  }

  get isBusy(): boolean {
    return [...this.figures.values()].some((figure) => figure.isBusy(this.now));
  }

  get isWaiting(): boolean {
    return [...this.figures.values()].some((figure) => figure.isWaiting);
  }

  private get lineup(): Lineup {
    return { groups: this.groups.length, grand: this.groups.findIndex(({ grand }) => grand) };
  }

  /** A monster that is given again as the very same object keeps whatever has changed on it since. */
  show(groups: readonly MonsterGroupView[], now: number): void {
    const [before, known] = [this.places, this.groups.flatMap(({ monsters }) => monsters)];
    this.addDyingFigures(groups);
    this.groups = groups.filter(({ monsters }) => monsters.length > 0).slice(0, MOST_GROUPS);
    this.places = new Map();
    for (const { id, look, vague, monsters } of this.groups) {
      const living = monsters.map((monster) => monster.id);
      const places = assignPlaces(before.get(id) ?? new Map(), living, placesFor(this.lineup));
      this.places.set(id, places);
      for (const monster of monsters.filter((monster) => places.has(monster.id))) {
        const isCalled = known.length > 0 && !known.some((other) => other.id === monster.id);
        let figure = this.figures.get(monster.id);
        if (!figure || figure.isGoing)
          figure = new MonsterFigure(monster.id, look, monster, isCalled ? 'rise' : 'arrive');
        this.figures.set(
          monster.id,
          Object.assign(figure, { look, vague }, !known.includes(monster) && { condition: monster }),
        );
      }
    }

    for (const [id, figure] of this.figures) {
      const group = this.groupOf(id);
      if (group && !this.places.get(group.id)?.has(id)) this.figures.delete(id);
      // When the party runs away, those left unhurt only fade.
      else if (!group && !figure.isGoing)
        figure.act(groups.length > 0 || figure.struck ? 'die' : 'leave', now);
      figure.struck = false;
    }
    this.advance(now, 0);
  }

  /** The figure that acts for a monster: its own, or if it is not drawn, one of its group. */
  figureOf(monster: number): MonsterFigure | undefined {
    const standIns = [...(this.places.get(this.groupOf(monster)?.id ?? Number.NaN)?.keys() ?? [])];
    return this.figures.get(monster) ?? this.figures.get(standIns[monster % standIns.length]);
  }

  change(monster: number, to: (was: MonsterState) => Partial<MonsterState>): void {
    const figure = this.figures.get(monster);
    if (!figure) return;
    const changes = to(figure.condition);
    Object.assign(figure, { condition: { ...figure.condition, ...changes }, struck: changes.hp === 0 });
  }

  afflict(monster: number, status: StatusKind, on: boolean): void {
    this.change(monster, ({ statuses }) => ({
      statuses: [...statuses.filter((other) => other !== status), ...(on ? [status] : [])],
    }));
  }

  advance(now: number, elapsed: number): void {
    this.now = now;
    for (const [at, group] of this.groups.entries()) {
      for (const [id, place] of this.places.get(group.id) ?? [])
        this.figures.get(id)?.walkTo(this.spot(at, place), this.calm ? Infinity : elapsed);
    }
    for (const [id, figure] of this.figures) {
      if (figure.isGone(now)) this.figures.delete(id);
      else if (elapsed > 0) figure.updateSprite(now, this.pixelsFor(figure), this.ratio, this.size.width / 2);
    }
  }

  protected paint(pen: Pen): void {
    const { size, lineup } = this;
    const figures = [...this.figures.values()];
    figures.sort((one, other) => (one.spot?.foot ?? 0) - (other.spot?.foot ?? 0));
    for (const figure of figures) figure.paint(pen, this.now, this.calm);
    for (const figure of figures) figure.paintBadges(pen);

    for (const [at, group] of this.groups.entries()) {
      const { middle, share } = laneOf(lineup, at);
      paintLabel(pen, size, group, middle * size.width, this.spot(at, 0).foot, share * size.width);
    }
  }

  /** A monster that dies while waiting for a place gets a figure to die with, behind its leader. */
  private addDyingFigures(next: readonly MonsterGroupView[]): void {
    const living = new Set(next.flatMap(({ monsters }) => monsters.map(({ id }) => id)));
    for (const [at, { look, vague, monsters }] of this.groups.entries()) {
      // When the whole group goes, those in view are enough.
      if (!monsters.some(({ id }) => living.has(id))) continue;
      for (const monster of monsters.filter(({ id }) => !living.has(id) && !this.figures.has(id))) {
        const figure = Object.assign(new MonsterFigure(monster.id, look, monster), { vague });
        const spot = this.spot(at, monster.id % 3);
        figure.walkTo({ ...spot, foot: spot.foot - spot.side * 0.16 }, Infinity);
        this.figures.set(monster.id, figure);
      }
    }
  }

  private spot(group: number, place: number): Spot {
    return spotOf(this.size, this.lineup, group, place, this.groups[group].look.size);
  }

  /** The largest size that it could have, so that its picture is not made again when other groups die. */
  private pixelsFor({ look }: MonsterFigure): number {
    const largest = spotOf(this.size, { groups: 1, grand: -1 }, 0, 0, look.size).side * this.ratio;
    return clamp(Math.ceil(largest / 128) * 128, 256, 512);
  }

  private groupOf(monster: number): MonsterGroupView | undefined {
    return this.groups.find(({ monsters }) => monsters.some(({ id }) => id === monster));
  }
}
