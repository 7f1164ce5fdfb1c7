// Shows how a line from another assembler is written here.
import type { Context } from '../context.ts';
import { isProblem, type Problem, quote, replaceWith, type Span } from '../diagnostics.ts';
import { EQU, findDirective, STRING } from '../directives.ts';
import { instructionRefusal, outsideCore } from '../language.ts';
import type { Line } from '../outline.ts';
import { readStatement } from '../statements.ts';
import { parseLine } from '../text/parser.ts';
import { isString, readQuoted } from '../text/quoted.ts';
import { readFixedValue, readValue, spelledLike } from '../values.ts';
import { meantDirective, noteOnDirective, rewriteDirective } from './foreign-directives.ts';
import { noteOn, rewriteInstruction } from './foreign-instructions.ts';
import { operandsAfter, ourOperand, withOurRegisters } from './foreign-operands.ts';
import type { Rewriting } from './rewriting.ts';

/** For a line that does not assemble. */
export function inOurWay(line: Line, context: Context): Problem | undefined {
  const isFirst = !line.mnemonic || line.strays.every(({ from }) => from > (line.mnemonic?.from ?? 0));
  return isFirst ? (asInstruction(line, context) ?? asDirective(line, context)) : undefined;
}

function asInstruction(line: Line, context: Context): Problem | undefined {
  const { mnemonic, scope } = line;
  const typed = mnemonic && operandsAfter(mnemonic, line);
  if (!typed) return undefined;
  const { language } = context;
  const isOurs = language.set.find(mnemonic.key) !== undefined;
  const unknown = isOurs ? '' : `There is no instruction ${quote(mnemonic.text)}. `;

  const rewriting = rewriteInstruction(
    { mnemonic, scope },
    typed.texts,
    typed.texts.map(ourOperand),
    context,
  );
  if (!rewriting) {
    const note = isOurs ? undefined : noteOn(mnemonic.key, context);
    return note ? { at: mnemonic, message: unknown + note } : undefined;
  }
  const { text, isGuess } = withOurRegisters(rewriting.lines.join('\n'), context);
  const lines = text.split('\n');
  const assembles = lines.every((ours) => isSound(ours, line, context));
  // The ordinary errors say more about one of our own instructions, unless its whole form is foreign.
  const isSame = rewriting.lines.join() === `${mnemonic.key} ${typed.texts.join(', ').replaceAll('#', '')}`;
  if (isOurs && (isSame || !assembles)) return undefined;

  const instructions = lines.flatMap((ours) => language.set.find(ours.split(' ')[0]) ?? []);
  if (instructions.some((instruction) => instructionRefusal(instruction, language))) {
    return { at: mnemonic, message: unknown + outsideCore('What it does') };
  }
  const at = { from: mnemonic.from, to: typed.to };
  const countsBytes = /^[LS][HWD]U?$|^(LD|ST)R/.test(mnemonic.key) && /[-+] \d/.test(text);
  const note = [
    rewriting.note,
    countsBytes && 'An address counts words, not bytes.',
    isGuess && `The registers are R0 to ${context.full ? 'R7' : 'R3'}.`,
  ];
  return shown(unknown, at, {
    lines,
    note: note.filter(Boolean).join(' '),
    isGuess: isGuess || rewriting.isGuess || !assembles,
  });
}

function asDirective(line: Line, context: Context): Problem | undefined {
  const { mnemonic, comment } = line;
  const { core } = context.language;
  const noted = mnemonic && noteOnDirective(mnemonic.key);
  if (noted) {
    const at = { from: mnemonic.from, to: line.line.text.slice(0, comment?.from).trimEnd().length };
    const note = core ? outsideCore('A directive') : noted.note;
    const fix = noted.isNeedless ? replaceWith(at, '', 'Remove it') : undefined;
    return { at, message: `There is no ${quote(mnemonic.text)} here. ${note}`, fix };
  }

  const meant = meantDirective(line, context);
  const rewriting = meant && rewriteDirective(meant, line);
  if (!rewriting) return undefined;
  const { directive, from, name } = meant;
  const at = { from, to: rewriting.to };
  if (core) return { at, message: outsideCore(directive === EQU ? 'A constant' : 'Data in memory') };
  const isNameFree = !name || !spelledLike(name, context.language.set);
  if (isNameFree && isSound(rewriting.lines[0], line, context)) return shown('', at, rewriting);
  if (findDirective(mnemonic?.key)) return undefined;
  return {
    at,
    message: `Here that is written with ${directive.name} and ${directive.needs}, as in ${directive.example}.`,
  };
}

function shown(opening: string, at: Span, { lines, note, isGuess }: Rewriting): Problem {
  const ours = lines.join(' and then ');
  const message = `${opening}Here that is written ${ours}.${note ? ` ${note}` : ''}`;
  // The editor indents only one new line.
  const isFixable = !isGuess && lines.length <= 2;
  return { at, message, fix: isFixable ? replaceWith(at, lines.join('\n'), `Change to ${ours}`) : undefined };
}

/** Whether a line would assemble in the place of another. */
function isSound(text: string, { line, scope }: Line, context: Context): boolean {
  const { set } = context.language;
  const parsed = parseLine(text, set);
  const { mnemonic, operands, strays } = parsed;
  if (!mnemonic || strays.length > 0) return false;
  const statement = { ...parsed, mnemonic, line, scope };
  const instruction = set.find(mnemonic.key);
  if (instruction) return readStatement(statement, instruction, context).problems.length === 0;

  const directive = findDirective(mnemonic.key);
  if (!directive || operands.length !== (directive.count ?? Math.max(1, operands.length))) return false;
  if (directive === STRING) return isString(operands[0]) && !isProblem(readQuoted(operands[0]));
  if (directive === EQU) return !isProblem(readValue(operands[1], 'value', statement, context));
  return operands.every((token) => !isProblem(readFixedValue(token, statement, context)));
}
