import type { Data } from './data.ts';

/** A bitecs id: an index into one world's stores, reused after `despawn`. Never save one: see `World.idOf`. */
export type Entity = number;

export interface IntField {
  readonly kind: 'int';
  readonly min: number;
  readonly max: number;
  readonly initial: number;
  /** Entity `e` owns the `length` cells from `e * length`. */
  readonly length: number;
}

export type Field = IntField | Data<unknown>;
export type Fields = Readonly<Record<string, Field>>;

/** A 32-bit whole number. Its range is checked when a snapshot is restored, not on each write. */
export function int(min: number = -(2 ** 31), max: number = 2 ** 31 - 1, initial: number = 0): IntField {
  return { kind: 'int', min, max, initial, length: 1 };
}

/** A row of whole numbers for each entity. */
export function ints(length: number, field: IntField = int()): IntField {
  return { ...field, length };
}

export interface Component<F extends Fields = Fields> {
  readonly name: string;
  readonly fields: F;
  /** Mods give it to entities of their own, so having it does not make an entity the game's. */
  readonly isShared?: true;
}

/** Declares a component. It holds no data: each world makes its own store. */
export function defineComponent<F extends Fields>(
  name: string,
  fields: F,
  options?: Pick<Component, 'isShared'>,
): Component<F> {
  return { name, fields, ...options };
}

/** One array for each field, indexed by entity. The arrays last as long as their world. */
export type Store<F extends Fields> = {
  readonly [K in keyof F]: F[K] extends Data<infer T> ? T[] : Int32Array;
};

/** One field of one component in one world. */
export interface Column {
  readonly cells: Int32Array | unknown[];
  readonly field: Field;
  clear(entity: Entity): void;
  save(entity: Entity): unknown;
  load(entity: Entity, saved: unknown): void;
}

export function createColumn(field: Field, size: number): Column {
  return field.kind === 'int' ? new IntColumn(field, size) : new DataColumn(field);
}

/** Gives an entity's fields their initial values. Most are single numbers, which need no call. */
export function clearerOf(columns: readonly Column[]): (entity: Entity) => void {
  const isSingle = ({ field }: Column): boolean => field.kind === 'int' && field.length === 1;
  const cells = columns.filter(isSingle).map((column) => column.cells as Int32Array);
  const initials = columns.filter(isSingle).map(({ field }) => field.initial as number);
  const others = columns.filter((column) => !isSingle(column));
  return (entity) => {
    for (let i = 0; i < cells.length; i++) cells[i][entity] = initials[i];
    for (let i = 0; i < others.length; i++) others[i].clear(entity);
  };
}

export function fitsField(field: Field, saved: unknown): boolean {
  if (field.kind === 'data') return field.accepts(saved);
  const inRange = (value: unknown): boolean =>
    typeof value === 'number' && Number.isInteger(value) && value >= field.min && value <= field.max;
  if (field.length === 1) return inRange(saved);
  return Array.isArray(saved) && saved.length === field.length && saved.every(inRange);
}

class IntColumn implements Column {
  readonly cells: Int32Array;

  constructor(
    readonly field: IntField,
    size: number,
  ) {
    this.cells = new Int32Array(size * field.length);
  }

  clear(entity: Entity): void {
    const { length, initial } = this.field;
    for (let i = 0; i < length; i++) this.cells[entity * length + i] = initial;
  }

  save(entity: Entity): number | number[] {
    const { length } = this.field;
    return length === 1
      ? this.cells[entity]
      : [...this.cells.subarray(entity * length, (entity + 1) * length)];
  }

  load(entity: Entity, saved: number | number[]): void {
    this.cells.set([saved].flat(), entity * this.field.length);
  }
}

class DataColumn implements Column {
  readonly cells: unknown[] = [];

  constructor(readonly field: Data<unknown>) {}

  clear(entity: Entity): void {
    this.cells[entity] = this.field.initial();
  }

  save(entity: Entity): unknown {
    return this.field.save(this.cells[entity]);
  }

  load(entity: Entity, saved: unknown): void {
    this.cells[entity] = this.field.load(saved);
  }
}
