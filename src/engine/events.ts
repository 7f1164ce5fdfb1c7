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
  listening: boolean;
  /** For the sender of the command. */
  private recorded?: GameEvent[];
  /** For mods' systems: those of this command or turn. */
  private recent: GameEvent[] = [];
  private forgotten = 0;

  /** Mods read events whether or not the sender does, so that a quiet game goes the same way. */
  constructor(readonly isReadByMods: boolean) {
    this.listening = isReadByMods;
  }

  emit(event: GameEvent): void {
    this.recorded?.push(event);
    this.tellMods(event);
  }

  /** For what the sender has no use for, such as a contact. */
  tellMods(event: GameEvent): void {
    if (this.isReadByMods) this.recent.push(event);
  }

  /** How many events mods have been told of. A reader keeps it, to ask for what has come `since`. */
  get count(): number {
    return this.forgotten + this.recent.length;
  }

  since(count: number): GameEvent[] {
    return this.recent.slice(Math.max(0, count - this.forgotten));
  }

  /** For the start of each command or turn. Events are not saved, so none may be read after a save could be made. */
  forget(): void {
    if (this.recent.length === 0) return;
    this.forgotten = this.count;
    this.recent = [];
  }

  /** Does some work and returns the events that it emitted. */
  record(work: () => void): GameEvent[] {
    if (this.recorded) throw new Error('A command cannot be sent while another is being carried out.');
    const recorded: GameEvent[] = [];
    this.recorded = recorded;
    this.listening = true;
    try {
      work();
      return recorded;
    } finally {
      this.recorded = undefined;
      this.listening = this.isReadByMods;
    }
  }
}
