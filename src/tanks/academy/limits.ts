// What a lesson asks of the program itself, whatever it does on the layouts.

import { translateProgram } from '../../compiler/index.ts';
import type { Ruleset } from '../../engine/index.ts';
import {
  type Assembly,
  InstructionSet,
  type Language,
  linesOf,
  mnemonicAt,
  type ProgramText,
  parseLine,
  refusal,
  type Syntax,
  usesOf,
  WORDS,
} from '../../vm/index.ts';
import { hasArena, type Lesson } from './lesson.ts';
import type { TrialProgram } from './trial.ts';

export function languageOf(ruleset: Ruleset, lesson: Lesson): Language {
  const { core, syntax, layouts } = lesson;
  const givenRegisters = layouts.flatMap(({ given }) => Object.keys(given?.registers ?? {}));
  return { set: InstructionSet.of(ruleset), core, syntax, standalone: !hasArena(lesson), givenRegisters };
}

/** Whether a lesson goes beyond what a beginner is shown, which its solution tells. */
export function usesFullMachine(ruleset: Ruleset, lesson: Lesson): boolean {
  const set = InstructionSet.of(ruleset);
  const { bytecode } = assemblyFor(ruleset, lesson, { source: lesson.solution, syntax: lesson.syntax });
  if (!bytecode) return false;
  return (
    Object.values(bytecode.mnemonics).some((name) => set.find(name)?.extended) ||
    [...usesOf(bytecode, set).registers].some((number) => set.registers[number].extended)
  );
}

const WRONG_SYNTAX: Readonly<Record<Syntax, string>> = {
  asm: 'This program is assembly, and this lesson is to be written in C.',
  c: 'This program is C, and this lesson is about writing the assembly yourself.',
};

/** The program as the lesson reads it. One in the other syntax is refused, whether it says so or only looks it. */
export function assemblyFor(
  ruleset: Ruleset,
  lesson: Lesson,
  { source, syntax = 'asm' }: ProgramText,
  mostErrors?: number,
): Assembly {
  const translation = translateProgram({ source, syntax }, { ...languageOf(ruleset, lesson), mostErrors });
  const written = translation.resembles ?? syntax;
  return written === (lesson.syntax ?? 'asm') ? translation : wrongSyntax(written);
}

/** What comes of a program in this syntax, in a lesson that takes the other. */
export function wrongSyntax(syntax: Syntax): Assembly {
  return { lines: [], symbols: [], diagnostics: [refusal(WRONG_SYNTAX[syntax])] };
}

/** Aliases count. */
function addressesOf(set: InstructionSet, { bytecode }: TrialProgram, name: string): number[] {
  return Array.from({ length: bytecode.words.length / WORDS }, (_, address) => address).filter(
    (address) => set.find(mnemonicAt(bytecode, address) ?? '') === set.find(name),
  );
}

export function forbiddenUse(
  set: InstructionSet,
  { forbids = [] }: Lesson,
  program: TrialProgram,
): string | undefined {
  const [address] = forbids.flatMap((name) => addressesOf(set, program, name));
  if (address === undefined) return undefined;
  return `This lesson is to be solved without ${mnemonicAt(program.bytecode, address)}, which line ${program.lines[address]} uses.`;
}

/** `ran` has the addresses that ran. */
export function skippedIdea(
  set: InstructionSet,
  { needs = [] }: Lesson,
  program: TrialProgram,
  ran: ReadonlySet<number>,
): string | undefined {
  const missing = needs.find((name) => !addressesOf(set, program, name).some((address) => ran.has(address)));
  if (!missing) return undefined;
  return addressesOf(set, program, missing).length > 0
    ? `That works, but this lesson is about ${missing}, and your program never runs it.`
    : `That works, but this lesson is about ${missing}. Solve it with ${missing} in your program.`;
}

function keysOf(line: string, set: InstructionSet): string[] {
  const { labels, mnemonic, operands } = parseLine(line, set);
  const tokens = operands.flatMap((operand) => operand.parts ?? operand);
  return [...labels.map(({ key }) => `${key}:`), ...[mnemonic ?? [], tokens].flat().map(({ key }) => key)];
}

/** Comments, letter case and layout aside. */
function wordsOf(source: string, set: InstructionSet): { key: string; line: number }[] {
  return [...linesOf(source)].flatMap(({ text, number }) =>
    keysOf(text, set).map((key) => ({ key, line: number })),
  );
}

export function changedFixedPart(
  set: InstructionSet,
  { fixed, onlyData }: Lesson,
  source: string,
  { lines }: TrialProgram,
): string | undefined {
  const [wanted, words] = [fixed ?? '', source].map((text) => wordsOf(text, set));
  let best = { start: 0, length: 0 };
  for (const start of words.keys()) {
    let length = 0;
    while (length < wanted.length && words[start + length]?.key === wanted[length].key) length++;
    if (length > best.length) best = { start, length };
  }
  if (best.length < wanted.length) {
    const line = fixed?.split('\n')[wanted[best.length].line - 1].trim();
    return `The code that this lesson gives you must stay as it is, with nothing added inside it. Yours differs at "${line}".`;
  }
  const [first, last] = [words[best.start]?.line, words[best.start + best.length - 1]?.line];
  const own = onlyData ? lines.find((line) => !(line >= first && line <= last)) : undefined;
  return own === undefined
    ? undefined
    : `In this lesson you write only data, and line ${own} is an instruction of your own.`;
}
