// The mistakes that several directives share.

import { hashBeforeValue } from './advice/operand-count.ts';
import type { Context } from './context.ts';
import { between, type Problem, quote, replaceWith } from './diagnostics.ts';
import { EQU, STRING } from './directives.ts';
import { outsideCore } from './language.ts';
import { type Definition, nounOf } from './names.ts';
import type { DirectiveLine } from './outline.ts';
import { spelledLike } from './values.ts';

/** Whether it is allowed, and has the right number of operands. */
export function checkDirective(statement: DirectiveLine, { language }: Context): Problem | undefined {
  const { directive, mnemonic, operands, comment, line } = statement;
  const { name, count, needs, example } = directive;
  if (language.core) return { at: mnemonic, message: outsideCore(`The directive ${name}`) };

  const sum = operands.find(({ text, from }, i) => /^[-+]/.test(text) && from === operands[i - 1]?.to);
  if (sum)
    return { at: sum, message: `${name} does no sums. Write the result, or part two values with a comma.` };

  if (operands.length < (count ?? 1)) {
    const at = between(mnemonic, operands.at(-1) ?? mnemonic);
    const hash = directive === STRING ? undefined : hashBeforeValue(comment, name);
    return hash ?? { at, message: `${name} needs ${needs}, as in ${example}.` };
  }

  const all = between(operands[0], operands[operands.length - 1]);
  if (directive === STRING && operands.every(({ kind }) => kind === 'word')) {
    const fix = replaceWith(all, `"${line.text.slice(all.from, all.to)}"`, 'Add the quotes');
    return { at: all, message: `${name} needs ${needs}, as in ${example}.`, fix };
  }
  if (count === undefined || operands.length === count) return undefined;
  const at = between(operands[count], all);
  if (directive !== STRING) {
    return { at, message: `${name} takes only ${needs}, as in ${example}.` };
  }
  if (operands.length === 2 && operands[1].key === '0') {
    const fix = replaceWith({ from: operands[0].to, to: at.to }, '', 'Remove the 0');
    return { at, message: `${name} puts the 0 after the text by itself.`, fix };
  }
  return {
    at,
    message: String.raw`${name} takes one piece of text. Inside it, write a quote as \" and a new line as \n.`,
  };
}

/** Only a label on code may be spelled like something else, since only a jump can tell which is meant. */
export function reservedName(definition: Definition, { language }: Context): Problem | undefined {
  const { token, kind } = definition;
  const like = spelledLike(token, language.set);
  if (!like) return undefined;
  const what = kind === 'data' ? 'data' : `a ${nounOf(definition)}`;
  const advice =
    like === 'a number' || (kind === 'constant' && /^R\d$/.test(token.key))
      ? `Write a name of your own first, as in ${kind === 'data' ? 'total: .word 0' : EQU.example}.`
      : `Call it something else, such as my_${token.text}.`;
  return { at: token, message: `${quote(token.text)} is ${like}, so it cannot name ${what}. ${advice}` };
}
