/** A fact about what a command did, as plain JSON. Each game has a union of them, told apart by `type`. */
export interface GameEvent {
  readonly type: string;
}

export interface EventSink<E extends GameEvent> {
  /** False while nobody wants events. Hot code asks first, to skip building them. */
  readonly listening: boolean;
  readonly emit: (event: E) => void;
}

export class EventLog implements EventSink<GameEvent> {
  listening = false;
  private events: GameEvent[] = [];

  emit(event: GameEvent): void {
    if (this.listening) this.events.push(event);
  }

  /** Does some work and returns the events that it emitted. */
  record(work: () => void): GameEvent[] {
    if (this.listening) throw new Error('A command cannot be sent while another is being carried out.');
    this.events = [];
    this.listening = true;
    try {
      work();
      return this.events;
    } finally {
      this.listening = false;
    }
  }
}
