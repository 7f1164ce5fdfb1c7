import { batch, signal } from '@preact/signals';
import { translateProgram } from '../../../compiler/index.ts';
import { countTiles, type Point, placeOf } from '../../../tombs/rules/view.ts';
import { counted, type Session, SOUNDS } from '../../../tombs/view/extending/index.ts';
import { playSound } from '../../../ui/index.ts';
import { InstructionSet } from '../../../vm/index.ts';
import { clockworkOf, MAX_TURNS, type Scout, type ScoutEvent, scoutEventsIn } from '../../rules/view.ts';
import { order } from '../commands.ts';
import { newsOf, readoutOf } from './wording.ts';

export const PACES = {
  Slow: { turns: 1, ms: 220 },
  Brisk: { turns: 2, ms: 70 },
  Fast: { turns: 8, ms: 70 },
} as const;
export type AdaptiveResolution = keyof typeof PACES;

/** A player who has found a pace keeps it from one run to the next. */
export const pace = signal<AdaptiveResolution>('Brisk');

/** The account says where the scout is once in this many turns. */
const PROGRESS_EVERY = 200;
const MOST_LINES = 40;
const MOST_FLASHES = 8;
const FLASHY: readonly ScoutEvent['type'][] = ['scoutScanned', 'scoutPinged', 'scoutFired', 'scoutKicked'];

/** Something to be shown for a moment, where the scout then stood. */
export interface Flash extends Point {
  readonly serial: number;
  readonly facing: number;
  readonly event: ScoutEvent;
}

/** Plays a run a few turns at a time, and keeps what there is to show of it. No timer runs while it is paused. */
export class Watch {
  readonly isPlaying = signal(false);
  readonly flashes = signal<readonly Flash[]>([]);
  readonly readout = signal('READY');
  readonly account = signal<readonly { serial: number; text: string }[]>([]);
  private readonly lines: readonly number[];
  private serial = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly session: Session) {
    const set = InstructionSet.of(session.campaign.game.world.ruleset);
    this.lines = translateProgram(this.scout.loaded ?? { source: '' }, { set }).lines;
    if (this.scout.turn === 0) this.tell('The key turns, and it whirrs away.');
    else {
      this.readout.value = 'PAUSED';
      this.tellProgress();
    }
  }

  /** The line of its latest instruction, counted from 1. */
  get line(): number | undefined {
    const { scout } = this;
    return scout.turn === 0
      ? undefined
      : this.lines[clockworkOf(this.session.campaign.game).addressOf(scout)];
  }

  private get scout(): Scout {
    return clockworkOf(this.session.campaign.game).scout as Scout;
  }

  private get isOver(): boolean {
    return this.scout.status !== 'running';
  }

  play(): void {
    clearTimeout(this.timer);
    this.isPlaying.value = true;
    const { turns, ms } = PACES[pace.peek()];
    this.timer = setTimeout(() => {
      this.advance(turns);
      if (this.isPlaying.peek()) this.play();
    }, ms);
  }

  pause(): void {
    clearTimeout(this.timer);
    this.isPlaying.value = false;
  }

  step(): void {
    this.pause();
    this.advance(1);
  }

  finish(): void {
    this.pause();
    if (this.isOver) return;
    batch(() => {
      this.send(MAX_TURNS);
      // A run that a mod breaks every time would otherwise hold the party for good.
      if (!this.isOver) this.session.send(order({ type: 'leaveScout' }));
      this.flashes.value = [];
    });
  }

  /** One command to a turn, since a ray is drawn from where the scout stood in that turn. */
  private advance(turns: number): void {
    batch(() => {
      for (let left = turns; left > 0 && !this.isOver; left--) {
        const events = this.send(1);
        if (!events) return;
        for (const event of events) this.flash(event);
        if (this.scout.turn % PROGRESS_EVERY === 0 && !this.isOver) this.tellProgress();
      }
    });
  }

  /** Gives nothing if a mod's failure has undone the turns. */
  private send(turns: number): ScoutEvent[] | undefined {
    const reply = this.session.send(order({ type: 'runScout', turns }));
    if (!reply.ok || this.isOver) this.pause();
    if (!reply.ok) return undefined;
    const events = scoutEventsIn(reply.events);
    for (const event of events) {
      this.readout.value = readoutOf(event) ?? this.readout.peek();
      this.tell(newsOf(event, this.lines));
    }
    if (this.isOver) void playSound(this.scout.status === 'lying' ? SOUNDS.fall : SOUNDS.discovery);
    return events;
  }

  private flash(event: ScoutEvent): void {
    if (!FLASHY.includes(event.type)) return;
    const { tile, facing } = this.scout;
    const flash = { ...placeOf(tile), facing, event, serial: this.serial++ };
    this.flashes.value = [...this.flashes.peek(), flash].slice(-MOST_FLASHES);
    if (event.type === 'scoutFired') void playSound(SOUNDS.shock);
    if (event.type === 'scoutKicked') void playSound(SOUNDS.parry);
  }

  private tellProgress(): void {
    const { tile, turn, seen } = this.scout;
    const { x, y } = placeOf(tile);
    this.tell(`Turn ${turn}: it is at ${x}, ${y}, and has seen ${counted(countTiles(seen), 'tile')}.`);
  }

  /** A program that makes one mistake over and over is told of once. */
  private tell(text?: string): void {
    const account = this.account.peek();
    if (!text || account.slice(-3).some((line) => line.text === text)) return;
    this.account.value = [...account, { serial: this.serial++, text }].slice(-MOST_LINES);
  }
}
