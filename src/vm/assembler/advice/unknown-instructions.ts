// Guesses at what was meant by a word that is no instruction.
import type { Instruction } from '../../machine/instruction.ts';
import type { Context } from '../context.ts';
import { between, type Problem, quote, replaceWith, type Span } from '../diagnostics.ts';
import { DIRECTIVES, LBL } from '../directives.ts';
import { instructionRefusal, outsideCore } from '../language.ts';
import type { Statement } from '../outline.ts';
import { isString } from '../text/quoted.ts';
import { isLocal } from '../text/tokenizer.ts';
import { PRINTING_TEXT } from '../values.ts';
import { closest } from './spelling.ts';
import { lineNumber, NO_IF } from './strays.ts';

function meant({ mnemonic }: Statement, insert: string, at: Span = mnemonic): Problem {
  const message = `There is no instruction ${quote(mnemonic.text)}. Did you mean ${insert}?`;
  return { at, message, fix: replaceWith(at, insert) };
}

function mistakenFor(words: string, { language }: Context): Instruction | undefined {
  return language.set.instructions.find((instruction) => instruction.mistakenFor?.test(words));
}

/** A colon too many or too few, a line number, or a mnemonic in two words. */
export function slipInName(statement: Statement, context: Context): Problem | undefined {
  const { mnemonic, operands, labels, scope } = statement;
  const { key, text } = mnemonic;
  const { language, names, full } = context;
  const next = operands.at(0);

  const label = labels.at(-1);
  const instruction = label && language.set.find(label.key);
  const takesThese =
    instruction && (full || !instruction.extended) && operands.length < instruction.operands.length;
  if (label && (takesThese || (label.key === LBL && operands.length === 0))) {
    const fix = replaceWith({ from: label.to, to: mnemonic.from }, ' ', 'Remove the colon');
    return { at: label, message: `The colon makes ${label.key} a label. An instruction has no colon.`, fix };
  }
  const standsAlone = !next || language.set.find(next.key) !== undefined;
  if (standsAlone && names.find(mnemonic, scope)?.token === mnemonic) {
    const fix = replaceWith(mnemonic, `${text}:`, 'Add the colon');
    return { at: mnemonic, message: `A label needs a colon after it: ${quote(`${text}:`)}.`, fix };
  }
  if (/^\d+$/.test(key) && next && !/^[-+\d]/.test(next.key)) return lineNumber(mnemonic, next);
  const twoWords = next && mistakenFor(`${key} ${next.key}`, context);
  return twoWords && !instructionRefusal(twoWords, language)
    ? meant(statement, twoWords.name, between(mnemonic, next))
    : undefined;
}

export function likelyInstruction(statement: Statement, context: Context): Problem {
  const { mnemonic, operands } = statement;
  const { key, text } = mnemonic;
  const { language, full } = context;
  const { set } = language;
  const unknown = (advice: string): Problem => ({
    at: mnemonic,
    message: `There is no instruction ${quote(text)}. ${advice}`,
  });

  if (key === 'LABEL') return meant(statement, LBL);
  if (key === 'IF') return { at: mnemonic, message: NO_IF };
  if (isLocal(mnemonic)) {
    const directives = DIRECTIVES.map(({ name }) => name).join(', ');
    const advice = language.core
      ? outsideCore('A directive')
      : `The directives are ${directives}. A label needs a colon after it.`;
    return { at: mnemonic, message: `There is no directive ${quote(text)}. ${advice}` };
  }

  const mistaken = mistakenFor(key, context);
  if (mistaken?.flow === 'halt' && !full) return unknown('A program halts after its last line.');
  if (mistaken?.uses === 'output' && !language.core && operands.some(isString)) return unknown(PRINTING_TEXT);
  const fits = (name: string): boolean => set.find(name)?.operands.length === operands.length;
  if (mistaken && (full || !mistaken.extended || fits(mistaken.name))) {
    if (!instructionRefusal(mistaken, language)) return meant(statement, mistaken.name);
    return unknown(
      language.core ? outsideCore('What it does') : 'A program with no arena has no tank to command.',
    );
  }

  // A beginner's slip is matched to the full machine only where it is long enough to be sure, and nothing else is near.
  const allowed = set.names().filter((name) => !instructionRefusal(set.find(name) as Instruction, language));
  const known = allowed.filter((name) => full || !set.find(name)?.extended);
  const likely =
    closest(key, [...known.filter(fits), LBL, ...known]) ??
    (key.length > 3 ? closest(key, allowed.filter(fits)) : undefined);
  return likely ? meant(statement, likely) : unknown('If this is a note, start it with ;');
}
