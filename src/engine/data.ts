/** A value that a world holds, in a resource or in a component's field, and saves as JSON. */
export interface Data<T> {
  readonly kind: 'data';
  readonly initial: () => T;
  /** Whether a value from a snapshot is fit to use. */
  readonly accepts: (value: unknown) => boolean;
  /** To and from a snapshot's JSON. Later changes on one side must not reach the other. */
  save(value: T): unknown;
  load(saved: unknown): T;
}

/** A value that cannot be written at any depth, nor through what its functions return. */
export type DeepReadonly<T> = T extends (...given: infer A) => infer R
  ? (...given: A) => DeepReadonly<R>
  : { readonly [K in keyof T]: DeepReadonly<T[K]> };

/** JSON that rules edit in place, such as a pack or a score. */
export function json<T>(initial: () => T, accepts: (value: unknown) => boolean): Data<T> {
  return { kind: 'data', initial, accepts, save: copied, load: (saved) => copied(saved as T) };
}

/** Bulky JSON that is only ever replaced whole, such as a map or a program. Snapshots share it. */
export function constant<T>(initial: T, accepts: (value: unknown) => boolean): Data<T> {
  const value = frozen(initial);
  return { kind: 'data', initial: () => value, accepts, save: frozen, load: (saved) => frozen(saved as T) };
}

function isNested(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** `Object.isFrozen` vouches only for the top level. Flat records are not listed: maps have thousands, all small. */
const deeplyFrozen = new WeakSet<object>();

/** A deeply frozen copy, or the value itself if it is one already. */
export function frozen<T>(value: T): T {
  if (!isNested(value) || deeplyFrozen.has(value)) return value;
  const isFlatRecord = !Array.isArray(value) && !Object.values(value).some(isNested);
  if (isFlatRecord && Object.isFrozen(value)) return value;
  const copy = Object.freeze(copyWith(value, frozen));
  if (!isFlatRecord) deeplyFrozen.add(copy);
  return copy;
}

/** A deep copy of JSON. `structuredClone` takes several times as long over the small values of a world. */
export function copied<T>(value: T): T {
  return isNested(value) ? copyWith(value, copied) : value;
}

function copyWith<T extends object>(value: T, copyPart: (part: unknown) => unknown): T {
  if (Array.isArray(value)) return value.map(copyPart) as T;
  const copy = { ...value } as Record<string, unknown>;
  for (const key in copy) if (isNested(copy[key])) copy[key] = copyPart(copy[key]);
  return copy as T;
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
