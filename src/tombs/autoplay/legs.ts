// Walking, by the map.
import type { Waypoint } from '../rules/dungeon/travel.ts';
import { type Place, tileOf } from '../rules/maps.ts';
import type { Seat } from './seat.ts';

/** Nearer than this, the route is planned again at every step, since what is seen may change the goal. */
const NEAR = 10;

export interface Aim {
  readonly name: string;
  readonly isGoal: (waypoint: Waypoint) => boolean;
  /** What to do on getting there. */
  readonly arrive?: () => void;
}

interface Plan {
  /** The names of all the aims that it was chosen from. */
  readonly among: string;
  readonly aim: number;
  readonly from: number;
  readonly route: readonly Place[];
}

export class Legs {
  private plan: Plan | undefined;

  constructor(private readonly seat: Seat) {}

  /** Takes one step towards the first of the aims that can be reached. Returns whether any can. */
  pursue(aims: readonly Aim[]): boolean {
    const { seat } = this;
    const among = aims.map(({ name }) => name).join();
    const plan = this.plan?.among === among && this.plan.from === tileOf(seat.place) ? this.plan : undefined;
    this.plan = undefined;
    if (plan && plan.route.length > NEAR) return this.follow(plan);
    // The aims that could not be reached are not tried again on the way.
    for (let aim = plan?.route.length ? plan.aim : 0; aim < aims.length; aim++) {
      const { isGoal, arrive } = aims[aim];
      const route = seat.routeTo(isGoal);
      if (route?.length) return this.follow({ among, aim, route });
      if (!route || !arrive) continue;
      arrive();
      return true;
    }
    return plan !== undefined && this.pursue(aims);
  }

  private follow({ among, aim, route: [next, ...route] }: Omit<Plan, 'from'>): boolean {
    this.plan = { among, aim, route, from: tileOf(next) };
    // Only the last tile of a route can be off the map.
    return this.seat.send({ type: 'travel', ...next }) || this.seat.send({ type: 'explore' });
  }
}
