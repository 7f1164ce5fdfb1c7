// Where in a student's program a layout's labels and addresses are.
import { MEMORY_WORDS, nameKey } from '../../vm/index.ts';
import { counted } from './faults.ts';
import { type MemoryValues, numbersOf } from './layout.ts';
import type { TrialProgram } from './trial.ts';

export function isAddress(place: string): boolean {
  return /^\d+$/.test(place);
}

/** Such as `[list + 2]` or `[102]`. */
export function wordName(place: string, offset: number): string {
  if (isAddress(place)) return `[${Number(place) + offset}]`;
  return offset === 0 ? `[${place}]` : `[${place} + ${offset}]`;
}

function symbolOf({ symbols }: TrialProgram, label: string): TrialProgram['symbols'][number] | undefined {
  return (
    symbols.find(({ name }) => name === label) ?? symbols.find(({ name }) => nameKey(name) === nameKey(label))
  );
}

/** The address of the first of `count` words, or what is wrong. */
export function addressOf(program: TrialProgram, place: string, count: number): number | string {
  const symbol = isAddress(place) ? { kind: 'data', value: Number(place) } : symbolOf(program, place);
  if (!symbol && program.compiled) return `Your program needs a global variable called ${place}.`;
  if (!symbol) return `Your program needs data with the label ${place}, and has no such label.`;
  if (symbol.kind !== 'data')
    return `The label ${place} must be on data, such as a .word, and in your program it is ${symbol.kind === 'code' ? 'on an instruction' : 'a constant'}.`;
  if (symbol.value + count > MEMORY_WORDS)
    return `There is no room in memory for ${counted(count, 'word')} at ${place}.`;
  return symbol.value;
}

/** The index of a routine's first instruction, or what is wrong. */
export function routineAt(program: TrialProgram, label: string): number | string {
  const symbol = symbolOf(program, label);
  // The compiler leaves out a function that is never called.
  if (!symbol && program.compiled)
    return `Your program needs a function called ${label}, and main must use it.`;
  if (!symbol) return `Your program needs a routine with the label ${label}, and has no such label.`;
  return symbol.kind === 'code'
    ? symbol.value
    : `The label ${label} must be on an instruction, and in your program it is not.`;
}

/** A test's words may be more than the program set aside, and then they replace whatever comes next. */
export function overrunOf(program: TrialProgram, memory: MemoryValues = {}): string | undefined {
  for (const [place, words] of Object.entries(memory)) {
    const { length } = numbersOf(words);
    const start = addressOf(program, place, length);
    if (typeof start === 'string') continue;
    const hit = program.symbols.find(
      ({ kind, value }) => kind === 'data' && value > start && value < start + length,
    );
    if (hit)
      return `This test puts ${counted(length, 'word')} at ${place}, and they run over your ${hit.name}.`;
  }
  return undefined;
}
