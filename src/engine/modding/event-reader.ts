import { frozen } from '../data.ts';
import type { GameEvent } from '../events.ts';
import type { World } from '../world.ts';

/** Gives each of the mods' systems the events that have come since it last ran, so that it sees each one once. */
export class EventReader {
  private from = 0;

  constructor(private readonly world: World) {}

  /** Wraps one system. Outside any, a mod sees all the events of the command so far. */
  reading(run: () => void): () => void {
    let seen = 0;
    return () => {
      // A system can run in the middle of another, as when that one deals a blow.
      const outer = this.from;
      [this.from, seen] = [seen, this.world.events.count];
      try {
        run();
      } finally {
        this.from = outer;
      }
    };
  }

  unread(): readonly GameEvent[] {
    return frozen(this.world.events.since(this.from));
  }
}

/** Ask for it with `world.shared(eventReaderOf)`. */
export function eventReaderOf(world: World): EventReader {
  return new EventReader(world);
}
