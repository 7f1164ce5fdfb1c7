// Step 2 of 3: from the syntax tree to a checked one. It looks up names, works out types, and applies C's rules.
import { type Language, quote } from '../vm/index.ts';
import type { Case, CFunction, Program, Step } from './checking/checked-tree.ts';
import { number } from './checking/constants.ts';
import type { Context } from './checking/context.ts';
import { checkAssignable, quoteType } from './checking/conversions.ts';
import { checkDeclaration, declareFunction, declareLocal } from './checking/declarations.ts';
import { baseType, constantOf, declaredType, parameterTypes } from './checking/declared-types.ts';
import { checkEffect, checkValue } from './checking/expressions.ts';
import { Scopes } from './checking/scopes.ts';
import { type FunctionType, isInteger, spellType } from './checking/types.ts';
import { CompileError, changeTo, Nesting, refuse, spanOf } from './errors.ts';
import type {
  Block,
  CaseLabel,
  Expression,
  FunctionDefinition,
  Layer,
  Statement,
  SyntaxTree,
} from './parsing/syntax-tree.ts';

const MAX_ERRORS = 20;

/** Where a statement stands. */
interface Surroundings {
  readonly context: Context;
  readonly errors: CompileError[];
  readonly owner: CFunction;
  readonly inLoop?: boolean;
  /** Those of the innermost switch, by value. */
  readonly cases?: Map<number | undefined, Case>;
}

/** Adds to `errors` those that it can carry on after, and throws one that it cannot. */
export function check(tree: SyntaxTree, language: Language, errors: CompileError[]): Program {
  const context: Context = {
    language,
    scopes: new Scopes(language),
    nesting: new Nesting(),
    defined: new Set(tree.flatMap((item) => (item.kind === 'function' ? [item.name.text] : []))),
    linked: new Map(),
    statics: [],
    atEnd: [],
    value: (expression) => checkValue(context, expression),
  };
  const functions: CFunction[] = [];
  for (const item of tree) {
    if (item.kind === 'function') functions.push(checkFunction(context, item, errors));
    else checkDeclaration(context, item);
  }
  for (const waiting of context.atEnd) waiting();
  if (!context.defined.has('main')) {
    const near = tree.find((item) => item.kind === 'function' && item.name.text.toLowerCase() === 'main');
    const message = 'A C program starts at its function main, and this has none. Add int main(void) { … }.';
    if (near?.kind === 'function') refuse(near.name, message, changeTo(near.name, 'main'));
    refuse({ from: 0, to: 0 }, message);
  }
  return { functions, statics: context.statics };
}

function checkFunction(context: Context, definition: FunctionDefinition, errors: CompileError[]): CFunction {
  const { name, specifiers, layers, body } = definition;
  const list = layers.at(-1) as Layer & { kind: 'function' };
  if (list.isVariadic) refuse(list, 'Tank C does not have variadic functions (...), but for printf.');
  const declared = declaredType(context, baseType(context, specifiers), layers) as FunctionType;
  // With a body after it, () means no parameters.
  const type = { ...declared, parameters: declared.parameters ?? [] };
  if (name.text === 'main') checkMain(definition, type);
  const types = parameterTypes(context, list);
  const owner = declareFunction(context, name, specifiers, type);
  if (owner.definition)
    refuse(name, `${quote(name.text)} is already defined. Give this function another name.`);

  context.scopes.inNew(() => {
    const parameters = types.flatMap((parameterType, i) => {
      const parameter = list.parameters?.[i].name ?? refuse(list, `Parameter ${i + 1} needs a name.`);
      if (name.text !== 'main') return [declareLocal(context, { name: parameter }, parameterType).variable];
      context.scopes.add(parameter, {
        kind: 'refused',
        why: 'Tank C has no command line. Read values with input().',
      });
      return [];
    });
    // The parameters and the body share one scope.
    const steps = checkItems({ context, errors, owner }, body.statements);
    const closingBrace = { from: body.to - 1, to: body.to };
    // A main that reaches its end returns 0.
    if (name.text === 'main') steps.push({ kind: 'return', at: closingBrace, value: number(0) });
    owner.definition = {
      head: spanOf(specifiers, list),
      closingBrace,
      parameters,
      body: { kind: 'block', steps },
    };
  });
  return owner;
}

function checkMain(
  { name, specifiers }: FunctionDefinition,
  { result, parameters = [] }: FunctionType,
): void {
  if (spellType(result) !== 'int')
    refuse(name, 'main must return int: int main(void).', changeTo(specifiers, 'int'));
  if (!['', 'int,char **'].includes(parameters.map((type) => spellType(type)).join())) {
    refuse(name, 'main takes no parameters here: int main(void).');
  }
}

function checkItems(around: Surroundings, statements: Block['statements']): Step[] {
  return statements.flatMap((statement) => {
    if (statement.kind === 'declaration') return checkDeclaration(around.context, statement);
    try {
      return [checkStatement(around, statement)];
    } catch (error) {
      // These declare nothing, so what follows can be judged without them.
      const isSimple = statement.kind === 'expression' || statement.kind === 'return';
      if (!(error instanceof CompileError) || !isSimple || around.errors.length === MAX_ERRORS - 1)
        throw error;
      around.errors.push(error);
      return [];
    }
  });
}

function checkStatement(around: Surroundings, node: Statement): Step {
  const { context } = around;
  const at = spanOf(node);
  return context.nesting.inside(at, (): Step => {
    switch (node.kind) {
      case 'block':
        return { kind: 'block', steps: context.scopes.inNew(() => checkItems(around, node.statements)) };
      case 'expression':
        return node.value
          ? { kind: 'evaluate', at, value: checkEffect(context, node.value) }
          : { kind: 'block', steps: [] };
      case 'return':
        return checkReturn(around, node);
      case 'break':
        if (!around.inLoop && !around.cases) refuse(at, 'break must be inside a loop or a switch.');
        return { kind: 'break', at };
      case 'continue':
        if (!around.inLoop) refuse(at, 'continue must be inside a loop.');
        return { kind: 'continue', at };
      case 'if': {
        const test = context.value(node.test);
        const body = checkStatement(around, node.body);
        return {
          kind: 'if',
          at,
          test,
          body,
          otherwise: node.otherwise && checkStatement(around, node.otherwise),
        };
      }
      case 'while':
      case 'do':
      case 'for':
        return context.scopes.inNew(() => checkLoop(around, node));
      case 'switch': {
        const value = context.value(node.value);
        if (!isInteger(value.type))
          refuse(value.at, `switch needs a whole number, not ${quoteType(value.type)}.`);
        const cases = new Map<number | undefined, Case>();
        const body = checkStatement({ ...around, cases }, node.body);
        return { kind: 'switch', at, value, cases: [...cases.values()], body };
      }
      case 'cases': {
        const cases = node.labels.map((label) => checkCase(around, label));
        return { kind: 'cases', cases, body: checkStatement(around, node.body) };
      }
    }
  });
}

function checkReturn({ context, owner }: Surroundings, node: Statement & { value?: Expression }): Step {
  const { result } = owner.type;
  const name = quote(owner.name);
  if (node.value && result.kind === 'void')
    refuse(node.value, `${name} is void, so its return takes no value.`);
  if (!node.value && result.kind !== 'void')
    refuse(node, `${name} returns ${quoteType(result)}, so return needs a value.`);
  const value = node.value && context.value(node.value);
  if (value) checkAssignable(value, result, `The result of ${name}`);
  return { kind: 'return', at: spanOf(node), value };
}

function checkLoop(around: Surroundings, node: Statement & { kind: 'while' | 'do' | 'for' }): Step {
  const { context } = around;
  if (node.start?.kind === 'declaration') {
    const { specifiers, declared } = node.start;
    if (
      specifiers.storage ||
      specifiers.enumerators ||
      declared.some(({ layers }) => layers.at(-1)?.kind === 'function')
    ) {
      refuse(node.start, 'A for loop can declare only plain variables: no static, extern, enum or function.');
    }
  }
  const start = node.start?.kind === 'declaration' ? checkDeclaration(context, node.start) : [];
  if (node.start?.kind === 'expression') start.push(checkStatement(around, node.start));
  const test = node.test && checkValue(context, node.test);
  const step = node.step && checkEffect(context, node.step);
  const body = checkStatement({ ...around, inLoop: true }, node.body);
  const loop = { kind: node.kind, at: spanOf(node), test, step, body };
  return start.length > 0 ? { kind: 'block', steps: [...start, loop] } : loop;
}

function checkCase({ context, cases }: Surroundings, label: CaseLabel): Case {
  if (!cases) refuse(label, `${label.value ? 'case' : 'default'} must be inside a switch.`);
  const value = label.value && constantOf(context, label.value, 'A case');
  if (cases.has(value?.value))
    refuse(
      label,
      `This is a duplicate: the switch already has ${value ? `case ${value.value}` : 'a default'}.`,
    );
  const made = { value };
  cases.set(value?.value, made);
  return made;
}
