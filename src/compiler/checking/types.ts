/** Every type but an array takes one word. An array is never const itself: its elements are. */
export type Type = { readonly isConst?: boolean } & (
  | { readonly kind: 'int' | 'char' | 'void' }
  | { readonly kind: 'enum'; readonly definition: { readonly tag?: string } }
  | { readonly kind: 'pointer'; readonly target: Type }
  | { readonly kind: 'array'; readonly element: Type; readonly length?: number }
);

export type ArrayType = Extract<Type, { kind: 'array' }>;

/** There are no pointers to functions, so no value has one of these as its type. */
export interface FunctionType {
  readonly kind: 'function';
  readonly result: Type;
  /** Missing after `f()`, which in C says nothing about them. */
  readonly parameters?: readonly Type[];
  readonly isVariadic?: boolean;
}

export const INT: Type = { kind: 'int' };
export const CHAR: Type = { kind: 'char' };
export const VOID: Type = { kind: 'void' };

export function pointerTo(target: Type): Type {
  return { kind: 'pointer', target };
}

export function withConst(type: Type, isConst: boolean | undefined): Type {
  return !type.isConst === !isConst ? type : { ...type, isConst };
}

export function isInteger({ kind }: Type): boolean {
  return kind === 'int' || kind === 'char' || kind === 'enum';
}

/** Whether it, or what is in it, is const. */
export function isReadOnly(type: Type): boolean {
  return type.kind === 'array' ? isReadOnly(type.element) : type.isConst === true;
}

/** In words. 0 for `void` and for an array of unknown length, which have no size. */
export function sizeOf(type: Type): number {
  if (type.kind === 'array') return (type.length ?? 0) * sizeOf(type.element);
  return type.kind === 'void' ? 0 : 1;
}

/** If two types are compatible, the type that says all that either does. C calls it their composite. */
export function merged(a: Type, b: Type): Type | undefined {
  if (a.kind !== b.kind || !a.isConst !== !b.isConst) return undefined;
  if (a.kind === 'pointer' && b.kind === 'pointer') {
    const target = merged(a.target, b.target);
    return target && { ...a, target };
  }
  if (a.kind === 'array' && b.kind === 'array') {
    const element = merged(a.element, b.element);
    const length = a.length ?? b.length;
    return element && length === (b.length ?? length) ? { ...a, element, length } : undefined;
  }
  return a.kind === 'enum' && b.kind === 'enum' && a.definition !== b.definition ? undefined : a;
}

export function mergedFunctions(a: FunctionType, b: FunctionType): FunctionType | undefined {
  const result = merged(a.result, b.result);
  if (!result || !a.isVariadic !== !b.isVariadic) return undefined;
  const [mine, theirs] = [a.parameters, b.parameters];
  if (!mine || !theirs) {
    // A call with no prototype passes a char as an int.
    const parameters = mine ?? theirs;
    return parameters?.some(({ kind }) => kind === 'char') ? undefined : { ...a, result, parameters };
  }
  if (mine.length !== theirs.length) return undefined;
  const parameters = mine.map((type, i) => merged(type, theirs[i]));
  return parameters.every((type) => type !== undefined) ? { ...a, result, parameters } : undefined;
}

/** A type as C writes it, round a name if one is given: `int (*rows)[3]`. */
export function spellType(type: Type, inner = ''): string {
  const qualifier = type.isConst ? 'const ' : '';
  if (type.kind === 'array') return spellType(type.element, `${inner}[${type.length ?? ''}]`);
  if (type.kind === 'pointer') {
    const starred = `*${qualifier}${inner}`.trim();
    return spellType(type.target, type.target.kind === 'array' ? `(${starred})` : starred);
  }
  const base = type.kind === 'enum' ? `enum ${type.definition.tag ?? ''}`.trim() : type.kind;
  return `${qualifier}${base}${/^(\[|$)/.test(inner) ? '' : ' '}${inner}`;
}
