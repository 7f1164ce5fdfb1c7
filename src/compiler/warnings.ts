// Slips that are valid C, so that the checker lets them through.
import { type Fix, quote } from '../vm/index.ts';
import { removal, type Span } from './errors.ts';
import type { Declaration, Expression, Statement, SyntaxTree } from './parsing/syntax-tree.ts';

export interface Warning {
  readonly at: Span;
  readonly message: string;
  readonly fix?: Fix;
}

type Node = Statement | Declaration | Expression;

/** For a tree that has passed the checker, and so is not too deep to walk. */
export function warningsOf(tree: SyntaxTree): Warning[] {
  return tree.flatMap((item) => {
    const nodes = item.kind === 'function' ? nodesIn(item.body) : [];
    return [...nodes.flatMap(assignedTest), ...nodes.flatMap(straySemicolons), ...unsetVariables(nodes)];
  });
}

/** A node and all those inside it. A declared name is a token, and no use of the variable. */
function nodesIn(part: object, found: Node[] = []): Node[] {
  if ('kind' in part) found.push(part as Node);
  for (const [field, inner] of Object.entries(part))
    if (typeof inner === 'object' && field !== 'name') nodesIn(inner, found);
  return found;
}

/** As other compilers do, it takes a second pair of parentheses to mean that the `=` is wanted. */
function assignedTest(node: Node): Warning[] {
  const test = 'test' in node ? node.test : undefined;
  if (test?.kind !== 'assign' || test.operator !== '=' || test.inParentheses) return [];
  const at = { from: test.left.to, to: test.right.from };
  const message =
    '= stores a value. To compare, write ==. To store and then test, add a pair of parentheses.';
  return [{ at: test, message, fix: { ...at, insert: ' == ', title: 'Change to ==' } }];
}

/** A loop may well have no body, so its `;` counts only before a `{`. */
function straySemicolons(node: Node): Warning[] {
  if (node.kind !== 'block') return [];
  return node.statements.flatMap((statement, i) => {
    if (statement.kind !== 'if' && statement.kind !== 'while' && statement.kind !== 'for') return [];
    const { kind, body } = statement;
    const isSuspect = kind === 'if' ? !statement.otherwise : node.statements[i + 1]?.kind === 'block';
    if (!isSuspect || body.kind !== 'expression' || body.value) return [];
    const message = `This ; is the whole body of the ${kind}, so what follows is not part of it.`;
    return { at: body, message, fix: removal(body, ';') };
  });
}

/** Only those that nothing in the function could give a first value, so that it is never wrong. */
function unsetVariables(nodes: readonly Node[]): Warning[] {
  const unset = new Map<string, Span>();
  const read = new Set<string>();
  const given = new Set<string>();
  for (const node of nodes) {
    if (node.kind === 'name') read.add(node.text);
    const name = nameGivenValue(node);
    if (name) given.add(name);
    if (node.kind !== 'declaration') continue;
    for (const { name, layers, initializer } of node.declared) {
      const isWord = (layers.at(-1)?.kind ?? 'pointer') === 'pointer';
      if (isWord && !initializer && !node.specifiers.storage) unset.set(name.text, name);
      else given.add(name.text);
    }
  }
  return [...unset]
    .filter(([name]) => read.has(name) && !given.has(name))
    .map(([name, at]) => ({
      at,
      message: `${quote(name)} is used, but never given a first value, so it starts as whatever was there. Add one, as in ${name} = 0.`,
    }));
}

/** `&x` lets something else store in it, and `sizeof x` does not read it. `x = x + 1` needs a value already. */
function nameGivenValue(node: Node): string | undefined {
  if (node.kind === 'prefix' && /^(&|sizeof)$/.test(node.operator) && node.operand.kind === 'name')
    return node.operand.text;
  if (node.kind !== 'assign' || node.operator !== '=' || node.left.kind !== 'name') return undefined;
  const { text } = node.left;
  const first = node.right.kind === 'binary' ? node.right.left : undefined;
  return first?.kind === 'name' && first.text === text ? undefined : text;
}
