// Compares what a program ended with and what a layout expects.
import { quote, type RegisterName, type Registers } from '../../vm/index.ts';
import { counted } from './faults.ts';
import { type Expected, numbersOf, type Words } from './layout.ts';
import { addressOf, routineAt, wordName } from './places.ts';
import type { TrialProgram } from './trial.ts';

/** A CPU whose trial is over. */
export interface Ending {
  readonly registers: Registers;
  readonly output: string;
  read(address: number): number;
  /** How often the instruction at this index was called. */
  callsOf?(index: number): number;
}

/** What a program had in place of each expected value. A label that it lacks is left out. */
export interface Got extends Expected {
  readonly memory?: Readonly<Record<string, readonly number[]>>;
}

/** How much more output than was expected is kept, since a trial is sent between threads. */
const SPARE_OUTPUT = 200;

export function tidyOutput(text: string): string {
  return text
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .trim();
}

/** `fault` is the first difference. */
export function compared(
  expected: Expected,
  ending: Ending,
  program: TrialProgram,
): { got: Got; fault?: string } {
  const faults: (string | undefined)[] = [];
  const registers: Record<string, number> = {};
  const memory: Record<string, number[]> = {};
  const calls: Record<string, number> = {};

  for (const [name, wanted] of Object.entries(expected.registers ?? {})) {
    const held = ending.registers[name as RegisterName];
    registers[name] = held;
    if (held !== wanted) faults.push(`When your program ended, ${name} was ${held} and should be ${wanted}.`);
  }
  for (const [place, words] of Object.entries(expected.memory ?? {})) {
    const wanted = numbersOf(words);
    const address = addressOf(program, place, wanted.length);
    if (typeof address === 'number') memory[place] = wanted.map((_, i) => ending.read(address + i));
    faults.push(typeof address === 'number' ? wrongWord(place, words, memory[place]) : address);
  }
  const output = tidyOutput(ending.output);
  if (expected.output !== undefined) faults.push(wrongOutput(tidyOutput(expected.output), output));
  for (const [label, least] of Object.entries(expected.calls ?? {})) {
    const index = routineAt(program, label);
    if (typeof index === 'number') calls[label] = ending.callsOf?.(index) ?? 0;
    faults.push(typeof index === 'number' ? tooFewCalls(label, least, calls[label]) : index);
  }

  const kept =
    expected.output === undefined ? undefined : output.slice(0, expected.output.length + SPARE_OUTPUT);
  return { got: { registers, memory, calls, output: kept }, fault: faults.find(Boolean) };
}

function wrongWord(place: string, words: Words, held: readonly number[]): string | undefined {
  const wanted = numbersOf(words);
  const wrong = [...wanted.keys()].filter((i) => held[i] !== wanted[i]);
  if (wrong.length === 0) return undefined;
  const [first] = wrong;
  const shown = (word: number): string =>
    typeof words === 'string' && word >= 32 && word < 127
      ? `${word} ('${String.fromCharCode(word)}')`
      : `${word}`;
  const others = wrong.length > 1 ? ` In all, ${wrong.length} of the ${wanted.length} words are wrong.` : '';
  return `When your program ended, the word at ${wordName(place, first)} was ${shown(held[first])} and should be ${shown(wanted[first])}.${others}`;
}

function wrongOutput(wanted: string, printed: string): string | undefined {
  if (printed === wanted) return undefined;
  const [wantedLines, lines] = [wanted, printed].map((text) => (text === '' ? [] : text.split('\n')));
  const at = [...wantedLines, undefined].findIndex((line, i) => line !== lines[i]);
  if (lines.length === 0)
    return `Your program printed nothing. It should start with ${quote(wantedLines[0])}.`;
  if (at === lines.length)
    return `Your program printed only ${counted(at, 'line')}. The next should be ${quote(wantedLines[at])}.`;
  if (at === wantedLines.length)
    return `Your program should print ${at === 0 ? 'nothing' : `only ${counted(at, 'line')}`}, but went on with ${quote(lines[at])}.`;
  if (lines[at].includes('\0'))
    return `Line ${at + 1} of your output has the character 0 in it. That only marks a string's end, so stop before printing it.`;
  return `Line ${at + 1} of your output was ${quote(lines[at])} and should be ${quote(wantedLines[at])}.`;
}

function tooFewCalls(label: string, least: number, made: number): string | undefined {
  if (made >= least) return undefined;
  const did = made === 0 ? 'never did' : `did so only ${counted(made, 'time')}`;
  return `The answer is right, but your program should CALL ${label} at least ${counted(least, 'time')} here, and ${did}.`;
}
