import type { Component, Entity } from './component.ts';

export interface Query {
  /**
   * The matching entities, in stable-id order. A change replaces the array and never edits it,
   * so a loop skips nobody. One that despawns others and also spawns must check `idOf`, as entities are reused at once.
   */
  readonly entities: readonly Entity[];
}

/** bitecs reorders its own results after removals, so the engine keeps each query's order itself. */
export class OrderedQuery implements Query {
  entities: readonly Entity[] = [];

  constructor(
    readonly components: readonly Component[],
    private readonly ids: Int32Array,
  ) {}

  add(entity: Entity): void {
    const { entities, ids } = this;
    const next = new Array<Entity>(entities.length + 1);
    let at = entities.length;
    for (; at > 0 && ids[entities[at - 1]] > ids[entity]; at--) next[at] = entities[at - 1];
    next[at] = entity;
    while (at-- > 0) next[at] = entities[at];
    this.entities = next;
  }

  remove(entity: Entity): void {
    const { entities } = this;
    let at = entities.length - 1;
    while (at >= 0 && entities[at] !== entity) at--;
    if (at < 0) return;
    const next = new Array<Entity>(entities.length - 1);
    for (let i = 0; i < next.length; i++) next[i] = entities[i < at ? i : i + 1];
    this.entities = next;
  }
}
