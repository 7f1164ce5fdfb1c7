// Walking, by the map.
import type { Waypoint } from '../rules/dungeon/travel.ts';
import { type Place, tileOf } from '../rules/maps/maps.ts';
import type { Seat } from './seat.ts';

/** Nearer than this, the route is planned again at every step, since what is seen may change the goal. */
const NEAR = 10;

export interface Aim {
  readonly name: string;
  readonly isGoal: (waypoint: Waypoint) => boolean;
  /** What to do on getting there, if getting there is not enough. */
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
  pursue(aims: readonly Aim[], deepest: number): boolean {
    const { seat } = this;
    const among = aims.map(({ name }) => name).join();
    const plan = this.plan?.among === among && this.plan.from === tileOf(seat.place) ? this.plan : undefined;
    this.plan = undefined;
    if (plan && plan.route.length > NEAR) return this.follow(plan);
    // Nearly there, it keeps to its aim for as long as there is one.
    const kept = plan?.route.length ? seat.routeTo(aims[plan.aim].isGoal, deepest) : undefined;
    const { aim, route } = plan && kept ? { aim: plan.aim, route: kept } : this.choose(aims, deepest);
    if (route?.length) return this.follow({ among, aim, route });
    if (route) aims[aim].arrive?.();
    return route !== undefined;
  }

  /** One look over the map finds the first aim that is within reach. */
  private choose(aims: readonly Aim[], deepest: number): { aim: number; route?: Place[] } {
    let aim = aims.length;
    const route = this.seat.routeTo((waypoint) => {
      for (let i = 0; i < aim; i++) if (aims[i].isGoal(waypoint)) aim = i;
      return aim === 0;
    }, deepest);
    return { aim, route: route ?? (aims[aim] && this.seat.routeTo(aims[aim].isGoal, deepest)) };
  }

  private follow({ among, aim, route: [next, ...route] }: Omit<Plan, 'from'>): boolean {
    this.plan = { among, aim, route, from: tileOf(next) };
    // Only the last tile of a route can be off the map.
    return this.seat.send({ type: 'travel', ...next }) || this.seat.send({ type: 'explore' });
  }
}
