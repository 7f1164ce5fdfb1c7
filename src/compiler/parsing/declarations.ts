import { closest, quote } from '../../vm/index.ts';
import { changeTo, MAX_NESTING, refuse, removal } from '../errors.ts';
import type { Token } from '../text/tokenize.ts';
import type { Cursor } from './cursor.ts';
import { assignment, conditional } from './expressions.ts';
import type {
  Declaration,
  Declarator,
  Declared,
  Enumerator,
  Initializer,
  Layer,
  Specifiers,
  TypeName,
} from './syntax-tree.ts';

export function specifiers(cursor: Cursor): Specifiers {
  const first = cursor.peek();
  let type: Pick<Specifiers, 'base' | 'tag' | 'enumerators'> | undefined;
  let storage: Token | undefined;
  let isConst = false;
  while (cursor.seesType()) {
    const word = cursor.next();
    const isStorage = word.text === 'static' || word.text === 'extern';
    const earlier = isStorage ? storage : type?.base;
    if (word.text === 'const') isConst = true;
    else if (earlier) {
      refuse(
        word,
        `"${word.text}" cannot follow "${earlier.text}" in one declaration.`,
        removal(word, word.text),
      );
    } else if (isStorage) storage = word;
    else type = { base: word, ...(word.text === 'enum' && enumeration(cursor)) };
  }
  if (type) return { ...type, storage, isConst, ...cursor.since(first) };
  return cursor.peek().kind === 'name' ? notAType(cursor) : cursor.unexpected('a type such as int');
}

/** Refuses the name that stands where a type should. */
export function notAType(cursor: Cursor): never {
  const word = cursor.peek();
  if (cursor.peek(1).kind !== 'name' && !cursor.sees('*', 1)) {
    const advice = 'A declaration starts with one, such as int, and statements go inside a function.';
    refuse(word, `${quote(word.text)} has no type. ${advice}`);
  }
  const likely = closest(word.text.toLowerCase(), [
    'int',
    'char',
    'void',
    'return',
    'else',
    'const',
    'static',
  ]);
  const advice = likely ? `Did you mean "${likely}"?` : 'Tank C has int, char, void and enum.';
  return refuse(word, `${quote(word.text)} is not a type. ${advice}`, changeTo(word, likely ?? 'int'));
}

function enumeration(cursor: Cursor): Pick<Specifiers, 'tag' | 'enumerators'> {
  const tag = cursor.sees('{') ? undefined : cursor.name();
  if (!cursor.take('{')) return { tag };
  const enumerator = (): Enumerator => ({
    name: cursor.name(),
    value: cursor.take('=') && conditional(cursor),
  });
  const enumerators = cursor.list(enumerator, '}');
  cursor.expect('}');
  return { tag, enumerators };
}

/** A name, if there is one, with the stars before it and the brackets after it. */
function declarator(cursor: Cursor, needsName: boolean): Declarator {
  const first = cursor.peek();
  const pointers: Layer[] = [];
  for (let star = cursor.take('*'); star; star = cursor.take('*')) {
    let isConst = false;
    while (cursor.take('const')) isConst = true;
    pointers.push({ kind: 'pointer', isConst, ...cursor.since(star) });
  }

  let inner: Declarator = { layers: [] };
  if (cursor.sees('(') && !cursor.sees(')', 1) && !cursor.seesType(1)) {
    inner = cursor.nesting.inside(cursor.next(), () => declarator(cursor, needsName));
    cursor.expect(')');
  } else if (needsName || cursor.peek().kind === 'name') inner = { name: cursor.name(), layers: [] };

  const suffixes: Layer[] = [];
  while (cursor.sees('[') || cursor.sees('('))
    suffixes.push(cursor.nesting.inside(first, () => suffix(cursor)));
  const layers = [...pointers, ...suffixes.reverse(), ...inner.layers];
  if (layers.length > MAX_NESTING) refuse(first, `This type is nested more than ${MAX_NESTING} deep.`);
  return { name: inner.name, layers };
}

function suffix(cursor: Cursor): Layer {
  const opener = cursor.next();
  if (opener.text === '[') {
    const word = cursor.take('const') ?? cursor.take('static');
    if (word) refuse(word, `Tank C does not have "${word.text}" inside [ ].`, removal(word, word.text));
    const length = cursor.sees(']') ? undefined : assignment(cursor);
    cursor.expect(']');
    return { kind: 'array', length, ...cursor.since(opener) };
  }
  if (cursor.take(')')) return { kind: 'function', isVariadic: false, ...cursor.since(opener) };

  const parameters = [typeName(cursor)];
  let isVariadic = false;
  while (!isVariadic && cursor.take(',')) {
    if (cursor.take('...')) isVariadic = true;
    else parameters.push(typeName(cursor));
  }
  cursor.expect(')');
  return { kind: 'function', parameters, isVariadic, ...cursor.since(opener) };
}

export function typeName(cursor: Cursor): TypeName {
  return { specifiers: specifiers(cursor), ...declarator(cursor, false) };
}

/** One name of a declaration, and what it starts as. */
export function declared(cursor: Cursor): Declared {
  const { name, layers } = declarator(cursor, true);
  return { name: name as Token, layers, initializer: cursor.take('=') && initializer(cursor) };
}

function initializer(cursor: Cursor): Initializer {
  const brace = cursor.take('{');
  if (!brace) return assignment(cursor);
  if (cursor.sees('}')) refuse(brace, 'The braces need a value between them. For all zeros, write {0}.');
  const item = (): Initializer => {
    if (cursor.sees('[') || cursor.sees('.')) {
      refuse(cursor.peek(), 'Tank C does not have designated initialisers. List the values in order.');
    }
    return cursor.nesting.inside(brace, () => initializer(cursor));
  };
  const items = cursor.list(item, '}');
  cursor.expect('}');
  return { kind: 'list', items, ...cursor.since(brace) };
}

/** The rest of a declaration, whose specifiers and `first` name have been read. */
export function finishDeclaration(cursor: Cursor, start: Specifiers, first?: Declared): Declaration {
  const all = first ? [first] : [];
  while (first && cursor.take(',')) all.push(declared(cursor));
  cursor.expect(';');
  return { kind: 'declaration', specifiers: start, declared: all, ...cursor.since(start) };
}

/** An enum's definition is the one declaration that needs no name. */
export function firstDeclared(
  cursor: Cursor,
  { enumerators, storage, isConst }: Specifiers,
): Declared | undefined {
  const standsAlone = enumerators && !storage && !isConst && (cursor.sees(';') || cursor.seesType());
  return standsAlone ? undefined : declared(cursor);
}
