import type { InstructionSet } from '../machine/instruction-set.ts';
import { closest } from './spelling.ts';
import { type Token, tokenize } from './tokenizer.ts';

/** The parts of one line. Any line parses: whether it makes sense is for the assembler to say. */
export interface ParsedLine {
  /** Names written as `name:`. */
  readonly labels: readonly Token[];
  /** An instruction's name, `LBL`, or a mistake. */
  readonly mnemonic?: Token;
  readonly operands: readonly Token[];
  readonly comment?: Token;
  /** Characters that have no place in the line. */
  readonly strays: readonly Token[];
}

export const LBL = 'LBL';

export function parseLine(line: string, set: InstructionSet): ParsedLine {
  const all = tokenize(line);
  const comment = all.at(-1)?.kind === 'comment' ? all.pop() : undefined;
  const tokens = opensFence(all, set) ? [] : all.filter(({ kind }) => kind !== 'fence' && kind !== 'comma');

  const labels: Token[] = [];
  let at = 0;
  for (; tokens[at]?.kind === 'word' && tokens[at + 1]?.kind === 'colon'; at += 2) labels.push(tokens[at]);

  const rest = tokens.slice(at);
  const [mnemonic, ...operands] = rest.filter(({ kind }) => kind === 'word');
  const endsWithName = mnemonic?.key === LBL || set.find(mnemonic?.key)?.operands.at(-1) === 'label';
  const spareColon = endsWithName && rest.at(-1)?.kind === 'colon' ? rest.at(-1) : undefined;
  const strays = rest.filter((token) => token.kind !== 'word' && token !== spareColon);
  return { labels, mnemonic, operands, comment, strays };
}

/** Whether the line is a Markdown fence with the name of a language, such as ```asm. */
function opensFence([fence, word, next]: readonly Token[], set: InstructionSet): boolean {
  if (fence?.kind !== 'fence' || fence.text.length < 3 || word?.kind !== 'word') return false;
  // Code can follow the fence at once too, and a slip in it must not vanish: ```MOVF is no language.
  const isCode = word.key === LBL || set.find(word.key) !== undefined || next?.kind === 'colon';
  return (
    !isCode &&
    (/asm|assembl/i.test(word.text) || closest(word.key, set.names()) === undefined || word.key.length < 3)
  );
}
