// The frozen copies that a mod gets of tanks and fighters.

const HIDDEN = Symbol('hidden');

/** Fields that are not copied, but read and written in the world. */
type Live = Readonly<Record<string, { get(): unknown; set(value: never): void }>>;

interface Copy {
  readonly [HIDDEN]: { readonly values: Record<string, unknown>; readonly live: Live };
}

/**
 * Gives a function that makes frozen copies, in which the `guarded` fields refuse a write with advice. Freezing alone
 * would give none, and a proxy cannot be given to `structuredClone`. For speed, all the copies share their accessors.
 */
export function copierFor(
  guarded: readonly string[],
  advice: string,
): <T extends object>(values: T, live?: Live) => T {
  const accessors: PropertyDescriptorMap = {};
  for (const field of guarded) accessors[field] = guardOf(field, advice);

  return <T extends object>(values: T, live: Live = {}): T => {
    const copy = Object.defineProperty({} as T, HIDDEN, { value: { values, live } });
    for (const field in values) {
      if (field in live) accessors[field] ??= liveAccessorOf(field);
      if (field in accessors) Object.defineProperty(copy, field, accessors[field]);
      else copy[field] = values[field];
    }
    return Object.freeze(copy);
  };
}

function guardOf(field: string, advice: string): PropertyDescriptor {
  return {
    enumerable: true,
    get(this: Copy): unknown {
      return this[HIDDEN].values[field];
    },
    set(): never {
      throw new Error(`This is a copy, so its ${field} cannot be set. ${advice}`);
    },
  };
}

function liveAccessorOf(field: string): PropertyDescriptor {
  return {
    enumerable: true,
    get(this: Copy): unknown {
      return this[HIDDEN].live[field].get();
    },
    set(this: Copy, value: never): void {
      this[HIDDEN].live[field].set(value);
    },
  };
}
