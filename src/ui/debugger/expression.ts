// The values in a breakpoint's condition, and the address typed into the memory view.
import type { CpuDetail, InstructionSet, ProgramSymbol } from '../../vm/index.ts';
import { closest, MEMORY_WORDS, nameKey, plainLine, quote, readNumber } from '../../vm/index.ts';

export const MAX_EXPRESSION = 120;

/** Takes the registers in the order of `InstructionSet.registers`. A word outside memory has no value. */
export type Value<T = number | undefined> = (registers: readonly number[], memory: CpuDetail['memory']) => T;

/** What the words of an expression may stand for. */
export interface Vocabulary {
  readonly set: InstructionSet;
  readonly symbols?: readonly ProgramSymbol[];
}

const TOKEN = /[-+]?\d[\w.]*|[\p{L}_][\p{L}\p{M}\p{N}_.]*|[<>=!]+|&&|\|\||\S/gu;
const ADDRESSES = `Addresses go from 0 to ${MEMORY_WORDS - 1}.`;

export class Mistake extends Error {}

export function wordsOf(text: string): string[] {
  return nameKey(plainLine(text).text).match(TOKEN) ?? [];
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

/** Reads values from a list of words, and throws a `Mistake` where it cannot. */
export class ValueReader {
  protected at = 0;
  private readonly names: readonly string[];

  constructor(
    protected readonly words: readonly string[],
    private readonly vocabulary: Vocabulary,
  ) {
    const { set, symbols = [] } = vocabulary;
    this.names = [...set.registers, ...set.values, ...symbols].map(({ name }) => nameKey(name));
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
    return (registers, memory) =>
      terms.reduce((total, { sign, value }) => total + sign * value(registers, memory), 0);
  }

  /** A term, or a word of memory. */
  protected value(): Value {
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
    return (registers, memory) => {
      const at = address(registers, memory);
      return isAddress(at) ? (memory[at] ?? 0) : undefined;
    };
  }

  protected take(word: string): boolean {
    const found = this.next === word;
    if (found) this.at++;
    return found;
  }

  private term(): Value<number> {
    const { set, symbols = [] } = this.vocabulary;
    const word = this.words.at(this.at++);
    if (word === undefined)
      throw new Mistake(`A register or a number is missing after ${quote(this.words[this.at - 2])}.`);
    const register = set.registers.findIndex(({ name }) => name === word);
    if (register >= 0) return (registers) => registers[register];
    const named = [...set.values, ...symbols].find(({ name }) => nameKey(name) === word);
    const value = named?.value ?? this.numberOf(word);
    return () => value;
  }

  private numberOf(word: string): number {
    if (/^[-+]?\d/.test(word)) {
      const number = readNumber({ kind: 'word', key: word, text: word, from: 0, to: word.length });
      if (typeof number === 'number') return number;
      throw new Mistake(number.message);
    }
    if (!/^[\p{L}_]/u.test(word))
      throw new Mistake(`A register or a number is missing before ${quote(word)}.`);
    const { symbols = [] } = this.vocabulary;
    const hasData = symbols.some(({ kind }) => kind === 'data');
    const meant = closest(word.replace(/^RO$/, 'R0'), [...this.names]);
    const written = symbols.find(({ name }) => nameKey(name) === meant)?.name ?? meant;
    const advice = written ? ` Did you mean ${written}?` : hasData ? '' : ' Try R0 or ACC.';
    throw new Mistake(`${quote(word)} is not a register${hasData ? ' or a label' : ''}.${advice}`);
  }
}
