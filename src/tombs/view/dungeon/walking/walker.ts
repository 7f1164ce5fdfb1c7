import { batch, signal } from '@preact/signals';
import { isDialogOpen } from '../../../../ui/index.ts';
import { type Game, routeTo, routeToUnexplored, type TombsCommand, tileOf } from '../../../rules/view.ts';
import type { Banner } from '../playback/banners.ts';
import type { EventPlayer } from '../playback/event-player.ts';
import { type Destination, HOME, type Journey } from './destinations.ts';
import { knownStateOf, newWoundWarning, reasonToStop } from './interruptions.ts';

/** A little quicker than the scene's glide, so that steps run together. */
const WALK_MS = 115;
/** A longer route than this is hurried over, several steps at a time and unseen, but for its last steps. */
const FAR = 10;
const LAST_STEPS = 2;
const HURRY_STEPS = 4;
const HURRY_MS = 30;
const WHAT_IS_LEFT = 'Anything else is behind a lock, a hazard or a secret door.';

function commandFor({ goal }: Journey): TombsCommand {
  return goal ? { type: 'travel', depth: goal.depth, x: goal.x, y: goal.y } : { type: 'explore' };
}

function stepsAhead(game: Game, { goal }: Journey): number {
  const route = goal ? routeTo(game, (point) => tileOf(point) === tileOf(goal)) : routeToUnexplored(game);
  return route?.length ?? 0;
}

/** Walks the party to a goal, a command at a time, until it arrives or there is a reason to stop. */
export class Walker {
  /** It is kept when the walk is stopped, to be taken up again. */
  readonly journey = signal<Journey | undefined>(undefined);
  readonly isWalking = signal(false);
  /** The heroes whose wounds the player has been warned of. */
  private warnedOf: readonly number[] = [];
  private stepsToHurry = 0;
  private isStepping = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly eventPlayer: EventPlayer) {}

  private get game(): Game {
    return this.eventPlayer.session.campaign.game;
  }

  /** Makes any other command end the walk. Returns the function that stops this. */
  listen(): () => void {
    return this.eventPlayer.session.listen(() => {
      if (!this.isStepping) this.stop();
      if (this.game.party.dungeon === 0) this.journey.value = undefined;
    });
  }

  goTo({ name, unknown, route }: Destination): void {
    const steps = route(this.game);
    if (steps) this.start({ name, goal: steps.at(-1) ?? this.game.place });
    else this.eventPlayer.announce({ text: unknown, tone: 'plain' });
  }

  start(journey: Journey): void {
    const { game } = this;
    this.stop();
    this.journey.value = journey;
    // Wounds never stop a walk home from starting.
    const wounds = journey.name === HOME.name ? undefined : newWoundWarning(game, this.warnedOf);
    this.warnedOf = knownStateOf(game).badlyHurt;
    if (wounds) {
      this.eventPlayer.announce({ text: `${wounds} Ask again to go on regardless.`, tone: 'harm' });
      return;
    }
    this.isWalking.value = true;
    this.walk();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.stepsToHurry = 0;
    this.isWalking.value = false;
    this.eventPlayer.hurry(false);
  }

  private walk(): void {
    const journey = this.journey.peek() as Journey;
    if (this.stepsToHurry === 0) {
      const ahead = stepsAhead(this.game, journey);
      if (ahead > FAR) this.stepsToHurry = ahead - LAST_STEPS;
    }
    const steps = Math.min(HURRY_STEPS, this.stepsToHurry);
    this.stepsToHurry -= steps;
    batch(() => {
      this.eventPlayer.hurry(steps > 0);
      for (let left = Math.max(1, steps); left > 0 && this.isWalking.peek(); left--) this.step(journey);
    });
    if (!this.isWalking.peek()) return;
    this.timer = setTimeout(
      () => (isDialogOpen() ? this.stop() : this.walk()),
      steps > 0 ? HURRY_MS : WALK_MS,
    );
  }

  private step(journey: Journey): void {
    const { game } = this;
    const before = knownStateOf(game);
    this.isStepping = true;
    const reply = this.eventPlayer.session.send(commandFor(journey));
    this.isStepping = false;
    const hasArrived = journey.goal !== undefined && game.party.tile === tileOf(journey.goal);
    if (!reply.ok || hasArrived) this.journey.value = undefined;

    if (!reply.ok && reply.mod !== undefined) this.stop();
    else if (!reply.ok)
      this.halt({ text: journey.goal ? reply.reason : `${reply.reason} ${WHAT_IS_LEFT}`, tone: 'plain' });
    else if (game.scene.mode !== 'exploring') this.stop();
    else {
      const arrival = hasArrived
        ? ({ text: `You come to ${journey.name}.`, tone: 'plain' } as const)
        : undefined;
      const reason = reasonToStop(game, before, reply.events) ?? arrival;
      this.warnedOf = knownStateOf(game).badlyHurt;
      if (reason) this.halt(reason);
    }
  }

  private halt(reason: Banner): void {
    this.stop();
    this.eventPlayer.announce(reason);
  }
}
