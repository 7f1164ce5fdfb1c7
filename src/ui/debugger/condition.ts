// A breakpoint's condition: comparisons, joined by && and ||, with brackets.

import type { InstructionSet } from '../../vm/index.ts';
import { closest, plainLine, quote, readNumber } from '../../vm/index.ts';

const MAX_CONDITION = 120;

/** Takes the registers' values, in the order of `InstructionSet.registers`. */
export type BreakCondition = (registers: readonly number[]) => boolean;
type Value = (registers: readonly number[]) => number;

const COMPARISONS = new Map<string, (a: number, b: number) => boolean>([
  ['==', (a, b) => a === b],
  ['!=', (a, b) => a !== b],
  ['<', (a, b) => a < b],
  ['<=', (a, b) => a <= b],
  ['>', (a, b) => a > b],
  ['>=', (a, b) => a >= b],
]);

/** What people write from maths or from other languages, where there is no doubt what they mean. */
const SPELLINGS = new Map(
  Object.entries({
    '=': '==',
    '===': '==',
    '!==': '!=',
    '<>': '!=',
    '≠': '!=',
    '≤': '<=',
    '=<': '<=',
    '≥': '>=',
    '=>': '>=',
    AND: '&&',
    OR: '||',
  }),
);

const TOKEN = /[-+]?\d[\w.]*|[\p{L}_][\p{L}\p{N}_]*|[<>=!]+|&&|\|\||\S/gu;

class Mistake extends Error {}

/** The condition that a text stands for, or what is wrong with it. An empty one always holds. */
export function parseCondition(text: string, set: InstructionSet): BreakCondition | string {
  if (text.length > MAX_CONDITION) return `A condition may be ${MAX_CONDITION} characters long at most.`;
  const words = plainLine(text).text.toUpperCase().match(TOKEN) ?? [];
  // The box suggests "if R0 > 3".
  if (words[0] === 'IF') words.shift();
  if (words.length === 0) return () => true;
  try {
    return new Parser(
      words.map((word) => SPELLINGS.get(word) ?? word),
      set,
    ).whole();
  } catch (error) {
    if (error instanceof Mistake) return error.message;
    throw error;
  }
}

class Parser {
  private at = 0;
  private readonly names: string[];

  constructor(
    private readonly words: readonly string[],
    private readonly set: InstructionSet,
  ) {
    this.names = [...set.registers, ...set.values].map(({ name }) => name);
  }

  whole(): BreakCondition {
    const condition = this.either();
    if (this.at < this.words.length) throw this.stray();
    return condition;
  }

  private either(): BreakCondition {
    const parts = [this.both()];
    while (this.take('||')) parts.push(this.both());
    return (registers) => parts.some((part) => part(registers));
  }

  private both(): BreakCondition {
    const parts = [this.comparison()];
    while (this.take('&&')) parts.push(this.comparison());
    return (registers) => parts.every((part) => part(registers));
  }

  private comparison(): BreakCondition {
    if (this.take('(')) {
      const inner = this.either();
      if (this.take(')')) return inner;
      throw this.at < this.words.length ? this.stray() : new Mistake('A "(" has no ")" to close it.');
    }
    const left = this.value();
    const [name, sign = ''] = this.words.slice(this.at - 1);
    const compare = COMPARISONS.get(sign);
    if (!compare) {
      throw ['', '&&', '||', ')'].includes(sign)
        ? new Mistake(
            `Compare ${name} with something, as in ${this.names.includes(name) ? `${name} > 3` : `R0 == ${name}`}.`,
          )
        : this.stray(`After ${name}, put one of == != < <= > >=.`);
    }
    this.at++;
    const right = this.value();
    return (registers) => compare(left(registers), right(registers));
  }

  private value(): Value {
    const word = this.words.at(this.at++);
    if (word === undefined)
      throw new Mistake(`A register or a number is missing after ${quote(this.words[this.at - 2])}.`);
    const register = this.set.registers.findIndex(({ name }) => name === word);
    if (register >= 0) return (registers) => registers[register];
    const value = this.set.values.find(({ name }) => name === word)?.value ?? numberOf(word, this.names);
    return () => value;
  }

  private take(word: string): boolean {
    const found = this.words[this.at] === word;
    if (found) this.at++;
    return found;
  }

  private stray(advice = 'Join comparisons with && (and) or || (or).'): Mistake {
    const word = this.words[this.at];
    if (word === ')') return new Mistake('A ")" has no "(" before it.');
    if (word === '&' || word === '|') return new Mistake(`Write ${quote(word)} twice: ${word}${word}.`);
    if (/^[-+*/%]/.test(word)) return new Mistake('A condition can compare values, but cannot do sums.');
    if (COMPARISONS.has(word)) return new Mistake('Compare two things at a time, as in R0 > 1 && R0 < 5.');
    return new Mistake(`${quote(word)} cannot go here. ${advice}`);
  }
}

function numberOf(word: string, names: string[]): number {
  if (/^[-+]?\d/.test(word)) {
    const number = readNumber({ kind: 'word', key: word, text: word, from: 0, to: word.length });
    if (typeof number === 'number') return number;
    throw new Mistake(number.message);
  }
  if (!/^[\p{L}_]/u.test(word)) throw new Mistake(`A register or a number is missing before ${quote(word)}.`);
  const meant = closest(word.replace(/^RO$/, 'R0'), names);
  const advice = meant ? `Did you mean ${meant}?` : 'Try R0, PX or HP.';
  throw new Mistake(`${quote(word)} is not a register. ${advice}`);
}
