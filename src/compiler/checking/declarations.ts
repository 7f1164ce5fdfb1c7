import { quote } from '../../vm/index.ts';
import { refuse, removal } from '../errors.ts';
import type { Declaration, Declared, Specifiers } from '../parsing/syntax-tree.ts';
import type { Token } from '../text/tokenize.ts';
import type { CFunction, Step, Variable } from './checked-tree.ts';
import type { Context } from './context.ts';
import { baseType, declaredType } from './declared-types.ts';
import { checkInitializer } from './initializers.ts';
import { alreadyDeclared, type Meaning } from './scopes.ts';
import { type FunctionType, merged, mergedFunctions, sizeOf, type Type } from './types.ts';

/** Declares the names, and gives the steps that set up those that are local variables. */
export function checkDeclaration(context: Context, declaration: Declaration): Step[] {
  const { specifiers } = declaration;
  const base = baseType(context, specifiers);
  return declaration.declared.flatMap((declared): Step[] => {
    const { name, layers, initializer } = declared;
    const type = declaredType(context, base, layers);
    if (type.kind === 'void') refuse(name, `A variable cannot be void. Make ${quote(name.text)} an int.`);
    if (type.kind === 'function') {
      if (initializer) refuse(initializer, 'A function cannot be given a value with =.');
      declareFunction(context, name, specifiers, type);
    } else if (context.scopes.isFileScope || specifiers.storage?.text === 'extern') {
      declareGlobal(context, declared, specifiers, type);
    } else {
      const { variable, words } = declareLocal(context, declared, type, specifiers.storage !== undefined);
      if (!variable.isStatic) return [{ kind: 'declare', at: declaration, variable, words }];
      variable.words = words ?? [];
      context.statics.push(variable);
      return [{ kind: 'declare', at: declaration, variable }];
    }
    return [];
  });
}

function newVariable(name: Token, type: Type, isStatic: boolean): Variable {
  return { kind: 'variable', name: name.text, at: name, type, isStatic, addressUses: 0 };
}

function needsLength(name: Token): never {
  return refuse(name, `The array ${quote(name.text)} needs a length in its [ ], or values to count.`);
}

export function declareLocal(
  context: Context,
  { name, initializer }: Omit<Declared, 'layers'>,
  type: Type,
  isStatic = false,
): { variable: Variable; words?: Variable['words'] } {
  const variable = newVariable(name, type, isStatic);
  // As in C, the name is in force in its own initialiser.
  context.scopes.add(name, { kind: 'variable', variable, type });
  const initial = initializer && checkInitializer(context, variable, type, initializer);
  variable.type = initial?.type ?? type;
  if (sizeOf(variable.type) === 0) needsLength(name);
  context.scopes.set(name.text, { kind: 'variable', variable, type: variable.type });
  return { variable, words: initial?.words };
}

function conflict(name: Token): never {
  return refuse(
    name,
    `${quote(name.text)} is declared earlier with a different type. The declarations must agree.`,
  );
}

/**
 * The one function or global that all declarations of a name mean, and the declaration of it that is in force.
 * `inherits` is for `extern` and for functions, which are static if the one in force is.
 */
function link<Entity extends Variable | CFunction>(
  context: Context,
  name: Token,
  fresh: Entity,
  isStatic: boolean,
  inherits: boolean,
): { entity: Entity; inForce?: Meaning } {
  const known = context.linked.get(name.text);
  const isKnown = (meaning?: Meaning): boolean =>
    (meaning?.kind === 'variable' && meaning.variable === known?.entity) || meaning?.kind === 'function';
  const here = context.scopes.findInnermost(name.text);
  if (here && !isKnown(here)) alreadyDeclared(name);
  if (!known) {
    context.linked.set(name.text, { entity: fresh, isInternal: isStatic });
    return { entity: fresh };
  }
  if (known.entity.kind !== fresh.kind) conflict(name);
  const inForce = context.scopes.find(name.text);
  if (known.isInternal !== (isStatic || (inherits && isKnown(inForce) && known.isInternal))) {
    refuse(
      name,
      `${quote(name.text)} is static in one declaration and not in another, so its linkage conflicts.`,
    );
  }
  return { entity: known.entity as Entity, inForce: isKnown(inForce) ? inForce : undefined };
}

export function declareFunction(
  context: Context,
  name: Token,
  { storage }: Specifiers,
  type: FunctionType,
): CFunction {
  const isStatic = storage?.text === 'static';
  if (isStatic && (!context.scopes.isFileScope || name.text === 'main')) {
    const subject = name.text === 'main' ? 'main' : 'A function declared inside another';
    refuse(storage, `${subject} cannot be static.`, removal(storage, 'static'));
  }
  const fresh: CFunction = { kind: 'function', name: name.text, type };
  const { entity: callee, inForce } = link(context, name, fresh, isStatic, true);
  callee.type = mergedFunctions(callee.type, type) ?? conflict(name);
  const earlier = inForce?.kind === 'function' ? inForce.type : type;
  context.scopes.set(name.text, { kind: 'function', callee, type: mergedFunctions(earlier, type) ?? type });
  return callee;
}

function declareGlobal(
  context: Context,
  { name, initializer }: Declared,
  { storage }: Specifiers,
  given: Type,
): void {
  const [isStatic, isExtern] = [storage?.text === 'static', storage?.text === 'extern'];
  if (initializer && !context.scopes.isFileScope)
    refuse(initializer, 'An extern inside a function cannot have a value.');
  const fresh: Variable = { ...newVariable(name, given, true), isGlobal: true };
  const { entity: variable, inForce } = link(context, name, fresh, isStatic, isExtern);
  const declare = (type: Type): Type => {
    variable.type = merged(variable.type, type) ?? conflict(name);
    context.scopes.set(name.text, { kind: 'variable', variable, type });
    return type;
  };
  const type = declare((inForce?.kind === 'variable' && merged(inForce.type, given)) || given);
  if (isExtern && !initializer) return;

  if (!variable.words) context.statics.push(variable);
  if (initializer && variable.words?.length)
    refuse(name, `${quote(name.text)} is already defined, with a value.`);
  // With no value it is a tentative definition: all zeros, unless another gives it one.
  variable.words ??= [];
  if (initializer) {
    const initial = checkInitializer(context, variable, type, initializer);
    declare(initial.type);
    variable.words = initial.words;
  } else if (given.kind === 'array' && given.length === undefined) {
    if (isStatic) needsLength(name);
    // If the file never gives it a length, it has one element.
    context.atEnd.push(() => {
      const last = context.scopes.find(name.text);
      if (last?.kind === 'variable' && sizeOf(last.type) === 0) declare({ ...given, length: 1 });
    });
  }
}
