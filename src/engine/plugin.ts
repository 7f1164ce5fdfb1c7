import type { Component } from './component.ts';
import type { Resource } from './data.ts';
import type { View } from './views.ts';
import type { World } from './world.ts';

export const API_VERSION = 1;

/** What a game or a mod brings to the engine. Both are described in just this way. */
export interface Plugin {
  readonly id: string;
  readonly version: string;
  readonly apiVersion: number;
  /** For the mods screen. */
  readonly title?: string;
  readonly description?: string;
  /** Set by the loader on all that does not come with the game. A mod may fail, or be gone when a save is next opened. */
  readonly isMod?: true;
  /** Comes with the game, but can be switched off. A save then carries its data along, as it does a mod's. */
  readonly isOptional?: true;
  /** Ids of the plugins that this one builds on. Within a phase, their systems run first. */
  readonly requires?: readonly string[];
  readonly components?: readonly Component[];
  readonly resources?: readonly Resource<unknown>[];
  /** Named orders of phases, for command handlers to run. */
  readonly schedules?: Readonly<Record<string, readonly Stage[]>>;
  /** Within one phase, a plugin's systems run in the order listed. */
  readonly systems?: readonly System[];
  /** The names of other plugins' systems that are not to run. */
  readonly disables?: readonly string[];
  /** Lists of data by kind, such as `arenas`. Each kind's lists are joined in plugin order. */
  readonly content?: Readonly<Record<string, readonly Named[]>>;
  /** Handlers by the `type` of their command. */
  readonly commands?: Readonly<Record<string, (world: World) => CommandHandler<never>>>;
  readonly views?: readonly View[];
  /**
   * Called when a saved game has been opened, and may have been played on without this plugin. It throws a
   * `SnapshotError` if its share is damaged, and otherwise brings that share into step with the rest.
   */
  readonly resume?: (world: World) => void;
}

export interface System {
  readonly name: string;
  readonly phase: string;
  /** The game that a mod made it for. */
  readonly game?: string;
  /** The name of another plugin's system, in the same phase, whose place this one takes. */
  readonly replaces?: string;
  /** The name of a system in the same phase, which this one runs just before or just after. */
  readonly before?: string;
  readonly after?: string;
  /** A system that only emits events is left out when nobody listens. It must not change the world. */
  readonly onlyReports?: boolean;
  /** Called once for each world, to fetch stores and queries. Returns the function that the schedule runs. */
  readonly setup: (world: World) => () => void;
}

/** A phase, or a run of phases that repeats. A phase may appear more than once. */
export type Stage = string | Repeat;

export interface Repeat {
  readonly times: number;
  /** Ends the repeats early. It is asked before each one. */
  readonly while?: (world: World) => () => boolean;
  readonly phases: readonly string[];
}

/** Plain JSON, and the only way to change a world. */
export interface Command {
  readonly type: string;
}

/** Asking is apart from doing, so that a refusal changes nothing and a disabled button can give its reason. */
export interface CommandHandler<C extends Command> {
  /** Why the command cannot be carried out now, if it cannot. It must not change the world. */
  readonly refusal?: (command: C) => string | undefined;
  readonly apply: (command: C) => void;
}

export interface Named {
  readonly name: string;
}

/** The key of a kind of content, which carries the type of its entries. */
export type ContentKind<T extends Named> = string & { readonly entry?: T };
