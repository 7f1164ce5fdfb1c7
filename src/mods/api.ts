// The whole public API of mods, which the package ships as `treads-and-tombs/mod`. What is here has to keep working.
import { type Kind, modComponent, modResource, type Plugin, type Resource } from '../engine/index.ts';
import { type TanksContent, type TanksKit, tanksKit } from '../tanks/index.ts';
import { type TombsContent, type TombsKit, tombsKit } from '../tombs/index.ts';

export type { Kind, Mark, Thing } from '../engine/index.ts';
export type { Arena, ModBot, ModBullet, ModLesson, ModTank, TanksGame } from '../tanks/index.ts';
export type {
  Band,
  Effect,
  ModEvent,
  ModFighter,
  ModItem,
  ModMonster,
  ModSpell,
  Offer,
  TombsGame,
} from '../tombs/index.ts';

export interface Api {
  /** Declares what entities can have, by the first value of each field. Any JSON will do. List it in `components`. */
  component<T extends object>(name: string, initial: T): Kind<T>;
  /** Declares a value that a game has one of. List it in `resources`. */
  resource<T>(name: string, initial: T): Resource<T>;
  readonly tanks: TanksKit;
  readonly tombs: TombsKit;
}

/** `requires` names the game, `tanks` or `tombs`, or a mod that does. */
export interface Description extends Omit<Plugin, 'isMod' | 'isOptional' | 'schedules' | 'content'> {
  readonly content?: TanksContent & TombsContent;
}

/** A mod file's default export. */
export type Mod = (api: Api) => Description;

export const api: Api = Object.freeze({
  component: modComponent,
  resource: modResource,
  tanks: Object.freeze(tanksKit),
  tombs: Object.freeze(tombsKit),
});
