import type { InstructionSet } from '../../machine/instruction-set.ts';
import { findDirective, LBL } from '../directives.ts';
import { type Token, tokenize } from './tokenizer.ts';

/** The parts of one line. Any line parses: whether it makes sense is for the assembler to say. */
export interface ParsedLine {
  /** Names written as `name:`. */
  readonly labels: readonly Token[];
  /** An instruction's name, `LBL`, a directive, or a mistake. */
  readonly mnemonic?: Token;
  /** Words, quoted text and addresses. */
  readonly operands: readonly Token[];
  readonly comment?: Token;
  /** Characters that have no place in the line. */
  readonly strays: readonly Token[];
}

/** A line that has more than `MOST_WORDS` in this many characters is prose, and the rest of it changes nothing. */
const OPENING = 200;
const MOST_WORDS = 8;

/** As `parseLine`, but it spares itself the rest of a paragraph. */
export function skimLine(line: string, set: InstructionSet): ParsedLine {
  const opening = parseLine(line.slice(0, OPENING), set);
  const isProse =
    opening.operands.length + opening.strays.length > MOST_WORDS && !findDirective(opening.mnemonic?.key);
  return line.length <= OPENING || isProse ? opening : parseLine(line, set);
}

export function parseLine(line: string, set: InstructionSet): ParsedLine {
  const all = tokenize(line);
  const comment = all.at(-1)?.kind === 'comment' ? all.pop() : undefined;
  const tokens = withoutLanguageTag(all).filter(({ kind }) => kind !== 'fence' && kind !== 'comma');

  const labels: Token[] = [];
  let at = 0;
  for (; tokens[at]?.kind === 'word' && tokens[at + 1]?.kind === 'colon'; at += 2) labels.push(tokens[at]);

  const rest = tokens.slice(at);
  const first = rest.findIndex(({ kind }) => kind === 'word');
  const isPart = ({ kind }: Token, i: number): boolean =>
    first >= 0 && i >= first && (kind === 'word' || kind === 'quoted' || kind === 'address');
  const [mnemonic, ...operands] = rest.filter(isPart);
  const endsWithName = mnemonic?.key === LBL || set.find(mnemonic?.key)?.operands.at(-1) === 'label';
  const name = mnemonic?.key === LBL ? operands[0] : operands.at(-1);
  const afterName = endsWithName ? rest[rest.indexOf(name as Token) + 1] : undefined;
  const spareColon = name && afterName?.kind === 'colon' ? afterName : undefined;
  const strays = rest.filter((token, i) => !isPart(token, i) && token !== spareColon);
  return { labels, mnemonic, operands, comment, strays };
}

/** What people and chat apps write after a Markdown fence. Any other word is taken as code, so that none vanishes. */
const LANGUAGE =
  /ASM|ASSEMBL|^(X86|ARM|MIPS|RISCV|GAS|S|Z80|6502|TANKS?|TREADS|TE?XT|PLAIN(TEXT)?|CODE|NONE|(BA)?SH|SHELL|C(PP|SS|SHARP)?|JS|JAVA(SCRIPT)?|PY(THON)?|LUA|INI|YAML|SQL|VBNET|LESS|MAKEFILE|MARKDOWN)$/;

/** Drops the `asm` of "```asm", with any "++", .class or title="…" after it. Code on the same line stays. */
function withoutLanguageTag(tokens: readonly Token[]): readonly Token[] {
  const [fence, tag, ...rest] = tokens;
  const isTagged =
    fence?.kind === 'fence' &&
    fence.text.length >= 3 &&
    tag &&
    LANGUAGE.test(tag.key) &&
    rest[0]?.kind !== 'colon';
  if (!isTagged) return tokens;
  const isClass = rest[0]?.text.startsWith('.') && !findDirective(rest[0].key) && rest[1]?.kind !== 'colon';
  const isOdd = isClass || ['stray', 'quoted', 'address'].includes(rest[0]?.kind);
  return isOdd || (rest[1]?.text === '=' && /^[a-z]{4,}$/.test(rest[0].text)) ? [] : rest;
}
