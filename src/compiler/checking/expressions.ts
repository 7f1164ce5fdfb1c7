import { quote } from '../../vm/index.ts';
import { addAfter, refuse, type Span } from '../errors.ts';
import type { Expression } from '../parsing/syntax-tree.ts';
import { characterName } from '../text/literals.ts';
import { checkCall } from './calls.ts';
import type { Checked, Value, Variable } from './checked-tree.ts';
import { arithmetic, cast, comparison, conditional, isConstant, number } from './constants.ts';
import type { Context } from './context.ts';
import { commonPointer, quoteType } from './conversions.ts';
import { checkSize, typeOfName } from './declared-types.ts';
import { stringLiteral } from './initializers.ts';
import { assignment, binaryOperation } from './operators.ts';
import { INT, isInteger, pointerTo, sizeOf, type Type, VOID, withConst } from './types.ts';

type Of<Kind extends Expression['kind']> = Expression & { readonly kind: Kind };

/** An expression whose value is used. */
export function checkValue(context: Context, expression: Expression): Checked {
  const value = checkEffect(context, expression);
  return value.type.kind === 'void' ? refuse(expression, 'This is void: it gives no value to use.') : value;
}

/** An expression that may be void. An array becomes a pointer to its first element. */
export function checkEffect(context: Context, expression: Expression): Checked {
  const value = checkAsWritten(context, expression);
  const { type } = value;
  if (type.kind === 'array') return { ...addressOf(value, type.element), at: expression };
  return type.isConst ? { ...value, type: withConst(type, false) } : value;
}

/** For `&`, `sizeof` and assignment, which want the thing itself. */
function checkAsWritten(context: Context, expression: Expression): Checked {
  return { ...context.nesting.inside(expression, () => checkNode(context, expression)), at: expression };
}

function checkNode(context: Context, node: Expression): Value {
  const value = (part: Expression): Checked => checkValue(context, part);
  switch (node.kind) {
    case 'number':
      return { ...number(node.value), name: node.isCharacter ? characterName(node.value) : undefined };
    case 'string': {
      const variable = stringLiteral(node.text, node);
      return { kind: 'variable', variable, type: checkSize(variable.type, node) };
    }
    case 'name':
      return checkName(context, node);
    case 'prefix':
      return checkPrefix(context, node);
    case 'postfix':
      return { ...increment(context, node), isPostfix: true };
    case 'binary': {
      if (node.operator !== ',')
        return binaryOperation(node.operator, value(node.left), value(node.right), node);
      const [left, right] = [checkEffect(context, node.left), checkEffect(context, node.right)];
      return { kind: 'comma', left, right, type: right.type };
    }
    case 'assign':
      return assignment(
        node.operator.slice(0, -1),
        checkAsWritten(context, node.left),
        value(node.right),
        node,
      );
    case 'conditional':
      return checkConditional(context, node);
    case 'call':
      return checkCall(context, node);
    case 'index': {
      const [array, index] = [value(node.array), value(node.index)];
      if (isInteger(array.type) === isInteger(index.type)) {
        const given = `${quoteType(array.type)} and ${quoteType(index.type)}`;
        refuse(node, `[ ] needs an array or a pointer, and a whole number, but these are ${given}.`);
      }
      return dereference(binaryOperation('+', array, index, node), node);
    }
    case 'cast': {
      const type = withConst(typeOfName(context, node.type), false);
      if (type.kind === 'array') refuse(node, 'Nothing can be cast to an array. Cast to a pointer.');
      return cast(type.kind === 'void' ? checkEffect(context, node.operand) : value(node.operand), type);
    }
    case 'sizeofType':
      return measure(typeOfName(context, node.type), node);
  }
}

function checkName(context: Context, name: Of<'name'>): Value {
  const meaning = context.scopes.find(name.text) ?? context.scopes.undeclared(name, false);
  if (meaning.kind === 'constant') return meaning.value;
  if (meaning.kind === 'refused') refuse(name, meaning.why);
  if (meaning.kind !== 'variable') {
    const message = `${quote(name.text)} is a function: call it, with ( ). Tank C does not have function pointers.`;
    refuse(name, message, addAfter(name, '()'));
  }
  const { variable, type } = meaning;
  if (variable.isStatic && !variable.words) context.atEnd.push(() => checkDefined(variable, name));
  return { kind: 'variable', variable, type };
}

function checkDefined({ name, words }: Variable, at: Span): void {
  if (!words) refuse(at, `${quote(name)} is declared extern, but never defined. A program is one file.`);
}

function checkPrefix(context: Context, node: Of<'prefix' | 'postfix'>): Value {
  const { operator } = node;
  if (operator === '++' || operator === '--') return increment(context, node);
  if (operator === 'sizeof') {
    // What is only measured is not run, so it needs no definition.
    const waiting = context.atEnd.length;
    const { type } = checkAsWritten(context, node.operand);
    context.atEnd.length = waiting;
    return measure(type, node);
  }
  if (operator === '&') {
    const place = checkAsWritten(context, node.operand);
    return addressOf(place, place.type);
  }

  const operand = checkValue(context, node.operand);
  if (operator === '*') return dereference(operand, node);
  if (operator === '!') return comparison('==', operand, number(0));
  if (!isInteger(operand.type))
    refuse(node, `${operator} needs a whole number, but this is ${quoteType(operand.type)}.`);
  if (operator === '+') return cast(operand, INT);
  if (operator === '-') return arithmetic('*', operand, number(-1));
  return isConstant(operand) ? number(~operand.value) : { kind: 'complement', operand, type: INT };
}

function increment(context: Context, node: Of<'prefix' | 'postfix'>): Value & { kind: 'assign' } {
  return assignment(
    node.operator[0],
    checkAsWritten(context, node.operand),
    { ...number(1), at: node },
    node,
  );
}

function addressOf(place: Checked, target: Type): Value {
  const type = pointerTo(target);
  if (place.kind === 'dereference') return { kind: 'cast', operand: place.operand, type };
  if (place.kind !== 'variable')
    refuse(place.at, '& needs a variable or an element (an lvalue): this has no address.');
  place.variable.addressUses++;
  return { kind: 'address', variable: place.variable, type };
}

function dereference(operand: Value, at: Span): Value {
  const { type } = operand;
  if (type.kind !== 'pointer') refuse(at, `* needs a pointer, but this is ${quoteType(type)}.`);
  if (type.target.kind === 'void')
    refuse(at, 'A void pointer does not say what it points to. Cast it first.');
  return { kind: 'dereference', operand, type: type.target };
}

function measure(type: Type, at: Span): Value {
  return number(sizeOf(type) || refuse(at, `${quoteType(type)} has no size.`));
}

function checkConditional(context: Context, node: Of<'conditional'>): Value {
  const test = checkValue(context, node.test);
  const [left, right] = [checkEffect(context, node.ifTrue), checkEffect(context, node.ifFalse)];
  let type = commonPointer(left, right);
  if (isInteger(left.type) && isInteger(right.type)) type = INT;
  if (left.type.kind === 'void' && right.type.kind === 'void') type = VOID;
  if (!type)
    refuse(node, `The two results of ?: do not match: ${quoteType(left.type)} and ${quoteType(right.type)}.`);
  return conditional(test, left, right, type);
}
