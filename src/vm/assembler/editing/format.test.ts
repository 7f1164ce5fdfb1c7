import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { assemble, formatProgram, linesOf, MAX_SOURCE_BYTES, parseLine } from '../../index.ts';
import { language } from '../../testing/assembling.ts';
import { anyProgram, anyText } from '../../testing/sources.ts';

const format = (source) => formatProgram(source, language.set);

it('lines a program up', () => {
  const typed = [
    '; Sums a list.',
    '  .EQU size 3',
    '',
    'list:.word 4 5,6;three',
    '.word 7 // one more',
    '   greeting : .String “a;  b”',
    '',
    '   ; The start.',
    '   Main:',
    '; Count down.',
    'set r1,size ;how many',
    '            ;are left',
    '.next: load r2 [ list+r1 -1 ]',
    '\t\tcmp r2 wall  # it’s 1',
    'on hit r4',
    '  lbl r4:',
    'jmp r0   ',
    '   MOVF  3 ; wrong',
    'mov_f; fire',
  ];
  expect(format(typed.join('\n')).split('\n')).toEqual([
    '; Sums a list.',
    '.equ size, 3',
    '',
    'list:     .word 4, 5, 6  ;three',
    '          .word 7        // one more',
    'greeting: .string “a;  b”',
    '',
    '; The start.',
    'Main:',
    '  ; Count down.',
    '  SET R1, size  ;how many',
    '                ;are left',
    '.next: LOAD R2, [list + R1 - 1]',
    '  CMP R2, WALL  # it’s 1',
    '  ON HIT, r4',
    'LBL r4',
    '  JMP R0',
    '   MOVF  3 ; wrong',
    'mov_f; fire',
  ]);
});

it.each(['spinner', 'lookout', 'stalker', 'ambusher', 'duellist'])('leaves %s as it is', (name) => {
  const source = readFileSync(`assets/programs/${name}.asm`, 'utf8');
  expect(format(source)).toBe(source);
});

it('leaves a program that would grow past the limit', () => {
  const source = `${'NOP\n'.repeat(100)};`.padEnd(MAX_SOURCE_BYTES, 'x');
  expect(format(source)).toBe(source);
});

it('keeps the bytecode, the lines and the comments, and has nothing to do a second time', () => {
  const comments = (source) =>
    Array.from(linesOf(source), ({ text }) =>
      text.slice(parseLine(text, language.set).comment?.from ?? Infinity),
    );
  const meaning = (source) => {
    const { bytecode, lines, symbols } = assemble(source, language);
    return { bytecode, lines, symbols };
  };
  let assembled = 0;
  fc.assert(
    fc.property(fc.oneof(anyProgram, anyText), (source) => {
      const formatted = format(source);
      const before = meaning(source);
      if (before.lines.length > 0) assembled++;
      expect(meaning(formatted)).toEqual(before);
      expect(comments(formatted)).toEqual(comments(source));
      expect(format(formatted)).toBe(formatted);
    }),
    { seed: 5, numRuns: 4000 },
  );
  expect(assembled).toBeGreaterThan(1000);
});
