import type { Operand } from '../machine/bytecode.ts';
import type { Instruction, OperandKind } from '../machine/instruction.ts';
import { PC, SP, WRITABLE_REGISTERS } from '../machine/registers.ts';
import { readAddress } from './address.ts';
import { closest } from './advice/spelling.ts';
import { unknownLabel } from './advice/unknown-names.ts';
import { type Context, NEEDS, type Place } from './context.ts';
import { isProblem, type Problem, quote, replaceWith } from './diagnostics.ts';
import { outsideCore } from './language.ts';
import { isNumber } from './text/numbers.ts';
import { isLocal, type Token } from './text/tokenizer.ts';
import { readValue, spelledLike, UNKNOWN_VALUE, type Value } from './values.ts';

export function readOperand(
  token: Token,
  kind: OperandKind,
  instruction: Instruction,
  place: Place,
  context: Context,
): Value | Problem {
  const mnemonic = place.mnemonic.key;
  const misfit = (what: string): Problem => ({
    at: token,
    message: `${mnemonic} needs ${NEEDS[kind]} here, not ${what}.`,
  });
  if (token.kind === 'address' && context.language.core) {
    return { at: token, message: outsideCore('An address in square brackets') };
  }
  if (kind === 'address') {
    return token.kind === 'address'
      ? readAddress(token, place, context)
      : misfit(`${quote(token.text)}. Write it as in ${instruction.example}`);
  }
  if (token.kind === 'address') {
    return misfit('an address. Only LOAD and STORE reach memory: LOAD the word into a register first');
  }
  if (kind === 'event') return readEvent(token, context);
  if (kind === 'label') {
    return token.kind === 'word' ? readTarget(token, instruction, place, context) : misfit('text in quotes');
  }

  const value = readValue(token, kind, place, context);
  if (kind === 'value' || value === UNKNOWN_VALUE) return value;
  if (isProblem(value) || !value.reads) {
    const definition = spelledLike(token, context.language.set)
      ? undefined
      : context.names.find(token, place.scope);
    // Where a register is needed, what is wrong with a number or a label is beside the point.
    if (isProblem(value) && !isNumber(token) && !definition) return value;
    if (definition?.kind === 'data') {
      return misfit(
        `the data label ${quote(token.text)}. LOAD its word into a register, and STORE it back if it changes`,
      );
    }
    return misfit(`the ${definition?.kind === 'code' ? 'label' : 'value'} ${quote(token.text)}`);
  }
  if (kind === 'register') return value;

  const register = value.value;
  if (register < WRITABLE_REGISTERS || (register === SP && instruction.movesStack)) {
    return { value: register, reads: false };
  }
  const { name, changedBy } = context.language.set.registers[register];
  const why =
    register === SP
      ? `${mnemonic} cannot store in SP.`
      : `${name} is read-only, so ${mnemonic} cannot store in it.`;
  return { at: token, message: `${why} ${changedBy}` };
}

/** Here alone, a label comes before a register, a named value or a number that is spelled the same. */
function readTarget(
  token: Token,
  { indirect }: Instruction,
  place: Place,
  context: Context,
): Operand | Problem {
  const { names, language } = context;
  const word = quote(token.text);
  const definition = names.use(token, place.scope);
  if (definition?.kind === 'code') return { value: definition.value ?? 0, reads: false };
  if (definition?.kind === 'broken' || (!definition && context.isCutShort)) return UNKNOWN_VALUE;
  if (definition?.kind === 'data') {
    const message = `${word} marks data, not an instruction, so the program cannot go there. A label marks whatever comes next: for code, put it below the data.`;
    return { at: token, message };
  }
  if (definition?.kind === 'constant') {
    return { at: token, message: `${word} is a constant, but ${place.mnemonic.key} needs a label here.` };
  }

  const register = definition ? definition.value : language.set.findRegister(token.key);
  // A beginner's "JMP turn" is a missing label, and has nothing to do with the register TURN.
  const meansRegister = register !== undefined && (definition || register <= PC);
  if (!meansRegister) {
    return language.core && isLocal(token) && !names.likely(token, place.scope, () => true)
      ? { at: token, message: outsideCore(`A local label such as ${word}`) }
      : unknownLabel(token, place, context);
  }
  const missing = `There is no label ${word}.`;
  if (language.core) return { at: token, message: `${missing} ${outsideCore('A jump through a register')}` };
  if (!indirect) {
    return { at: token, message: `${missing} Only JMP and CALL can go to the place that a register holds.` };
  }
  if (register < WRITABLE_REGISTERS) return { value: register, reads: true };
  const message = `${place.mnemonic.key} can go through R0 to R7 or ACC, but not ${word}. Copy it to one of those with SET.`;
  return { at: token, message };
}

function readEvent(token: Token, { language: { set } }: Context): Operand | Problem {
  const events = set.events.map(({ name }) => name);
  if (events.includes(token.key)) return { value: events.indexOf(token.key), reads: false };
  const likely = closest(token.key, events);
  const message = `There is no event ${quote(token.text)}. The events are ${events.join(' and ')}.`;
  return { at: token, message, fix: likely ? replaceWith(token, likely) : undefined };
}
