// The values in a breakpoint's condition, and the address typed into the memory view.

import type { CpuDetail, CVariable, InstructionSet, ProgramSymbol } from '../../vm/index.ts';
import { closest, MEMORY_WORDS, nameKey, plainLine, quote, readNumber, readQuoted } from '../../vm/index.ts';
import { stridesOf, valueOfVariable } from './c/variable-values.ts';

export const MAX_EXPRESSION = 120;

/**
 * Takes the registers in the order of `InstructionSet.registers`, and for C, the address of the present call's return
 * address. A word outside memory has no value.
 */
export type Value<T = number | undefined> = (
  registers: readonly number[],
  memory: CpuDetail['memory'],
  frame?: number,
) => T;

/** What the words of an expression may stand for. */
export interface Vocabulary {
  readonly set: InstructionSet;
  readonly symbols?: readonly ProgramSymbol[];
  /** Of a program in C, those in scope. The later of two with one name hides the earlier. */
  readonly variables?: readonly CVariable[];
}

const CHARACTER = /^['‘’].+['‘’]$/u;
const TOKEN = /['‘’](?:\\.|[^\\])['‘’]|[-+]?\d[\w.]*|[\p{L}_][\p{L}\p{M}\p{N}_.]*|[<>=!]+|&&|\|\||\S/gu;
const ADDRESSES = `Addresses go from 0 to ${MEMORY_WORDS - 1}.`;

export class Mistake extends Error {}

export function wordsOf(text: string): string[] {
  const words = plainLine(text).text.match(TOKEN) ?? [];
  return words.map((word) => (CHARACTER.test(word) ? word : nameKey(word)));
}

/** What `read` gives, or the mistake that it meets. */
export function orMistake<T>(read: () => T): T | string {
  try {
    return read();
  } catch (error) {
    if (error instanceof Mistake) return error.message;
    throw error;
  }
}

/** The address that a text such as `list + R1` stands for just now, or what is wrong with it. */
export function readAddress(text: string, vocabulary: Vocabulary, cpu: CpuDetail): number | string {
  if (text.length > MAX_EXPRESSION) return `An address may be ${MAX_EXPRESSION} characters long at most.`;
  const words = wordsOf(text.trim().replace(/^\[(.*)\]$/, '$1'));
  if (words.length === 0) return 'Type an address, a label or a register, as in 100 or SP.';
  return orMistake(() => {
    const reader = new ValueReader(words, vocabulary);
    const address = reader.sum()(cpu.registers, cpu.memory);
    if (reader.next !== undefined)
      throw new Mistake(`${quote(reader.next)} cannot go here. An address can only add and subtract.`);
    return isAddress(address) ? address : `That is ${address}, which is outside memory. ${ADDRESSES}`;
  });
}

function isAddress(address: number): boolean {
  return address >= 0 && address < MEMORY_WORDS;
}

function wordAt(address: Value<number>): Value {
  return (registers, memory, frame) => {
    const at = address(registers, memory, frame);
    return isAddress(at) ? (memory[at] ?? 0) : undefined;
  };
}

/** Reads values from a list of words, and throws a `Mistake` where it cannot. */
export class ValueReader {
  protected at = 0;
  private readonly names: readonly string[];

  constructor(
    protected readonly words: readonly string[],
    private readonly vocabulary: Vocabulary,
  ) {
    const { set, symbols = [], variables = [] } = vocabulary;
    this.names = [...set.registers, ...set.values, ...symbols, ...variables].map(({ name }) => nameKey(name));
  }

  get next(): string | undefined {
    return this.words[this.at];
  }

  /** Terms with + and - between them. */
  sum(): Value<number> {
    const terms = [{ sign: 1, value: this.term() }];
    while (/^[-+]/.test(this.next ?? '')) {
      // The sign of a number is part of its word.
      const sign = this.take('-') ? -1 : 1;
      if (sign > 0) this.take('+');
      terms.push({ sign, value: this.term() });
    }
    return (...cpu) => terms.reduce((total, { sign, value }) => total + sign * value(...cpu), 0);
  }

  /** A term, or a word of memory. */
  protected value(): Value {
    const variable = this.variableNamed(this.next);
    if (variable && this.words[this.at + 1] === '[') return this.element(variable);
    if (!this.take('[')) return this.term();
    const first = this.at;
    const address = this.sum();
    if (
      this.at === first + 1 &&
      /^[-+]?\d/.test(this.words[first]) &&
      !isAddress(address([], new Int16Array()))
    )
      throw new Mistake(`${this.words[first]} is outside memory. ${ADDRESSES}`);
    if (!this.take(']')) {
      throw new Mistake(
        /^[*/%]/.test(this.next ?? '')
          ? 'An address can only add and subtract.'
          : 'A "[" has no "]" to close it.',
      );
    }
    return wordAt(address);
  }

  protected take(word: string): boolean {
    const found = this.next === word;
    if (found) this.at++;
    return found;
  }

  private variableNamed(word?: string): CVariable | undefined {
    const named = this.vocabulary.variables?.filter(({ name }) => nameKey(name) === word) ?? [];
    const other = named.find(({ name }) => name !== named[0].name);
    if (other)
      throw new Mistake(`A condition cannot tell ${named[0].name} from ${other.name}. Rename one of them.`);
    return named.at(-1);
  }

  /** Such as `grid[y][x]`. */
  private element(variable: CVariable): Value {
    const start = this.term();
    const strides = stridesOf(variable);
    const wrong = new Mistake(
      strides.length > 0
        ? `Write an element as ${variable.name}${'[0]'.repeat(strides.length)}.`
        : `${quote(variable.name)} has no elements that a condition can name.`,
    );
    const indexes = strides.map(() => {
      const index = this.take('[') && this.sum();
      if (!index || !this.take(']')) throw wrong;
      return index;
    });
    if (this.next === '[') throw wrong;
    return wordAt((...cpu) =>
      indexes.reduce((at, index, i) => at + strides[i] * index(...cpu), start(...cpu)),
    );
  }

  private term(): Value<number> {
    const { set, symbols = [] } = this.vocabulary;
    const word = this.words.at(this.at++);
    if (word === undefined)
      throw new Mistake(`A register or a number is missing after ${quote(this.words[this.at - 2])}.`);
    const variable = this.variableNamed(word);
    if (variable) return valueOfVariable(variable, set);
    const register = set.registers.findIndex(({ name }) => name === word);
    if (register >= 0) return (registers) => registers[register];
    const named = [...set.values, ...symbols].find(({ name }) => nameKey(name) === word);
    const value = named?.value ?? this.numberOf(word);
    return () => value;
  }

  private numberOf(word: string): number {
    const token = { key: word, text: word, from: 0, to: word.length };
    if (CHARACTER.test(word)) {
      const units = readQuoted({ kind: 'quoted', ...token });
      if (!Array.isArray(units)) throw new Mistake(units.message);
      if (units.length > 1) throw new Mistake(`${word} does not fit in one word.`);
      return units[0];
    }
    if (word === 'NULL' && this.vocabulary.variables) return 0;
    if (/^[-+]?\d/.test(word)) {
      const number = readNumber({ kind: 'word', ...token });
      if (typeof number === 'number') return number;
      throw new Mistake(number.message);
    }
    if (!/^[\p{L}_]/u.test(word))
      throw new Mistake(`A register or a number is missing before ${quote(word)}.`);
    const { symbols = [], variables } = this.vocabulary;
    const hasData = symbols.some(({ kind }) => kind === 'data');
    const meant = closest(word.replace(/^RO$/, 'R0'), [...this.names]);
    const written =
      [...symbols, ...(variables ?? [])].find(({ name }) => nameKey(name) === meant)?.name ?? meant;
    const advice = written ? ` Did you mean ${written}?` : hasData || variables ? '' : ' Try R0 or ACC.';
    const other = variables ? ' or a variable of this line' : hasData ? ' or a label' : '';
    throw new Mistake(`${quote(word)} is not a register${other}.${advice}`);
  }
}
