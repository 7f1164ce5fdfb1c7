import { type Absent, NONE_ABSENT } from './absent-mods.ts';
import type { Resource, Slot } from './data.ts';
import { Entities } from './entities.ts';
import { EventLog, type GameEvent } from './events.ts';
import type { Command, CommandHandler } from './plugin.ts';
import type { Ruleset } from './ruleset.ts';

export type Reply<E extends GameEvent = GameEvent> =
  | { readonly ok: true; readonly events: readonly E[] }
  /** `mod` is given if the reason is that a mod has failed. */
  | { readonly ok: false; readonly reason: string; readonly mod?: string };

export interface DispatchOptions {
  /** Gather no events, which is faster. The world changes in just the same way. */
  readonly quiet?: boolean;
}

/** The whole state of one game in play: entities, their components, and resources. */
export class World extends Entities {
  readonly events: EventLog;
  absent: Absent = NONE_ABSENT;
  private readonly slots = new Map<Resource<unknown>, Slot<unknown>>();
  private readonly made = new Map<unknown, unknown>();

  constructor(readonly ruleset: Ruleset) {
    super(ruleset.components.values());
    this.events = new EventLog(ruleset.mods.length > 0);
    for (const resource of ruleset.resources.values())
      this.slots.set(resource, { value: resource.data.initial() });
  }

  resource<T>(resource: Resource<T>): Slot<T> {
    const slot = this.slots.get(resource);
    if (!slot) throw new Error(`No plugin lists the resource ${resource.name}.`);
    return slot as Slot<T>;
  }

  /**
   * What `make` returns for this world, made once and shared by all who ask: a topology, a list of contacts.
   * It is not saved, so it must hold nothing that matters between commands.
   */
  shared<T>(make: (world: World) => T): T {
    if (!this.made.has(make)) this.made.set(make, make(this));
    return this.made.get(make) as T;
  }

  /** Why the command would be refused, if it would be. */
  refusal<C extends Command>(command: C): string | undefined {
    const handler = this.handlerOf(command);
    return handler ? handler.refusal?.(command) : `There is no command "${command.type}".`;
  }

  dispatch<C extends Command>(command: C, { quiet = false }: DispatchOptions = {}): Reply {
    const reason = this.refusal(command);
    if (reason !== undefined) return { ok: false, reason };
    this.events.forget();
    const apply = (): void => this.handlerOf(command)?.apply(command);
    if (!quiet) return { ok: true, events: this.events.record(apply) };
    apply();
    return { ok: true, events: [] };
  }

  /** Makes the world as new, but keeps its stores, queries and systems: far cheaper than another world. */
  clear(): void {
    // Last first, so that entities of an unchanged shape get their own ids back from a snapshot of this world.
    for (const entity of this.all().reverse()) this.despawn(entity);
    this.events.forget();
    this.nextId = 1;
    this.absent = NONE_ABSENT;
    for (const [{ data }, slot] of this.slots) slot.value = data.initial();
  }

  private handlerOf<C extends Command>(command: C): CommandHandler<C> | undefined {
    const setup = this.ruleset.commands.get(command.type);
    return setup && (this.shared(setup) as CommandHandler<C>);
  }
}
