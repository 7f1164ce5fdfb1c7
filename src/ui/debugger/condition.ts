// A breakpoint's condition: comparisons, joined by && and ||, with brackets.

import { quote } from '../../vm/index.ts';
import {
  MAX_EXPRESSION,
  Mistake,
  orMistake,
  type Value,
  ValueReader,
  type Vocabulary,
  wordsOf,
} from './expression.ts';

export type BreakCondition = Value<boolean>;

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

/** The condition that a text stands for, or what is wrong with it. An empty one always holds. */
export function parseCondition(text: string, vocabulary: Vocabulary): BreakCondition | string {
  if (text.length > MAX_EXPRESSION) return `A condition may be ${MAX_EXPRESSION} characters long at most.`;
  const words = wordsOf(text).map((word) => SPELLINGS.get(word) ?? word);
  // The box suggests "if R0 > 3".
  if (words[0] === 'IF') words.shift();
  return words.length === 0 ? () => true : orMistake(() => new Parser(words, vocabulary).whole());
}

class Parser extends ValueReader {
  whole(): BreakCondition {
    const condition = this.either();
    if (this.at < this.words.length) throw this.stray();
    return condition;
  }

  private either(): BreakCondition {
    const parts = [this.both()];
    while (this.take('||')) parts.push(this.both());
    return (...cpu) => parts.some((part) => part(...cpu));
  }

  private both(): BreakCondition {
    const parts = [this.comparison()];
    while (this.take('&&')) parts.push(this.comparison());
    return (...cpu) => parts.every((part) => part(...cpu));
  }

  private comparison(): BreakCondition {
    if (this.take('(')) {
      const inner = this.either();
      if (this.take(')')) return inner;
      throw this.at < this.words.length ? this.stray() : new Mistake('A "(" has no ")" to close it.');
    }
    const start = this.at;
    const left = this.value();
    const [name, sign = ''] = [this.words.slice(start, this.at).join(''), this.next];
    const compare = COMPARISONS.get(sign);
    if (!compare) {
      throw ['', '&&', '||', ')'].includes(sign)
        ? new Mistake(
            `Compare ${name} with something, as in ${/^[-+]?\d/.test(name) ? `R0 == ${name}` : `${name} > 3`}.`,
          )
        : this.stray(`After ${name}, put one of == != < <= > >=.`);
    }
    this.at++;
    const right = this.value();
    return (...cpu) => {
      const [a, b] = [left(...cpu), right(...cpu)];
      return a !== undefined && b !== undefined && compare(a, b);
    };
  }

  private stray(advice = 'Join comparisons with && (and) or || (or).'): Mistake {
    const word = this.words[this.at];
    if (word === ')') return new Mistake('A ")" has no "(" before it.');
    if (word === ']') return new Mistake('A "]" has no "[" before it.');
    if (word === '[') return new Mistake('Put the whole address in the brackets, as in [list + 2].');
    if (word === '&' || word === '|') return new Mistake(`Write ${quote(word)} twice: ${word}${word}.`);
    if (/^[-+*/%]/.test(word)) return new Mistake('A condition can compare values, but cannot do sums.');
    if (COMPARISONS.has(word)) return new Mistake('Compare two things at a time, as in R0 > 1 && R0 < 5.');
    return new Mistake(`${quote(word)} cannot go here. ${advice}`);
  }
}
