// The built-in components as mods see them. This is public: what is here has to keep working.

import { type Accessor, type Accessors, type Kind, readOnly, wholeNumber } from '../engine/index.ts';
import { Body, gridKinds } from '../grid/index.ts';
import { HALTS, Processor, raiserOf, registersOf } from '../vm/index.ts';
import { COLOURS, COLUMNS, type Colour, pointOf, ROWS, tileAt } from './rules/arena.ts';
import type { TankState } from './rules/board.ts';
import { ERRORS, HIT } from './rules/language.ts';
import { Bullet, Tank } from './rules/state.ts';

const MOST_HP = 1000;

const sideBy = (numbers: Int32Array): Accessor<Colour> => ({ get: (entity) => COLOURS[numbers[entity]] });

type TankFields = { readonly number: number; readonly team: number; readonly side: Colour; hp: number };
type ProcessorFields = Pick<TankState, 'registers' | 'haltReason' | 'error'>;

const tank: Kind<TankFields> = {
  name: 'Tank',
  components: [Tank],
  accessorsIn(world): Accessors<TankFields> {
    const { number, hp } = world.store(Tank);
    const raise = world.shared(raiserOf);
    return {
      ...readOnly(world, Tank, 'number', 'team'),
      side: sideBy(number),
      hp: {
        get: (entity) => hp[entity],
        set(entity, value): void {
          const wanted = Math.max(0, wholeNumber("A tank's hp", value, -MOST_HP, MOST_HP));
          // A wreck cannot be mended.
          if (!world.has(entity, Body)) return;
          if (wanted < hp[entity]) raise(entity, HIT);
          hp[entity] = wanted;
        },
      },
    };
  },
};

const bullet: Kind<{ readonly owner: number; readonly side: Colour }> = {
  name: 'Bullet',
  components: [Bullet],
  allows: 'despawning',
  accessorsIn: (world) => ({ ...readOnly(world, Bullet, 'owner'), side: sideBy(world.store(Bullet).owner) }),
};

const processor: Kind<ProcessorFields> = {
  name: 'Processor',
  components: [Processor],
  accessorsIn(world): Accessors<ProcessorFields> {
    const { halt, error } = world.store(Processor);
    return {
      registers: { get: (entity) => Object.freeze(registersOf(world, entity)) },
      haltReason: { get: (entity) => HALTS[halt[entity]] },
      error: { get: (entity) => ERRORS[error[entity]] },
    };
  },
};

export const TANKS_COMPONENTS = Object.freeze({
  ...gridKinds({
    ranges: { x: [0, COLUMNS - 1], y: [0, ROWS - 1] },
    pointOf,
    tileOf: tileAt,
    firstTile: () => 0,
  }),
  Tank: tank,
  Bullet: bullet,
  Processor: processor,
});
