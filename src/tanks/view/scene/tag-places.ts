// Where the tanks' tags go. Everything is in tiles.
import type { Point } from '../../index.ts';
import type { Size } from './framing.ts';

export interface View {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export interface Tag extends Size {
  readonly tank: Point;
}

/** A rectangle, by its centre. */
export type Box = Point & Size;

/** From the centre of a tank to the near edge of its tag. */
const LIFT = 0.9;
/** Above, below, and then a tag's height further out on each side, in the order that they are preferred. */
const ROWS = [-1, 1, -2, 2];
/** A row, and how many of its own widths a tag is moved sideways. */
type Slot = readonly [row: number, aside: number];
const DUEL_SLOTS = ROWS.map((row): Slot => [row, 0]);
const MELEE_SLOTS = [1, 2, 3, 4, 5, 6, 7, 8]
  .flatMap((row) => [-row, row])
  .flatMap((row) => [0, -1, 1].map((aside): Slot => [row, aside]))
  .sort(([a, aAside], [b, bAside]) => Math.abs(a) + Math.abs(aAside) - Math.abs(b) - Math.abs(bAside));
/** Enough to try every plan for two tags. Eight have far too many to try in a frame. */
const PLANS_KEPT = 4;
/** What each fault costs, beside a slot's place in its list. */
const COSTS = { coversTag: 1000, leavesView: 100, coversTank: 10, crosses: 3 } as const;

export function overlaps(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}

/** A box for each tag, above its tank unless it would cover another tag or a tank there, or leave the view. */
export function placeTags(tags: readonly Tag[], view: View): Box[] {
  const tanks = tags.map(({ tank }) => ({ x: tank.x, y: tank.y, width: 1, height: 1 }));
  const slots = tags.length > 2 ? MELEE_SLOTS : DUEL_SLOTS;
  let plans: { boxes: Box[]; cost: number }[] = [{ boxes: [], cost: 0 }];
  for (const tag of tags) {
    plans = plans.flatMap(({ boxes, cost }) =>
      slots.map((slot, rank) => {
        const box = boxIn(slot, tag, view);
        const crosses = (other: Box, i: number): boolean =>
          Math.abs(box.x - other.x) < (box.width + other.width) / 2 &&
          (box.y - other.y) * (tag.tank.y - tanks[i].y) < 0;
        const faults = [
          boxes.some((other) => overlaps(box, other)) && COSTS.coversTag,
          (box.y - box.height / 2 < view.top || box.y + box.height / 2 > view.bottom) && COSTS.leavesView,
          tanks.some((tank) => overlaps(box, tank)) && COSTS.coversTank,
          boxes.some(crosses) && COSTS.crosses,
        ];
        return {
          boxes: [...boxes, box],
          cost: faults.reduce<number>((sum, fault) => sum + (fault || 0), cost + rank),
        };
      }),
    );
    plans = plans.sort((a, b) => a.cost - b.cost).slice(0, PLANS_KEPT);
  }
  return plans[0].boxes;
}

function boxIn([row, aside]: Slot, { tank, width, height }: Tag, view: View): Box {
  const lift = LIFT + height / 2 + (Math.abs(row) - 1) * height * 1.1;
  const inView = (x: number): number => Math.max(view.left + width / 2, Math.min(view.right - width / 2, x));
  const x = inView(inView(tank.x) + aside * width * 1.05);
  return { x, y: tank.y + Math.sign(row) * lift, width, height };
}
