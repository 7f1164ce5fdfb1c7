// The directives of other assemblers, and the same in ours.
import type { Context } from '../context.ts';
import type { Span } from '../diagnostics.ts';
import { DIRECTIVES, type Directive, EQU, findDirective, STRING, WORD, ZERO } from '../directives.ts';
import type { Line } from '../outline.ts';
import { looksLikeNumber } from '../text/numbers.ts';
import { isString } from '../text/quoted.ts';
import type { Token } from '../text/tokenizer.ts';
import { operandsAfter, ourOperand } from './foreign-operands.ts';
import type { Rewriting } from './rewriting.ts';
import { closest } from './spelling.ts';

/** Those that can simply be removed. */
const NEEDLESS: readonly [RegExp, string][] = [
  [
    /^(\.(DATA|TEXT|CODE|BSS|RODATA)|\.?(SECTION|SEGMENT))$/,
    'There are no sections: data such as count: .word 0 can stand anywhere among the code.',
  ],
  [
    /^(\.?(GLOBL|GLOBAL|EXTERN)|\.MODEL|\.ENT)$/,
    'A program is one file, and starts at its first instruction.',
  ],
  [/^(\.(P2|B)?ALIGN|\.EVEN)$/, 'Every value takes one word, so nothing needs aligning.'],
  [/^\.END$/, 'A program needs no mark at its end.'],
];
const ORIGIN = /^\.?ORI?G$/;

export function noteOnDirective(key: string): { note: string; isNeedless: boolean } | undefined {
  const needless = NEEDLESS.find(([names]) => names.test(key));
  if (needless) return { note: needless[1], isNeedless: true };
  const note = 'Data is laid out from address 0, in order. Leave a gap with .zero.';
  return ORIGIN.test(key) ? { note, isNeedless: false } : undefined;
}

/** A line that was meant as a directive. */
export interface MeantDirective {
  readonly directive: Directive;
  /** Where the text to replace starts. */
  readonly from: number;
  /** What the values follow. */
  readonly keyword: Pick<Span, 'to'>;
  /** The name that it defines, unless that is a label which can stay. */
  readonly name?: Token;
}

function directiveFor({ key }: Token): Directive | undefined {
  const names = DIRECTIVES.map(({ name }) => name.toUpperCase());
  return (
    findDirective(key) ??
    DIRECTIVES.find(({ mistakenFor }) => mistakenFor.test(key)) ??
    (key.startsWith('.') ? findDirective(closest(key, names)) : undefined)
  );
}

export function meantDirective(line: Line, { language, full }: Context): MeantDirective | undefined {
  const { labels, mnemonic, operands, strays } = line;
  const [first] = operands;
  const label = labels.at(-1);
  if (!mnemonic) {
    const isText = label && strays.length === 1 && isString(strays[0]);
    return isText ? { directive: STRING, from: strays[0].from, keyword: { to: strays[0].from } } : undefined;
  }
  const { from, key } = mnemonic;
  if (language.set.find(key) || language.set.findRegister(key) !== undefined) return undefined;

  // Without its dot, a word such as "skip" or "fill" is more likely prose.
  const isLikely = (word: Token): boolean =>
    word.key.startsWith('.') || full || /^(D[BWDQ]|EQU|RES[BWD])$/.test(word.key);
  const directive = label || isLikely(mnemonic) ? directiveFor(mnemonic) : undefined;
  if (directive === EQU) {
    return operands.length === 1 && label
      ? { directive, from: label.from, keyword: mnemonic, name: label }
      : first && { directive, from, keyword: first, name: first };
  }
  if (directive) return { directive, from, keyword: mnemonic };

  if (label && looksLikeNumber(mnemonic) && operands.every(looksLikeNumber)) {
    return { directive: WORD, from, keyword: { to: from } };
  }
  if (full && strays[0]?.text === '=' && strays[0].from < first?.from) {
    return { directive: EQU, from, keyword: strays[0], name: mnemonic };
  }
  const named = first && isLikely(first) ? directiveFor(first) : undefined;
  return named && { directive: named, from, keyword: first, name: mnemonic };
}

/** `to` is where the text to replace ends. */
export function rewriteDirective(
  meant: MeantDirective,
  line: Line,
): (Rewriting & { to: number }) | undefined {
  const { directive, keyword, name } = meant;
  const typed = operandsAfter(keyword, line);
  if (!typed) return undefined;
  const { to } = typed;
  const values = typed.texts
    .filter((text) => text !== '=')
    .map((text) => (text === '?' ? '0' : ourOperand(text)));
  if (directive === EQU) return { lines: [`${EQU.name} ${name?.text}, ${values.join(' ')}`], to };

  const head = name ? `${name.text}: ` : '';
  const all = values.join(', ');
  const [, repeats] = /^(\w+),? +\[?DUP\b[ ,(+]*[0?][\])]$/i.exec(all) ?? /^0 *: *(\w+)$/.exec(all) ?? [];
  if (repeats || directive === ZERO) {
    return { lines: [`${head}${ZERO.name} ${repeats ?? all}`], note: 'It counts words, not bytes.', to };
  }
  const [, text, rest] = /^["'“](.{2,}?|(?<=").?)["'”]((?:, \w+|, '\$')*)$/.exec(all) ?? [];
  if (text === undefined) return { lines: [`${head}${directive.name} ${all}`], to };
  const ending = rest.replace(/(, 13)?, (10|0xA|0Ah)\b/gi, '\\n').replace(/, (0|'\$')$/, '');
  return { lines: [`${head}${STRING.name} "${text}${ending}"`], isGuess: ending.includes(','), to };
}
