import type { Entity, World } from '../../engine/index.ts';
import type { Halt } from './processor.ts';

/** All that a CPU knows of the place where it runs. A host adds whatever its own instructions call. */
export interface Host {
  /** Reads one of its sensors, by the number of the register. */
  sense(entity: Entity, register: number): number;
  /** Told once, as the CPU stops for good. */
  halted(entity: Entity, why: Halt): void;
}

export type HostOf = (world: World) => Host;
