// From a type as it is written to the type that it means.
import { quote, WORD_MAX } from '../../vm/index.ts';
import { refuse, removal, type Span } from '../errors.ts';
import type { Enumerator, Expression, Layer, Specifiers, TypeName } from '../parsing/syntax-tree.ts';
import type { Token } from '../text/tokenize.ts';
import type { ValueOf } from './checked-tree.ts';
import { isConstant, number } from './constants.ts';
import type { Context } from './context.ts';
import { quoteType } from './conversions.ts';
import { type FunctionType, pointerTo, sizeOf, type Type, withConst } from './types.ts';

const MAX_PARAMETERS = 16;

const NO_FUNCTION_POINTERS =
  'Tank C does not have function pointers. Choose the function with an if or a switch.';

/** `what` is the subject of the message. */
export function constantOf(
  context: Context,
  expression: Expression,
  what: string,
  advice = '',
): ValueOf<'number'> {
  const value = context.value(expression);
  if (isConstant(value)) return value;
  return refuse(
    expression,
    `${what} must be a constant: a number, an enum or a #define, and no variable.${advice}`,
  );
}

export function checkSize(type: Type, at: Span): Type {
  const size = sizeOf(type);
  return size > WORD_MAX
    ? refuse(at, `This array is too large: it has ${size.toLocaleString('en')} words.`)
    : type;
}

export function baseType(context: Context, { base, tag, enumerators, isConst }: Specifiers): Type {
  if (base.text !== 'enum') return { kind: base.text as 'int' | 'char' | 'void', isConst };
  // Tags are apart from other names, and no other name has a space.
  const name = tag && { ...tag, text: `enum ${tag.text}` };
  if (enumerators) {
    const type: Type = { kind: 'enum', definition: { tag: tag?.text } };
    declareEnumerators(context, enumerators);
    if (name) context.scopes.add(name, { kind: 'tag', type });
    return withConst(type, isConst);
  }
  // With no braces, the parser insists on a tag.
  const wanted = name as Token;
  const meaning = context.scopes.find(wanted.text);
  if (meaning?.kind === 'tag') return withConst(meaning.type, isConst);
  return refuse(wanted, `${quote(wanted.text)} is not defined. List its names first, in braces.`);
}

function declareEnumerators(context: Context, enumerators: readonly Enumerator[]): void {
  let next = 0;
  for (const { name, value } of enumerators) {
    if (value) next = constantOf(context, value, 'The value in an enum').value;
    if (next > WORD_MAX) refuse(name, `${quote(name.text)} would be ${next}, which does not fit in an int.`);
    context.scopes.add(name, { kind: 'constant', value: number(next++) });
  }
}

export function declaredType(context: Context, base: Type, layers: readonly Layer[]): Type | FunctionType {
  let type: Type | FunctionType = base;
  for (const layer of layers) {
    if (type.kind === 'function') {
      if (layer.kind === 'pointer') refuse(layer, NO_FUNCTION_POINTERS);
      refuse(
        layer,
        layer.kind === 'array' ? 'An array cannot hold functions.' : 'A function cannot return a function.',
      );
    }
    if (layer.kind === 'pointer') type = withConst(pointerTo(type), layer.isConst);
    else if (layer.kind === 'array') type = arrayOf(context, type, layer);
    else type = functionReturning(context, type, layer);
  }
  return type;
}

function arrayOf(context: Context, element: Type, layer: Layer & { kind: 'array' }): Type {
  if (sizeOf(element) === 0) refuse(layer, `An array cannot hold ${quoteType(element)}, which has no size.`);
  if (!layer.length) return { kind: 'array', element };
  const advice = ' Tank C does not have variable-length arrays.';
  const length = constantOf(context, layer.length, "An array's length", advice).value;
  if (length < 1) refuse(layer.length, `An array's length must be at least 1, and this is ${length}.`);
  return checkSize({ kind: 'array', element, length }, layer);
}

function functionReturning(
  context: Context,
  result: Type,
  layer: Layer & { kind: 'function' },
): FunctionType {
  if (result.kind === 'array') refuse(layer, 'A function cannot return an array. Pass it one to fill.');
  if (result.kind === 'void' && result.isConst) refuse(layer, 'A function cannot return "const void".');
  const parameters = layer.parameters && parameterTypes(context, layer).map((type) => withConst(type, false));
  return { kind: 'function', result: withConst(result, false), parameters, isVariadic: layer.isVariadic };
}

/** As the function's body sees them: an array is passed as a pointer to its first element. */
export function parameterTypes(context: Context, layer: Layer & { kind: 'function' }): Type[] {
  const { parameters = [], isVariadic } = layer;
  if (parameters.length > MAX_PARAMETERS)
    refuse(layer, `A function may have ${MAX_PARAMETERS} parameters at most.`);
  return context.scopes.inNew(() =>
    parameters.flatMap((parameter) => {
      const { name, specifiers } = parameter;
      const type = typeOfName(context, parameter);
      if (type.kind === 'void') {
        if (parameters.length === 1 && !isVariadic && !name && !type.isConst) return [];
        refuse(specifiers, 'A parameter cannot be void. (void) by itself means that there are none.');
      }
      if (name)
        context.scopes.add(name, { kind: 'refused', why: 'Tank C does not have variable-length arrays.' });
      return [type.kind === 'array' ? pointerTo(type.element) : type];
    }),
  );
}

export function typeOfName(context: Context, { specifiers, layers }: TypeName): Type {
  const { storage, enumerators } = specifiers;
  if (storage)
    refuse(storage, `"${storage.text}" cannot be used in a parameter or a cast.`, removal(storage, 'it'));
  if (enumerators) refuse(specifiers, 'An enum cannot be defined here. Define it on a line before.');
  const type = context.nesting.inside(specifiers, () =>
    declaredType(context, baseType(context, specifiers), layers),
  );
  return type.kind === 'function' ? refuse(specifiers, NO_FUNCTION_POINTERS) : type;
}
