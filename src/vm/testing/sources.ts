// Random source text for property tests.
import fc from 'fast-check';
import { language } from './assembling.ts';

const WORDS = [
  ...language.set.names(),
  ...'LBL R0 R1 R7 SP ACC PC HP HIT ENEMY a b a: b: .c .c: 0 -1 40000 0x 0xF 1.5 $F # ; // : , ``` - + = − ﬁ ： \u200b 😀 \ud800 __proto__ constructor'.split(
    ' ',
  ),
  ...String.raw`.word .zero .string .equ .stack [ ] [a] [R0+1] ( ) 4(SP) " ' “ ” ’ \ 'x' "a;b" MOV LW SW ADDI db equ $t0`.split(
    ' ',
  ),
];

const soup = fc
  .array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(' ', ' ', ', ', '')), { maxLength: 4 })
  .map((parts) => parts.flat().join(''));

/** Mostly not a program. */
export const anyText = fc.oneof(
  fc.array(soup, { maxLength: 6 }).map((lines) => lines.join('\n')),
  fc.string({ unit: 'binary' }),
  fc.string({ unit: 'grapheme' }),
);

const one = (choices) => fc.constantFrom(...choices.split('|'));
const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? one(part) : part)))
    .map((texts) => texts.join(''));

const gap = ' |  |\t|\u00a0';
const comma = ',|, | | , |、';
const register = 'r0|R1|ｒ７|acc|Ptr';
const number = String.raw`0|-7|−32768|0xffff|0b11|wall|size|list|top|'a'|‘;’|'\''|' '|'['`;
const address = joined('[|[ ', `${number}|${register}|sp`, '| + 1|-size|+-0x10| – 32768|+list - top', ']| ]');
const statement = fc.oneof(
  joined('set|Add|CMP', gap, register, comma, `${number}|${register}|turn`),
  joined('load|LOAD', gap, register, comma, address),
  joined('store', gap, address, comma, number),
  joined('jmp|Call', gap, `top|r4|r4:|${register}`),
  joined('on', gap, 'hit|BUMP', comma, 'top|r4'),
  joined('.word|.WORD', gap, number, comma, number),
  joined('.string', gap, String.raw`""|"a  ;b # [c], //"|“it’s”|"\"\\_ ｆ"`),
  one('fire|wait|halt|iret|.zero size|.zero 0|||'),
);
const line = joined('| |\t|      ', statement, '|||; note|  # it’s "x" |//|          ; more');

/** A program that assembles, typed carelessly. */
export const anyProgram = fc
  .array(fc.tuple(line, fc.boolean(), one('\n|\n|\r\n|\r')), { maxLength: 12 })
  .map((lines) =>
    lines.map(([text, isLabelled, end], i) => `${isLabelled ? `.${'l'.repeat(i)}x :` : ''}${text}${end}`),
  )
  .map((lines) => `top:${lines.join('')}\nlbl r4\nnop\n list: .word 1\n.equ SIZE 2\n.equ ptr,r2`);
