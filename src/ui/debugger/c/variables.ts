// A C program's variables, read from a CPU.
import {
  type Compiled,
  type CpuState,
  type CVariable,
  type InstructionSet,
  MEMORY_WORDS,
  PC,
} from '../../../vm/index.ts';

/** Of an array or a string, no more words than this are shown. */
const MOST_WORDS = 64;

export interface ShownVariable {
  /** The same from one step to the next, and different for each call of a recursive function. */
  readonly key: string;
  readonly name: string;
  readonly type: string;
  readonly isGlobal: boolean;
  /** A register's name, or an address in brackets. */
  readonly home: string;
  /** The value as text, in pieces, so that one element of an array can be marked as changed. */
  readonly pieces: readonly string[];
}

/** A variable in one call. `address` is missing if it is in a register. */
interface Placed {
  readonly variable: CVariable;
  readonly address?: number;
}

const wordsIn = (lengths: readonly number[]): number => lengths.reduce((words, length) => words * length, 1);

/** Those in scope in the call at this depth, where 0 is the outermost code. */
function placedAt({ variables }: Compiled, { frames, registers }: CpuState, depth: number): Placed[] {
  const pc = frames.at(depth)?.from ?? registers[PC];
  return variables
    .filter(({ from, to }) => from <= pc && pc < to)
    .flatMap((variable): Placed | [] => {
      const { home } = variable;
      if (home.kind !== 'frame')
        return { variable, address: home.kind === 'address' ? home.address : undefined };
      return depth > 0 ? { variable, address: frames[depth - 1].slot + home.offset } : [];
    });
}

/** The present function's parameters and locals, then the globals. One that another hides is left out. */
export function variablesAt(compiled: Compiled, cpu: CpuState, set: InstructionSet): ShownVariable[] {
  const depth = cpu.frames.length;
  const visible = new Map(placedAt(compiled, cpu, depth).map((placed) => [placed.variable.name, placed]));
  const shown = [...visible.values()].map(({ variable, address }): ShownVariable => {
    const { name, type, isGlobal, home, line, lengths } = variable;
    const register = home.kind === 'register' ? home.name : undefined;
    const wordAt = (offset: number): number =>
      address === undefined
        ? cpu.registers[set.registers.findIndex((other) => other.name === register)]
        : (cpu.memory[address + offset] ?? 0);
    const spell = (word: number): string => spellWord(word, variable, compiled, cpu);
    return {
      key: `${name} ${line} ${home.kind === 'address' ? '' : depth}`,
      ...{ name, type, isGlobal },
      home: register ?? `[${address}]`,
      pieces: piecesOf(lengths, 0, variable.holds === 'char', wordAt, spell),
    };
  });
  return shown.sort((a, b) => Number(a.isGlobal) - Number(b.isGlobal));
}

function piecesOf(
  lengths: readonly number[],
  start: number,
  isChar: boolean,
  wordAt: (offset: number) => number,
  spell: (word: number) => string,
): string[] {
  if (lengths.length === 0) return [spell(wordAt(start))];
  const [length, ...inner] = lengths;
  const isText = isChar && inner.length === 0 && wordAt(start) !== 0;
  const text = isText && stringIn(Array.from({ length }, (_, at) => wordAt(start + at)));
  if (text) return [text];

  const pieces = ['{'];
  for (let at = 0; at < length; at++) {
    const offset = start + at * wordsIn(inner);
    if (at > 0) pieces.push(', ');
    if (offset >= MOST_WORDS) return [...pieces, '…', '}'];
    pieces.push(...piecesOf(inner, offset, isChar, wordAt, spell));
  }
  return [...pieces, '}'];
}

const ESCAPES: Readonly<Record<number, string>> = { 9: '\\t', 10: '\\n', 34: '\\"', 92: '\\\\' };

function characterOf(word: number): string | undefined {
  const character = String.fromCharCode(word);
  return ESCAPES[word] ?? (/[\p{Cc}\p{Cf}\p{Cn}]/u.test(character) ? undefined : character);
}

/** The string that these words start with, in quotes, if they hold text and its closing 0. */
function stringIn(words: readonly number[]): string | undefined {
  const end = words.indexOf(0);
  const characters = words.slice(0, end).map(characterOf);
  if (end < 0 || characters.includes(undefined)) return undefined;
  return `"${characters.slice(0, MOST_WORDS).join('')}"${end > MOST_WORDS ? '…' : ''}`;
}

function spellCharacter(word: number): string {
  const character = word === 34 ? '"' : word === 39 ? "\\'" : characterOf(word);
  return character ? `${word} '${character}'` : `${word}`;
}

function spellWord(word: number, { holds, type }: CVariable, compiled: Compiled, cpu: CpuState): string {
  if (holds !== 'pointer') return holds === 'char' ? spellCharacter(word) : `${word}`;
  if (word === 0) return 'NULL';
  if (word < 0 || word >= MEMORY_WORDS) return `${word} (outside memory)`;

  const pointee = cpu.memory[word] ?? 0;
  const isText = /^(const )?char \*(const)? ?(\[\d*\])*$/.test(type);
  const value = isText ? (stringIn([...cpu.memory.subarray(word)]) ?? spellCharacter(pointee)) : pointee;
  const name = nameOfAddress(word, compiled, cpu);
  return `${word} -> ${name ? `${name}: ` : ''}${value}`;
}

/** Such as `grid[1][2]`. It may be a variable of any call that is in progress. */
function nameOfAddress(word: number, compiled: Compiled, cpu: CpuState): string | undefined {
  for (let depth = cpu.frames.length; depth >= 0; depth--) {
    for (const { variable, address } of placedAt(compiled, cpu, depth)) {
      const { name, lengths } = variable;
      const offset = word - (address ?? Infinity);
      if (offset < 0 || offset >= wordsIn(lengths)) continue;
      const indexes = lengths.map(
        (length, at) => Math.floor(offset / wordsIn(lengths.slice(at + 1))) % length,
      );
      return name + indexes.map((index) => `[${index}]`).join('');
    }
  }
  return undefined;
}

/** The most variables that a program has in scope at once. An array counts twice, as it often takes two rows. */
export function mostVariableRows({ variables }: Compiled): number {
  const changes = variables
    .flatMap(({ from, to, lengths }) => {
      const rows = lengths.length > 0 ? 2 : 1;
      return [
        { at: from, rows },
        { at: to, rows: -rows },
      ];
    })
    .sort((a, b) => a.at - b.at || a.rows - b.rows);
  let [now, most] = [0, 0];
  for (const { rows } of changes) {
    now += rows;
    most = Math.max(most, now);
  }
  return most;
}

/** The name of the function that the CPU is in. */
export function functionAt({ functions }: Compiled, { registers }: CpuState): string | undefined {
  return functions.find(({ from, to }) => from <= registers[PC] && registers[PC] < to)?.name;
}
