import type { Session } from '../state/session.ts';
import { AutoFight } from './auto-fight.ts';
import type { Director } from './director.ts';
import { OrderDesk } from './order-desk.ts';
import { Walker } from './walker.ts';

/** Everything through which the screens below ground steer the party. */
export class Helm {
  readonly session: Session;
  readonly walker: Walker;
  readonly autoFight: AutoFight;
  readonly desk: OrderDesk;

  constructor(readonly director: Director) {
    this.session = director.session;
    this.walker = new Walker(director);
    this.autoFight = new AutoFight(director);
    this.desk = new OrderDesk(this.session);
  }

  /** Returns the function that stops it. */
  start(): () => void {
    const stops = [this.walker.listen(), this.director.start()];
    return () => {
      this.interrupt();
      for (const stop of stops) stop();
    };
  }

  /** Whether anything is going on by itself. */
  get isBusy(): boolean {
    return this.walker.isWalking.value || this.isFighting;
  }

  get isFighting(): boolean {
    return this.autoFight.isRunning.value || this.director.playing.value !== undefined;
  }

  /** Stops whatever is going on by itself, and finishes showing it. */
  interrupt(): void {
    this.walker.stop();
    this.autoFight.stop();
    if (this.director.playing.peek()) this.director.skip();
  }
}
