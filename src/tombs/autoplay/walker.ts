// Walking, by the map.
import type { Waypoint } from '../rules/dungeon/travel.ts';
import { type Place, tileOf } from '../rules/maps/maps.ts';
import type { PlayerView } from './player-view.ts';

/** Nearer than this, the route is planned again at every step, since what is seen may change the goal. */
const NEAR = 10;

export interface Goal {
  readonly name: string;
  readonly isGoal: (waypoint: Waypoint) => boolean;
  /** What to do on getting there, if getting there is not enough. */
  readonly arrive?: () => void;
}

interface Plan {
  /** The names of all the goals that it was chosen from. */
  readonly among: string;
  readonly goal: number;
  readonly from: number;
  readonly route: readonly Place[];
}

export class Walker {
  private plan: Plan | undefined;

  constructor(private readonly player: PlayerView) {}

  /** Takes one step towards the first of the goals that can be reached. Returns whether any can. */
  pursue(goals: readonly Goal[], deepest: number): boolean {
    const { player } = this;
    const among = goals.map(({ name }) => name).join();
    const plan =
      this.plan?.among === among && this.plan.from === tileOf(player.place) ? this.plan : undefined;
    this.plan = undefined;
    if (plan && plan.route.length > NEAR) return this.follow(plan);
    // Near the goal it keeps to it, so that it does not turn back and forth.
    const kept = plan?.route.length ? player.routeTo(goals[plan.goal].isGoal, deepest) : undefined;
    const { goal, route } = plan && kept ? { goal: plan.goal, route: kept } : this.choose(goals, deepest);
    if (route?.length) return this.follow({ among, goal, route });
    if (route) goals[goal].arrive?.();
    return route !== undefined;
  }

  /** One look over the map finds the first goal that is within reach. */
  private choose(goals: readonly Goal[], deepest: number): { goal: number; route?: Place[] } {
    let goal = goals.length;
    const route = this.player.routeTo((waypoint) => {
      for (let i = 0; i < goal; i++) if (goals[i].isGoal(waypoint)) goal = i;
      return goal === 0;
    }, deepest);
    return { goal, route: route ?? (goals[goal] && this.player.routeTo(goals[goal].isGoal, deepest)) };
  }

  private follow({ among, goal, route: [next, ...route] }: Omit<Plan, 'from'>): boolean {
    this.plan = { among, goal, route, from: tileOf(next) };
    // Only the last tile of a route can be off the map.
    return this.player.send({ type: 'travel', ...next }) || this.player.send({ type: 'explore' });
  }
}
