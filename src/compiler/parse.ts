// Step 1 of 3: from tokens to a syntax tree, by recursive descent. Each function reads one rule of the grammar.
import { quote } from '../vm/index.ts';
import { refuse, removal } from './errors.ts';
import { Cursor } from './parsing/cursor.ts';
import { finishDeclaration, firstDeclared, notAType, specifiers, typeName } from './parsing/declarations.ts';
import { conditional, expression } from './parsing/expressions.ts';
import type {
  Block,
  CaseLabel,
  Declaration,
  Expression,
  FunctionDefinition,
  Statement,
  SyntaxTree,
} from './parsing/syntax-tree.ts';
import type { Token } from './text/tokenize.ts';

/** Throws a `CompileError` at the first token that does not fit. */
export function parse(tokens: readonly Token[]): SyntaxTree {
  const cursor = new Cursor(tokens, typeName);
  const tree: SyntaxTree[number][] = [];
  while (cursor.peek().kind !== 'end') tree.push(topLevel(cursor));
  return tree;
}

/** A declaration and a function start alike. A brace after the first name tells them apart. */
function topLevel(cursor: Cursor): Declaration | FunctionDefinition {
  const token = cursor.peek();
  if (cursor.sees(';'))
    refuse(token, 'This ; ends nothing. A function needs none after it.', removal(token, ';'));
  if (cursor.sees('}')) refuse(token, 'This } has no { to match it.', removal(token, '}'));
  if (cursor.sees('{')) refuse(token, 'This { belongs to no function. Is there a ; too many before it?');
  if (token.kind === 'keyword' && !cursor.seesType()) {
    refuse(token, `"${token.text}" must be inside a function, such as int main(void) { … }.`);
  }
  const start = specifiers(cursor);
  const first = firstDeclared(cursor, start);
  if (first?.layers.at(-1)?.kind === 'function' && !first.initializer && cursor.sees('{')) {
    return { kind: 'function', specifiers: start, ...first, body: block(cursor) };
  }
  return finishDeclaration(cursor, start, first);
}

function block(cursor: Cursor): Block {
  const brace = cursor.next();
  const statements: (Statement | Declaration)[] = [];
  while (!cursor.take('}')) {
    if (cursor.peek().kind === 'end') refuse(brace, 'This { is never closed. A } is missing.');
    statements.push(cursor.seesType() ? declaration(cursor) : statement(cursor));
  }
  return { kind: 'block', statements, ...cursor.since(brace) };
}

function declaration(cursor: Cursor): Declaration {
  const start = specifiers(cursor);
  const first = firstDeclared(cursor, start);
  if (first?.layers.at(-1)?.kind === 'function' && cursor.sees('{')) {
    refuse(
      first.name,
      'A nested function is not C: one cannot be defined inside another. Is a } missing above?',
    );
  }
  return finishDeclaration(cursor, start, first);
}

function statement(cursor: Cursor): Statement {
  const first = cursor.peek();
  return cursor.nesting.inside(first, (): Statement => {
    switch (first.text) {
      case '{':
        return block(cursor);
      case 'if': {
        const head = { test: condition(cursor), ...cursor.since(first) };
        const body = statement(cursor);
        return { kind: 'if', ...head, body, otherwise: cursor.take('else') && statement(cursor) };
      }
      case 'while':
        return { kind: 'while', test: condition(cursor), ...cursor.since(first), body: statement(cursor) };
      case 'do':
        return doLoop(cursor);
      case 'for':
        return forLoop(cursor);
      case 'switch':
        return { kind: 'switch', value: condition(cursor), ...cursor.since(first), body: statement(cursor) };
      case 'case':
      case 'default':
        return { kind: 'cases', labels: caseLabels(cursor), ...cursor.since(first), body: statement(cursor) };
      case 'break':
      case 'continue':
        cursor.next();
        cursor.expect(';');
        return { kind: first.text, ...cursor.since(first) };
      case 'return':
        cursor.next();
        return { kind: 'return', value: expressionBefore(cursor, ';'), ...cursor.since(first) };
      default:
        return expressionStatement(cursor);
    }
  });
}

/** A keyword, and then an expression in parentheses. */
function condition(cursor: Cursor): Expression {
  cursor.next();
  cursor.expect('(');
  const test = expression(cursor);
  cursor.expect(')');
  return test;
}

function expressionBefore(cursor: Cursor, closer: string): Expression | undefined {
  const value = cursor.sees(closer) ? undefined : expression(cursor);
  cursor.expect(closer);
  return value;
}

function doLoop(cursor: Cursor): Statement {
  const head = cursor.since(cursor.next());
  const body = statement(cursor);
  if (!cursor.sees('while')) cursor.unexpected('the "while" of the do loop');
  const test = condition(cursor);
  cursor.expect(';');
  return { kind: 'do', ...head, body, test };
}

function forLoop(cursor: Cursor): Statement {
  const first = cursor.next();
  cursor.expect('(');
  const start = cursor.seesType() ? declaration(cursor) : expressionStatement(cursor);
  const test = expressionBefore(cursor, ';');
  const step = expressionBefore(cursor, ')');
  return { kind: 'for', start, test, step, ...cursor.since(first), body: statement(cursor) };
}

function caseLabels(cursor: Cursor): CaseLabel[] {
  const labels: CaseLabel[] = [];
  while (cursor.sees('case') || cursor.sees('default')) {
    const word = cursor.next();
    const value = word.text === 'case' ? conditional(cursor) : undefined;
    cursor.expect(':');
    labels.push({ value, ...cursor.since(word) });
  }
  return labels;
}

/** What is left: an expression, a lone semicolon, or a mistake. */
function expressionStatement(cursor: Cursor): Statement {
  const first = cursor.peek();
  if (cursor.seesType()) {
    refuse(first, 'A declaration cannot be the body of an if or a loop, or follow a case. Put { } round it.');
  }
  if (cursor.sees('else')) refuse(first, 'This else has no if. Look for a stray ; or missing { } before it.');
  if (cursor.sees('}')) cursor.unexpected('a statement');
  if (first.kind === 'name' && cursor.sees(':', 1)) {
    refuse(first, `${quote(`${first.text}:`)} is a label for goto, and Tank C has neither. Use a loop.`);
  }
  if (first.kind === 'name' && cursor.peek(1).kind === 'name' && !cursor.peek(1).startsLine) notAType(cursor);
  return { kind: 'expression', value: expressionBefore(cursor, ';'), ...cursor.since(first) };
}
