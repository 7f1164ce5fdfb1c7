// The first pass: sorts the lines, and finds every name, so that one can be used above its definition.
import { MAX_INSTRUCTIONS } from '../machine/bytecode.ts';
import type { Instruction } from '../machine/instruction.ts';
import type { InstructionSet } from '../machine/instruction-set.ts';
import { checkCount } from './advice/operand-count.ts';
import type { Context } from './context.ts';
import { type Diagnostic, diagnose, type Problem, quote, type Report } from './diagnostics.ts';
import { type Directive, EQU, findDirective, LBL, LBL_FORM } from './directives.ts';
import { type Language, outsideCore } from './language.ts';
import { type Definition, Names } from './names.ts';
import { linesOf, type SourceLine } from './text/characters.ts';
import { type ParsedLine, skimLine } from './text/parser.ts';
import { isLocal, type Token } from './text/tokenizer.ts';

export interface Line extends ParsedLine {
  readonly line: SourceLine;
  /** The last plain label on this line or above it. */
  readonly scope?: Token;
}

/** A line that has something in an instruction's place. */
export interface Statement extends Line {
  readonly mnemonic: Token;
}

export interface InstructionLine extends Statement {
  readonly instruction: Instruction;
}

export interface DirectiveLine extends Statement {
  readonly directive: Directive;
  /** The labels on its data, or the constant that it defines. */
  readonly defines: readonly Definition[];
}

export interface Outline extends Context {
  /** All but the empty ones. */
  readonly lines: readonly Line[];
  readonly instructions: readonly InstructionLine[];
  readonly directives: readonly DirectiveLine[];
  /** Those with a stray character or an unknown instruction. */
  readonly unreadable: readonly Line[];
}

/** The labels that a line defines, in either way. */
export function labelsOf({ labels, mnemonic, operands: [name] }: ParsedLine): readonly Token[] {
  return mnemonic?.key === LBL && name?.kind === 'word' ? [...labels, name] : labels;
}

/** Gives a diagnostic instead for a program with too many instructions. */
export function outlineOf(source: string, language: Language, report: Report): Outline | Diagnostic {
  const { set, core, standalone, mostErrors = Infinity } = language;
  const names = new Names();
  const lines: Line[] = [];
  const instructions: InstructionLine[] = [];
  const directives: DirectiveLine[] = [];
  const unreadable: Line[] = [];
  /** The labels that have nothing after them yet. They mark code unless data comes first. */
  let waiting: Definition[] = [];
  let scope: Token | undefined;
  let errors = 0;

  for (const sourceLine of linesOf(source)) {
    if (sourceLine.text === '') continue;
    const fail = (problem?: Problem): void => {
      if (problem) errors++;
      report(sourceLine, problem);
    };
    const define = (token: Token, kind: Definition['kind'], value?: number): Definition => {
      const definition = { token, line: sourceLine, scope, kind, value };
      fail(names.define(definition));
      return definition;
    };

    const parsed = skimLine(sourceLine.text, set);
    for (const label of labelsOf(parsed)) {
      if (!isLocal(label)) scope = label;
      else if (core) fail({ at: label, message: outsideCore(`A local label such as ${quote(label.text)}`) });
      waiting.push(define(label, 'code', instructions.length));
    }
    const { labels, mnemonic, operands, comment, strays } = parsed;
    const instruction = mnemonic && set.find(mnemonic.key);
    // Spreading `parsed`, and copying each instruction's line, would take a third of the assembler's time.
    const line = { labels, mnemonic, operands, comment, strays, line: sourceLine, scope, instruction };
    lines.push(line);

    const directive = findDirective(mnemonic?.key);
    if (strays.length > 0 || (mnemonic && !instruction && !directive && mnemonic.key !== LBL)) {
      unreadable.push(line);
      for (const label of waiting) label.kind = 'broken';
      waiting = [];
    } else if (mnemonic?.key === LBL) {
      fail(checkLabelLine({ ...line, mnemonic }, language));
    } else if (mnemonic && instruction) {
      instructions.push(line as InstructionLine);
      waiting = [];
    } else if (mnemonic && directive?.makesData) {
      for (const label of waiting) Object.assign(label, { kind: 'data', value: undefined });
      directives.push({ ...line, mnemonic, directive, defines: waiting });
      waiting = [];
    } else if (mnemonic && directive) {
      const isNamed = directive === EQU && operands[0]?.kind === 'word';
      directives.push({
        ...line,
        mnemonic,
        directive,
        defines: isNamed ? [define(operands[0], 'constant')] : [],
      });
    }

    if (instructions.length + unreadable.length > MAX_INSTRUCTIONS) {
      const message = `This program is too long: it may have ${MAX_INSTRUCTIONS.toLocaleString('en')} instructions.`;
      return diagnose('error', sourceLine, { at: mnemonic ?? strays[0], message });
    }
    if (errors + unreadable.length > mostErrors) break;
  }

  const usesFull = standalone || directives.length > 0 || instructions.some((line) => isExtended(line, set));
  const isCutShort = errors + unreadable.length > mostErrors;
  return {
    language,
    names,
    full: usesFull && !core,
    isCutShort,
    lines,
    instructions,
    directives,
    unreadable,
  };
}

function checkLabelLine(statement: Statement, { set }: Language): Problem | undefined {
  const [name] = statement.operands;
  if (!name || name.kind === 'word') return checkCount(statement, LBL_FORM, set);
  return {
    at: name,
    message: `A label's name has no quotes or brackets: write it as in ${LBL_FORM.example}.`,
  };
}

function isExtended({ instruction, operands }: InstructionLine, set: InstructionSet): boolean {
  const isExtendedOperand = (token: Token, i: number): boolean =>
    isLocal(token) ||
    (instruction.operands[i] !== 'label' &&
      set.registers[set.findRegister(token.key) ?? 0].extended === true);
  return instruction.extended === true || operands.some(isExtendedOperand);
}
