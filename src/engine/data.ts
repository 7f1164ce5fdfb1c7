/** Plain JSON that a world holds, in a resource or in a component's field. */
export interface Data<T> {
  readonly kind: 'data';
  readonly initial: () => T;
  /** Whether a value from a snapshot is fit to use. */
  readonly accepts: (value: unknown) => boolean;
  /** A constant is replaced, never edited, so snapshots share it and need no copy. */
  readonly constant: boolean;
}

/** JSON that rules edit in place, such as a pack or a score. */
export function json<T>(initial: () => T, accepts: (value: unknown) => boolean): Data<T> {
  return { kind: 'data', initial, accepts, constant: false };
}

/** Bulky JSON that is only ever replaced whole, such as a map or a program. */
export function constant<T>(initial: T, accepts: (value: unknown) => boolean): Data<T> {
  const value = frozen(initial);
  return { kind: 'data', initial: () => value, accepts, constant: true };
}

/** `Object.isFrozen` would vouch for the top level only. */
const deeplyFrozen = new WeakSet<object>();

/** A deeply frozen copy, or the value itself if it is one already. */
export function frozen<T>(value: T): T {
  if (typeof value !== 'object' || value === null || deeplyFrozen.has(value)) return value;
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>;
  for (const key of Object.keys(copy)) if (typeof copy[key] === 'object') copy[key] = frozen(copy[key]);
  deeplyFrozen.add(copy);
  return Object.freeze(copy) as T;
}

/** A value that later changes on the other side of a snapshot cannot reach. */
export function detach<T>(data: Data<T>, value: T): T {
  return data.constant ? frozen(value) : structuredClone(value);
}

/** A value that a world has one of. It is saved under its name. */
export interface Resource<T> {
  readonly name: string;
  readonly data: Data<T>;
}

/** Where one world keeps a resource. The slot lasts as long as the world; its value is replaced on restore. */
export interface Slot<T> {
  value: T;
}

export function defineResource<T>(name: string, data: Data<T>): Resource<T> {
  return { name, data };
}
