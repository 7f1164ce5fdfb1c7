import { signal } from '@preact/signals';
import { isDialogOpen } from '../../../../ui/index.ts';
import { defaultOrder } from '../../../rules/view.ts';
import type { EventPlayer } from '../playback/event-player.ts';
import { decisionAfter, heroesNeedingOrders } from './decisions.ts';

/** Gives the player time to stop it, even when rounds are not shown. */
const BETWEEN_ROUNDS_MS = 180;

/** Fights round after round with the same orders, until the battle ends or something needs a decision. */
export class AutoFight {
  readonly isRunning = signal(false);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly eventPlayer: EventPlayer) {}

  start(): void {
    const { session } = this.eventPlayer;
    const { game } = session.campaign;
    for (const hero of heroesNeedingOrders(game))
      session.send({ type: 'order', hero: hero.id, order: defaultOrder(game, hero) });
    this.isRunning.value = true;
    this.fightRound();
  }

  /** The round that is being shown still ends. */
  stop(): void {
    clearTimeout(this.timer);
    this.isRunning.value = false;
  }

  private fightRound(): void {
    const { eventPlayer } = this;
    const { game } = eventPlayer.session.campaign;
    const reply = isDialogOpen() ? undefined : eventPlayer.session.send({ type: 'repeat' });
    if (!reply?.ok) {
      this.stop();
      return;
    }
    const decision = decisionAfter(game, reply.events);
    eventPlayer.onceShown(() => {
      if (!this.isRunning.peek()) return;
      if (decision) eventPlayer.announce({ text: decision, tone: 'harm' });
      if (decision || !game.battle) this.stop();
      else this.timer = setTimeout(() => this.fightRound(), BETWEEN_ROUNDS_MS);
    });
  }
}
