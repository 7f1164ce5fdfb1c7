import { linesOf, nameKey, plainLine } from './assembler/text/characters.ts';
import { readNumber } from './assembler/text/numbers.ts';
import { MAX_INPUT } from './machine/processor.ts';

/** Room for the most numbers, at ten characters each. */
const MAX_INPUT_LENGTH = 10 * MAX_INPUT;

export function inputSizeProblem(text: string): string | undefined {
  return text.length > MAX_INPUT_LENGTH
    ? `The input may have ${MAX_INPUT_LENGTH.toLocaleString('en')} characters at most.`
    : undefined;
}

/** The numbers for `IN`, as people type them: parted by spaces, commas or lines. Otherwise, what is wrong. */
export function readInput(text: string): number[] | string {
  const values: number[] = [];
  for (const line of linesOf(text)) {
    for (const [word] of plainLine(line.text).text.matchAll(/[^ ,;]+/g)) {
      if (values.length === MAX_INPUT)
        return `The input may have ${MAX_INPUT.toLocaleString('en')} numbers at most.`;
      const value = readNumber({ kind: 'word', text: word, key: nameKey(word), from: 0, to: 0 });
      if (typeof value !== 'number') return value.message;
      values.push(value);
    }
  }
  return values;
}
