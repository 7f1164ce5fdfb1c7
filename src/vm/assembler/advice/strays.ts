// Guesses at what was meant by a character that has no place in a line.
import { WRITABLE_REGISTERS } from '../../machine/registers.ts';
import { NESTED_ADDRESS } from '../address.ts';
import { between, type Problem, quote, replaceWith } from '../diagnostics.ts';
import { findDirective } from '../directives.ts';
import { type Language, outsideCore } from '../language.ts';
import type { SourceLine } from '../text/characters.ts';
import type { ParsedLine } from '../text/parser.ts';
import { SINGLE_QUOTES } from '../text/quoted.ts';
import type { Token } from '../text/tokenizer.ts';

export const NO_IF = 'There is no IF. Compare with CMP, and then jump with JE or JNE on the next line.';

export function lineNumber(number: Token, next: Token): Problem {
  const fix = replaceWith({ from: number.from, to: next.from }, '', 'Remove the number');
  return { at: number, message: 'Lines are not numbered here. Start with the instruction.', fix };
}

export function strayCharacter(
  { line, strays, mnemonic, operands }: ParsedLine & { line: SourceLine },
  { set, core }: Language,
): Problem {
  const [stray] = strays;
  const next = [mnemonic, ...operands].find((word) => word && word.from >= stray.to);
  const leads = !mnemonic || stray.from < mnemonic.from;

  if (mnemonic && /^\d+$/.test(mnemonic.key) && operands.length > 0) return lineNumber(mnemonic, operands[0]);
  if (mnemonic?.key === 'IF') return { at: mnemonic, message: NO_IF };
  if (leads && /^\s*(\/\*|--|'|%)/.test(line.text.slice(stray.from))) {
    const fix = replaceWith({ from: stray.from, to: stray.from }, '; ', 'Make it a comment');
    return { at: stray, message: 'Comments start with ; or # or // here, on every line.', fix };
  }
  if (leads && stray.kind === 'colon' && next && operands.length === 0) {
    const fix = replaceWith(between(stray, next), `${next.text}:`);
    return { at: stray, message: "A label's colon goes after its name.", fix };
  }
  if (!leads && stray.kind === 'colon' && !set.find(mnemonic.key)) {
    const words = [mnemonic, ...operands].filter(({ to }) => to <= stray.from);
    const fix = replaceWith(
      between(mnemonic, words[words.length - 1]),
      words.map(({ text }) => text).join('_'),
    );
    return { at: between(mnemonic, stray), message: "A label's name has no spaces in it.", fix };
  }
  if (
    !leads &&
    stray.text === '=' &&
    operands.length === 1 &&
    (set.findRegister(mnemonic.key) ?? Infinity) < WRITABLE_REGISTERS
  ) {
    // Another stray, such as the minus of -R1, may be part of the value.
    const asSet = `SET ${mnemonic.key}, ${operands[0].text}`;
    const isPlain = strays.length === 1 && /^[-+]?\w+$/.test(operands[0].text);
    const fix = isPlain ? replaceWith(between(mnemonic, operands[0]), asSet) : undefined;
    return { at: stray, message: 'There is no = here. A register is given a value with SET.', fix };
  }
  if (!leads && stray.text === '=' && !set.find(mnemonic.key) && !findDirective(mnemonic.key)) {
    return { at: stray, message: 'There is no = here. Keep a number in a register, as in SET R0, 5.' };
  }
  if (!leads && stray.text === ']' && !core) {
    const message = operands.some(({ parts }) => parts?.some(({ text }) => text === '['))
      ? NESTED_ADDRESS
      : 'This ] has no [ before it. An address has both, as in [list + R1].';
    return { at: stray, message };
  }
  const complete = mnemonic && set.find(mnemonic.key)?.operands.length === operands.length;
  if (
    !leads &&
    complete &&
    stray.text === '-' &&
    next &&
    /^\d/.test(next.key) &&
    line.text.slice(0, stray.from).trimEnd().endsWith(',')
  ) {
    const fix = replaceWith({ from: stray.to, to: next.from }, '', 'Remove the space');
    return { at: stray, message: 'A minus sign goes right before its number. To subtract, use SUB.', fix };
  }
  if (!leads && /^[-+*/%^&|²³]$/.test(stray.text)) {
    const advice = findDirective(mnemonic.key)
      ? 'Write the result itself.'
      : `Use ${core ? 'ADD or SUB' : 'ADD, SUB, MUL or DIV'}, each on a line of its own.`;
    return { at: stray, message: `${quote(stray.text)} cannot do sums here. ${advice}` };
  }
  if (stray.kind === 'quoted' || stray.kind === 'address') {
    return {
      at: stray,
      message: 'A line starts with an instruction or a label. If this is a note, start it with ;',
    };
  }
  if (
    !leads &&
    SINGLE_QUOTES.includes(stray.text) &&
    next?.from === stray.to &&
    next.text.length === 1 &&
    next === operands.at(-1)
  ) {
    if (core) return { at: stray, message: outsideCore('Text in quotes') };
    const fix = replaceWith({ from: next.to, to: next.to }, "'", 'Add the quote');
    return { at: stray, message: "This character has no closing quote. Write it as in 'A'.", fix };
  }
  // Removing anything else from among the operands, such as the point of .5, could change what they say.
  const harmless = leads || !next || /^[=:()"']$/.test(stray.text);
  const gap = next && !leads && line.text[stray.from - 1] !== ' ' && next.from === stray.to ? ' ' : '';
  const fix = harmless ? replaceWith(stray, gap, `Remove ${quote(stray.text)}`) : undefined;
  return { at: stray, message: `The character ${quote(stray.text)} has no meaning here.`, fix };
}
