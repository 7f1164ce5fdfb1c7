import { WORD_MIN } from '../../vm/index.ts';
import { refuse, spanOf } from '../errors.ts';
import { characterValue, numberValue, textValue } from '../text/literals.ts';
import type { Cursor } from './cursor.ts';
import type { Expression, TypeName } from './syntax-tree.ts';

/** The binary operators, from those that bind least to those that bind most. */
const LEVELS = ['||', '&&', '|', '^', '&', '== !=', '< <= > >=', '<< >>', '+ -', '* / %'];
const LEVEL_OF = new Map(LEVELS.flatMap((level, i) => level.split(' ').map((operator) => [operator, i])));
const ASSIGNMENTS = new Set('= += -= *= /= %= &= |= ^= <<= >>='.split(' '));
const PREFIXES = new Set('- + ! ~ * & ++ -- sizeof'.split(' '));

export function expression(cursor: Cursor): Expression {
  let left = assignment(cursor);
  while (cursor.take(',')) left = joined('binary', ',', left, assignment(cursor));
  return left;
}

/** An expression with no comma at its top. */
export function assignment(cursor: Cursor): Expression {
  const left = conditional(cursor);
  if (!ASSIGNMENTS.has(cursor.peek().text)) return left;
  const operator = cursor.next();
  const right = cursor.nesting.inside(operator, () => assignment(cursor));
  return joined('assign', operator.text, left, right);
}

/** An expression with no comma or assignment at its top. */
export function conditional(cursor: Cursor): Expression {
  const test = binary(cursor, 0);
  const mark = cursor.take('?');
  if (!mark) return test;
  return cursor.nesting.inside(mark, () => {
    const ifTrue = expression(cursor);
    cursor.expect(':');
    const ifFalse = conditional(cursor);
    return { kind: 'conditional', test, ifTrue, ifFalse, ...spanOf(test, ifFalse) };
  });
}

/** Takes operators of the `lowest` level and above. Each one's right side takes only those that bind more. */
function binary(cursor: Cursor, lowest: number): Expression {
  let left = prefix(cursor);
  for (;;) {
    const level = LEVEL_OF.get(cursor.peek().text) ?? -1;
    if (level < lowest) return left;
    const operator = cursor.next();
    const right = cursor.nesting.inside(operator, () => binary(cursor, level + 1));
    left = joined('binary', operator.text, left, right);
  }
}

function joined(
  kind: 'binary' | 'assign',
  operator: string,
  left: Expression,
  right: Expression,
): Expression {
  return { kind, operator, left, right, from: left.from, to: right.to };
}

function prefix(cursor: Cursor): Expression {
  const first = cursor.peek();
  const operand = (): Expression => cursor.nesting.inside(first, () => prefix(cursor));
  const type = typeInParentheses(cursor);
  if (type) return { kind: 'cast', type, operand: operand(), ...cursor.since(first) };
  if (!PREFIXES.has(first.text)) return postfix(cursor);

  cursor.next();
  // The one int whose digits do not fit by themselves.
  if (first.text === '-' && cursor.take('32768'))
    return { kind: 'number', value: WORD_MIN, ...cursor.since(first) };
  const measured = first.text === 'sizeof' && typeInParentheses(cursor);
  if (measured) return { kind: 'sizeofType', type: measured, ...cursor.since(first) };
  return { kind: 'prefix', operator: first.text, operand: operand(), ...cursor.since(first) };
}

function typeInParentheses(cursor: Cursor): TypeName | undefined {
  if (!cursor.sees('(') || !cursor.seesType(1)) return undefined;
  const type = cursor.nesting.inside(cursor.next(), () => cursor.readTypeName(cursor));
  if (type.name) refuse(type.name, 'A variable cannot be declared here. Declare it on a line before.');
  cursor.expect(')');
  if (cursor.sees('{')) refuse(cursor.peek(), 'Tank C does not have compound literals. Declare a variable.');
  return type;
}

function postfix(cursor: Cursor): Expression {
  let value = primary(cursor);
  for (;;) {
    const token = cursor.peek();
    if (cursor.take('[')) {
      const index = cursor.nesting.inside(token, () => expression(cursor));
      value = { kind: 'index', array: value, index, ...spanOf(value, cursor.expect(']')) };
    } else if (cursor.take('(')) {
      const argument = (): Expression => cursor.nesting.inside(token, () => assignment(cursor));
      const args = cursor.sees(')') ? [] : cursor.list(argument);
      value = { kind: 'call', callee: value, args, ...spanOf(value, cursor.expect(')')) };
    } else if (cursor.take('++') || cursor.take('--')) {
      value = { kind: 'postfix', operator: token.text, operand: value, ...spanOf(value, token) };
    } else if (cursor.sees('.') || cursor.sees('->')) {
      refuse(token, `"${token.text}" picks a member of a struct, and Tank C does not have structs.`);
    } else return value;
  }
}

function primary(cursor: Cursor): Expression {
  const token = cursor.peek();
  const { kind, text, from, to } = token;
  if (kind === 'number') return { kind, value: numberValue(cursor.next()), from, to };
  if (kind === 'character')
    return { kind: 'number', value: characterValue(cursor.next()), isCharacter: true, from, to };
  if (kind === 'name') {
    cursor.next();
    const isPrefix = /^(L|u|U|u8)$/.test(text) && ['string', 'character'].includes(cursor.peek().kind);
    return isPrefix
      ? refuse(token, `Tank C has no wide literals. Leave out the ${text}.`)
      : { kind, text, from, to };
  }
  if (kind === 'string') {
    let whole = '';
    while (cursor.peek().kind === 'string') whole += textValue(cursor.next());
    return { kind, text: whole, ...cursor.since(token) };
  }
  if (!cursor.take('(')) cursor.unexpected('a value');
  if (cursor.sees('{')) refuse(cursor.peek(), 'Tank C does not have statement expressions.');
  const inner = cursor.nesting.inside(token, () => expression(cursor));
  return { ...inner, inParentheses: true, ...spanOf(token, cursor.expect(')')) };
}
