// The pass that gives each constant its meaning, from the top down.
import type { Context } from './context.ts';
import { isProblem, type Problem, quote, type Report } from './diagnostics.ts';
import { checkDirective, reservedName } from './directive-checks.ts';
import { EQU } from './directives.ts';
import type { Definition } from './names.ts';
import type { DirectiveLine, Outline } from './outline.ts';
import { readFixedValue, readValue, spelledLike, UNKNOWN_VALUE } from './values.ts';

export function defineConstants(outline: Outline, report: Report): void {
  for (const statement of outline.directives) {
    if (statement.directive !== EQU) continue;
    const [constant] = statement.defines;
    const problem = checkDirective(statement, outline) ?? define(constant, statement, outline);
    if (problem && constant) constant.kind = 'broken';
    report(statement.line, problem);
  }
}

function define(
  constant: Definition | undefined,
  statement: DirectiveLine,
  context: Context,
): Problem | undefined {
  const [name, token] = statement.operands;
  if (!constant)
    return { at: name, message: `A constant's name has no quotes or brackets, as in ${EQU.example}.` };
  const reserved = reservedName(constant, context);
  if (reserved) return reserved;

  const other = spelledLike(token, context.language.set)
    ? undefined
    : context.names.find(token, statement.scope);
  if (other?.kind === 'constant' && other.line.number >= constant.line.number) {
    const message =
      other === constant
        ? 'A constant cannot stand for itself. Give it a number or a register.'
        : `A constant can use only those above it, and ${quote(token.text)} is on line ${other.line.number}. Move that line up.`;
    return { at: token, message };
  }

  const value =
    token.kind === 'address'
      ? readFixedValue(token, statement, context)
      : readValue(token, 'value', statement, context);
  if (isProblem(value)) return value;
  if (value === UNKNOWN_VALUE) constant.kind = 'broken';
  else if (value.label) constant.label = value.label;
  else Object.assign(constant, { kind: value.reads ? 'register' : 'constant', value: value.value });
  return undefined;
}
