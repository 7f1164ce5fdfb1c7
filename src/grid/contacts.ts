import type { Entity, World } from '../engine/index.ts';

/**
 * - `wall`: the topology refused `entity` its step. `other` is `entity` too.
 * - `blocked`: `entity` was sent back, because it and `other` are both solid.
 * - `met`: `entity` stepped onto the tile where `other` now is.
 * - `crossed`: the two swapped tiles.
 */
type ContactKind = 'wall' | 'blocked' | 'met' | 'crossed';

export interface Contact {
  readonly kind: ContactKind;
  readonly entity: Entity;
  readonly other: Entity;
}

/** What the latest pass ran into: walls, then solid bodies, then the rest. What that means is up to the game. */
export interface Contacts {
  /** It is emptied and filled again by each pass. */
  readonly list: Contact[];
  add(kind: ContactKind, entity: Entity, other: Entity): void;
}

/** A contact as mods are told of it, by stable ids. */
export interface ContactEvent {
  readonly type: 'contact';
  readonly kind: ContactKind;
  readonly id: number;
  readonly other: number;
}

/** Ask for a world's contacts with `world.shared(contactsOf)`. */
export function contactsOf(world: World): Contacts {
  const list: Contact[] = [];
  const { events } = world;
  return {
    list,
    add(kind, entity, other): void {
      list.push({ kind, entity, other });
      if (!events.isReadByMods) return;
      const event: ContactEvent = { type: 'contact', kind, id: world.idOf(entity), other: world.idOf(other) };
      events.tellMods(event);
    },
  };
}
