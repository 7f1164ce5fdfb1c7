import type { Session } from '../session.ts';
import { AutoFight } from './battle/auto-fight.ts';
import { OrderPicker } from './battle/order-picker.ts';
import type { EventPlayer } from './playback/event-player.ts';
import { Walker } from './walking/walker.ts';

/** What the dungeon screens use to control the party: walking, auto-fight and battle orders. */
export class PartyControls {
  readonly session: Session;
  readonly walker: Walker;
  readonly autoFight: AutoFight;
  readonly picker: OrderPicker;

  constructor(readonly eventPlayer: EventPlayer) {
    this.session = eventPlayer.session;
    this.walker = new Walker(eventPlayer);
    this.autoFight = new AutoFight(eventPlayer);
    this.picker = new OrderPicker(this.session);
  }

  /** Returns the function that stops it. */
  start(): () => void {
    const stops = [this.walker.listen(), this.eventPlayer.start()];
    return () => {
      this.interrupt();
      for (const stop of stops) stop();
    };
  }

  /** Whether an automatic walk or fight is running, or a round is being shown. */
  get isBusy(): boolean {
    return this.walker.isWalking.value || this.isFighting;
  }

  get isFighting(): boolean {
    return this.autoFight.isRunning.value || this.eventPlayer.playing.value !== undefined;
  }

  /** Stops any automatic walk or fight, and skips to the end of the round being shown. */
  interrupt(): void {
    this.walker.stop();
    this.autoFight.stop();
    if (this.eventPlayer.playing.peek()) this.eventPlayer.skip();
  }
}

export interface PartyProps {
  readonly controls: PartyControls;
  /** Opens a hero's sheet. */
  readonly onInspect: (hero: number) => void;
}
