// The Tombs' components, as a mod sees them. This is public: what is here has to keep working.
import {
  type Accessor,
  type Entity,
  type Kind,
  readOnly,
  type World,
  wholeNumber,
} from '../../engine/index.ts';
import { Body, gridKinds } from '../../grid/index.ts';
import type { Element, Stats } from '../rules/definitions/basics.ts';
import { BOONS, type Boon } from '../rules/definitions/powers.ts';
import { DEPTHS, type Place, placeOf, SIZE, tileOf } from '../rules/maps/maps.ts';
import {
  Deeds,
  Hero,
  isHero,
  Monster,
  Pack,
  Party,
  Patrol,
  Pile,
  Spellbook,
  Stance,
  Vitals,
} from '../rules/state/components.ts';
import { gameOf } from '../rules/state/game.ts';
import type { Belonging, Order } from '../rules/state/schemas.ts';
import { Action, Blow, type Deed, Entered, Landing, Step } from '../rules/state/temporary.ts';

const MOST_DAMAGE = 1_000_000;

export interface ModBlow {
  readonly kind: 'weapon' | 'effect' | 'status';
  /** The id of the hero or the monster that deals it, or 0. */
  readonly attacker: number;
  /** An id. It can be set to that of another on the same side. */
  target: number;
  lands: boolean;
  damage: number;
  readonly element: Element | undefined;
  /** Whether it is dealt in the open, with no reach or missile. */
  readonly isClose: boolean;
}

export interface ModAction {
  readonly actor: number;
  readonly deed: Deed | null;
  isLost: boolean;
}

function flag(cells: Int32Array): Required<Accessor<boolean>> {
  return {
    get: (entity) => cells[entity] === 1,
    set(entity, value): void {
      cells[entity] = value ? 1 : 0;
    },
  };
}

function whole(
  what: string,
  cells: Record<Entity, number | null>,
  min: number,
  max: number,
): Accessor<number> {
  return {
    get: (entity) => Math.floor(cells[entity] ?? 0),
    set(entity, value): void {
      cells[entity] = Math.max(min, wholeNumber(what, Math.round(value), -max, max));
    },
  };
}

function kind<T>(components: Kind<T>['components'], accessorsIn: Kind<T>['accessorsIn']): Kind<T> {
  return { name: components[0].name, components, accessorsIn };
}

const grid = gridKinds<Place>({
  ranges: { depth: [1, DEPTHS], x: [0, SIZE - 1], y: [0, SIZE - 1] },
  pointOf: placeOf,
  tileOf,
  firstTile: (world) => world.shared(gameOf).party.tile,
  whyFixed: (world, entity) =>
    world.has(entity, Party) ? 'A party goes only where its player takes it.' : undefined,
});

export const TOMBS_COMPONENTS = Object.freeze({
  ...grid,

  Party: kind<Readonly<{ members: readonly number[]; gold: number; steps: number }> & { danger: number }>(
    [Party],
    (world) => ({
      ...readOnly(world, Party, 'members', 'gold', 'steps'),
      danger: whole('The danger', world.store(Party).danger, 0, 10_000),
    }),
  ),

  Hero: kind<
    Readonly<{
      name: string;
      race: string;
      heroClass: string;
      alignment: string;
      stats: Stats;
      experience: number;
      order: Order | null;
    }>
  >([Hero], (world) =>
    readOnly(world, Hero, 'name', 'race', 'heroClass', 'alignment', 'stats', 'experience', 'order'),
  ),

  Monster: kind<Readonly<{ kind: string; group: number; phase: number; isWindingUp: boolean }>>(
    [Monster],
    (world) => ({
      ...readOnly(world, Monster, 'kind', 'group', 'phase'),
      isWindingUp: { get: (entity) => world.store(Monster).readied[entity] > 0 },
    }),
  ),

  Vitals: kind<
    Readonly<{ hp: number; maxHp: number; level: number; life: string; statuses: readonly string[] }>
  >([Vitals], (world) => readOnly(world, Vitals, 'hp', 'maxHp', 'level', 'life', 'statuses')),

  Stance: kind<Record<Boon, number> & { hidden: boolean; initiative: number | null }>([Stance], (world) => {
    const store = world.store(Stance);
    const boons = BOONS.map((boon) => [boon, whole(boon, store[boon], -50, 50)]);
    return {
      ...(Object.fromEntries(boons) as Record<Boon, Accessor<number>>),
      hidden: flag(store.hidden),
      initiative: {
        get: (entity) => store.initiative[entity],
        set(entity, value): void {
          store.initiative[entity] = value === null ? null : wholeNumber('An initiative', value, -1000, 1000);
        },
      },
    };
  }),

  Pack: kind<{ readonly items: readonly Belonging[] }>([Pack], (world) => readOnly(world, Pack, 'items')),

  Spellbook: kind<
    Readonly<{ spells: readonly string[]; slots: Record<'mage' | 'priest', readonly number[]> }>
  >([Spellbook], (world) => readOnly(world, Spellbook, 'spells', 'slots')),

  Deeds: kind<Readonly<Record<'kills' | 'battles' | 'deepest', number>>>([Deeds], (world) =>
    readOnly(world, Deeds, 'kills', 'battles', 'deepest'),
  ),

  Patrol: {
    ...kind<{ readonly kind: string; hunts: boolean; rest: number }>([Patrol, Body], (world) => ({
      ...readOnly(world, Patrol, 'kind'),
      hunts: flag(world.store(Patrol).hunts),
      rest: whole("A patrol's rest", world.store(Patrol).rest, 0, 10_000),
    })),
    allows: 'despawning' as const,
  },

  Pile: kind<Readonly<{ at: Place; gold: number; items: readonly Belonging[]; bodies: readonly number[] }>>(
    [Pile],
    (world) => ({
      ...readOnly(world, Pile, 'gold', 'items', 'bodies'),
      at: placeIn(world.store(Pile).tile),
    }),
  ),

  Step: kind<Readonly<{ from: Place; to: Place; hasMoved: boolean; isNew: boolean }>>([Step], (world) => {
    const { from, to, isNew } = world.store(Step);
    return {
      from: placeIn(from),
      to: placeIn(to),
      hasMoved: { get: (entity) => world.has(entity, Entered) },
      isNew: { get: flag(isNew).get },
    };
  }),

  Action: kind<ModAction>([Action], (world) => ({
    ...readOnly(world, Action, 'actor', 'deed'),
    isLost: flag(world.store(Action).isLost),
  })),

  Blow: kind<ModBlow>([Blow, Landing], (world) => {
    const { lands, damage, isClose, isDone } = world.store(Blow);
    const untilDone = <T>({ get, set }: Accessor<T>): Accessor<T> => ({
      get,
      set(entity, value): void {
        if (isDone[entity])
          throw new Error('The blow has been dealt. Change it in an earlier phase, such as "modify".');
        set?.(entity, value);
      },
    });
    return {
      ...readOnly(world, Blow, 'kind', 'attacker', 'element'),
      target: untilDone(targetIn(world)),
      lands: untilDone(flag(lands)),
      damage: untilDone(whole("A blow's damage", damage, 0, MOST_DAMAGE)),
      isClose: { get: flag(isClose).get },
    };
  }),
});

function placeIn(tiles: Int32Array): Accessor<Place> {
  return { get: (entity) => placeOf(tiles[entity]) };
}

function targetIn(world: World): Accessor<number> {
  const game = world.shared(gameOf);
  const { target } = world.store(Blow);
  return {
    get: (entity) => target[entity],
    set(entity, id): void {
      const other = game.combatants.find((each) => each.id === id && each.life === 'alive');
      if (!other || isHero(other) !== isHero(game.combatant(target[entity])))
        throw new Error("A blow's target must be the id of someone alive, on the same side as the first.");
      target[entity] = id;
    },
  };
}
