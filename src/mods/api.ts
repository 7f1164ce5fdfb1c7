// The whole public API of mods, which the package ships as `treads-and-tombs/mod`. What is here has to keep working.
import type { Kind, Plugin, Resource } from '../engine/index.ts';
import type { TanksContent, TanksKit } from '../tanks/index.ts';
import type { TombsContent, TombsKit } from '../tombs/index.ts';

export type { Kind, Mark, Resource, Thing } from '../engine/index.ts';
export type { ModBody, ModContact } from '../grid/index.ts';
export type {
  Arena,
  ModBot,
  ModBullet,
  ModInstruction,
  ModLesson,
  ModTank,
  ModTanksEvent,
  TanksGame,
  TanksPhase,
} from '../tanks/index.ts';
export type {
  Band,
  Effect,
  ModAction,
  ModBlow,
  ModClass,
  ModEvent,
  ModFighter,
  ModItem,
  ModMonster,
  ModOrder,
  ModPlace,
  ModRace,
  ModSpell,
  ModStatus,
  ModTombsEvent,
  ModTrap,
  Offer,
  TombsGame,
  TombsPhase,
} from '../tombs/index.ts';

export interface Api {
  /** Declares what entities can have, by the first value of each field. Any JSON will do. */
  component<T extends object>(name: string, initial: T): Kind<T>;
  /** Declares a value that a game has one of. */
  resource<T>(name: string, initial: T): Resource<T>;
  readonly tanks: TanksKit;
  readonly tombs: TombsKit;
}

/** `requires` names the game, `tanks` or `tombs`, or a mod that does. */
export interface Description
  extends Pick<
    Plugin,
    | 'id'
    | 'version'
    | 'apiVersion'
    | 'title'
    | 'description'
    | 'requires'
    | 'systems'
    | 'disables'
    | 'commands'
    | 'views'
  > {
  readonly content?: TanksContent & TombsContent;
}

/** A mod file's default export. */
export type Mod = (api: Api) => Description;
