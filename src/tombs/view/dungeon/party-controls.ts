import type { Session } from '../session.ts';
import { AutoFight } from './battle/auto-fight.ts';
import { OrderPicker } from './battle/order-picker.ts';
import type { EventPlayer } from './playback/event-player.ts';
import { Walker } from './walking/walker.ts';

/** Everything through which the screens below ground steer the party. */
export class PartyControls {
  readonly session: Session;
  readonly walker: Walker;
  readonly autoFight: AutoFight;
  readonly desk: OrderPicker;

  constructor(readonly eventPlayer: EventPlayer) {
    this.session = eventPlayer.session;
    this.walker = new Walker(eventPlayer);
    this.autoFight = new AutoFight(eventPlayer);
    this.desk = new OrderPicker(this.session);
  }

  /** Returns the function that stops it. */
  start(): () => void {
    const stops = [this.walker.listen(), this.eventPlayer.start()];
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
    return this.autoFight.isRunning.value || this.eventPlayer.playing.value !== undefined;
  }

  /** Stops whatever is going on by itself, and finishes showing it. */
  interrupt(): void {
    this.walker.stop();
    this.autoFight.stop();
    if (this.eventPlayer.playing.peek()) this.eventPlayer.skip();
  }
}
