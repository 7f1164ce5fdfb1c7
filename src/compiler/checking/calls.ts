import { quote } from '../../vm/index.ts';
import { refuse, type Span } from '../errors.ts';
import type { Expression } from '../parsing/syntax-tree.ts';
import { type BuiltIn, TANK_H } from '../tank-h.ts';
import type { Checked, Value } from './checked-tree.ts';
import type { Context } from './context.ts';
import { checkAssignable } from './conversions.ts';
import { checkPrint } from './printing.ts';
import { type FunctionType, isInteger, type Type } from './types.ts';

export function checkCall(context: Context, call: Expression & { kind: 'call' }): Value {
  const name = call.callee;
  if (name.kind !== 'name')
    refuse(name, 'Only a function can be called, and Tank C does not have function pointers.');
  const meaning = context.scopes.find(name.text);
  if (context.defined.has(name.text) && (!meaning || meaning.kind === 'builtIn')) {
    const advice = 'Move its definition above this call, or put a prototype there.';
    refuse(name, `${quote(name.text)} is not declared until further down. ${advice}`);
  }
  if (!meaning) return context.scopes.undeclared(name, true);
  if (meaning.kind !== 'function' && meaning.kind !== 'builtIn') {
    refuse(name, `${quote(name.text)} is not a function here, so it cannot be called.`);
  }

  const args = call.args.map(context.value);
  if (meaning.kind === 'builtIn') return callBuiltIn(context, meaning.builtIn, args, call);
  const { callee, type } = meaning;
  checkArguments(name.text, type, args, call);

  if (!context.defined.has(name.text)) {
    // A prototype such as `int putchar(int c);` stands for the header.
    const builtIn =
      !context.linked.get(name.text)?.isInternal && TANK_H.find((entry) => entry.name === name.text);
    if (builtIn && !isUsableResult(type.result, builtIn.type.result)) {
      refuse(name, `${quote(name.text)} is declared with the wrong result. It is ${builtIn.signature}.`);
    }
    if (builtIn) return { ...callBuiltIn(context, builtIn, args, call), type: type.result };
    context.atEnd.push(() =>
      refuse(name, `${quote(name.text)} is declared, but never defined. Give it a body.`),
    );
  } else if (!type.parameters) context.atEnd.push(() => checkArguments(name.text, callee.type, args, call));
  return { kind: 'call', callee, args, type: type.result };
}

/** A prototype may say that a built-in function gives nothing, or any kind of whole number where it gives one. */
function isUsableResult(declared: Type, real: Type): boolean {
  return declared.kind === 'void' || (isInteger(declared) && isInteger(real));
}

function checkArguments(name: string, type: FunctionType, args: readonly Checked[], at: Span): void {
  const { parameters, isVariadic } = type;
  if (!parameters) return;
  const { length } = parameters;
  if (args.length < length || (args.length > length && !isVariadic)) {
    const wanted = `${isVariadic ? 'at least ' : ''}${length || 'no'} argument${length === 1 ? '' : 's'}`;
    const signature = TANK_H.find((builtIn) => builtIn.type === type)?.signature;
    refuse(
      at,
      `${quote(name)} takes ${wanted}, but is given ${args.length}.${signature ? ` It is ${signature}.` : ''}`,
    );
  }
  parameters.forEach((parameter, i) => {
    checkAssignable(args[i], parameter, `Argument ${i + 1} of ${quote(name)}`);
  });
}

function callBuiltIn(context: Context, builtIn: BuiltIn, args: readonly Checked[], at: Span): Value {
  const { name, type, needsArena, operands } = builtIn;
  if (needsArena && context.language.standalone) {
    refuse(at, `${name}() needs a tank in an arena, and this program runs by itself.`);
  }
  checkArguments(name, type, args, at);
  if (name === 'printf' || name === 'puts') return checkPrint(name, args);
  // The instruction writes straight to the variable, so scan(&distance) leaves it free to be in a register.
  for (const arg of operands.includes('&') ? args : []) {
    if (arg.kind !== 'address' || arg.variable.type.kind === 'array') continue;
    arg.variable.addressUses--;
    arg.variable.isStoredByBuiltIn = true;
  }
  return { kind: 'builtIn', builtIn, args, type: type.result };
}
