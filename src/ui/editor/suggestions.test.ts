import { describe, expect, it } from 'vitest';
import { namesAt, rolesOf } from '../../vm/index.ts';
import { language } from '../../vm/testing/assembling.ts';
import { helpFor } from './help.ts';
import { suggestionsAt } from './suggestions.ts';

/** The cursor is at the end of the text. */
function offered(text, dialect = {}) {
  const lines = text.split(' / ');
  const { options } = suggestionsAt(lines.join('\n'), lines.length, lines.at(-1), {
    ...language,
    ...dialect,
  });
  return options.map(({ label }) => label).join(' ');
}

describe('completion', () => {
  it.each([
    ['S', {}, 'SCAN SET SUB'],
    ['SET R', {}, 'R0 R1 R2 R3'],
    ['turn: CMP R0, E', {}, 'EMPTY ENEMY EAST'],
    ['again: JMP A', {}, 'again'],
    ['LO', {}, 'LOAD'],
    ['.s', {}, '.string .stack'],
    ['LO', { core: true }, ''],
    ['.', { core: true }, ''],
    ['CMP T', { core: true }, ''],
    ['JMP R', { core: true }, ''],
    ['S', { full: true }, 'SCAN SET SUB SPOT SEND SHL SHR SAR STORE'],
    ['OUT 1 / POP ', {}, 'R0 R1 R2 R3 R4 R5 R6 R7 ACC'],
    ['SET R7, 1 / ADD S', {}, 'SP'],
    ['S', { standalone: true }, 'SET SUB SHL SHR SAR STORE'],
    ['O', { standalone: true }, 'OR OUT OUTC'],
    ['OUT P', { standalone: true }, 'PC'],
    ['list: .word 1 / .equ LAST, 3 / later: LOAD R0, [R1+l', {}, 'list LAST'],
    ['list: .word 1 / later: JMP l', {}, 'later'],
    ['.equ count, R2 / DJNZ c', {}, 'count'],
    ['a: / .one: NOP / b: / .other: JMP .o', {}, '.other'],
    ['ON ', {}, 'HIT BUMP'],
    ['list: .string "a l', {}, ''],
    ["OUTC 'R", {}, ''],
  ])('after %j with %j offers %j', (text, dialect, labels) => {
    expect(offered(text, dialect)).toBe(labels);
  });
});

describe('help', () => {
  const source = ['list: .word 4, 5', '.equ SIZE, 2', '.equ at, R7', 'go: NOP'].join('\n');
  const help = (line, dialect = {}) => {
    const { names } = namesAt(source, 4, language);
    const found = helpFor(rolesOf(line, language.set).at(-1), () => names, { ...language, ...dialect });
    return `${found.title}: ${found.text}`;
  };

  it.each([
    ['LOAD R0, [1 + list]', 'list: The data on line 1: 2 words at address 0.'],
    ['OUT size', 'size: The constant 2, from line 2.'],
    ['JMP at', 'at: A name for R7, from line 3.'],
    ['JMP go', 'go: The label on line 4.'],
    ["OUTC 'A'", "'A' = 65: A character is a number."],
    ['ON hit', 'HIT: A turn in which you lost HP.'],
    ['.ZERO', '.zero N: Set aside this many words of memory, each 0.'],
  ])('explains the end of %j', (line, text) => {
    expect(help(line)).toBe(text);
  });

  it('does not call SP read-only, nor speak of turns where there are none', () => {
    expect(help('PUSH SP')).toMatch(/Use SET, ADD or SUB to move it\.$/);
    expect(help('NOP', { standalone: true })).toBe('NOP: Do nothing.');
  });
});
