import type { Entity, World } from '../engine/index.ts';

/** What `Topology.step` returns where there is no way through. */
export const BLOCKED = -1;

/** The shape of a map: all that the grid systems know of it. Tiles are numbered as the game likes, from 0. */
export interface Topology {
  /** Where a step leads, or `BLOCKED`. It may depend on who walks, as a locked door does. */
  step(tile: number, direction: number, walker: Entity): number;
}

export type TopologyOf = (world: World) => Topology;
