import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { assemble, assembleFile, linesOf, MAX_INSTRUCTIONS, MAX_SOURCE_BYTES, rolesOf } from '../index.ts';
import { applyFix, bytecodeOf, language } from '../testing/assembling.ts';
import { anyText } from '../testing/sources.ts';
import sources from './fixtures/tank-sources.json';

const errorsIn = ({ diagnostics }) => diagnostics.filter(({ severity }) => severity === 'error');

describe('the reference cases', () => {
  it.each(sources.cases)('$name', ({ source, encoding, sameAs, errorLines, mentions }) => {
    const assembly = assembleFile(Buffer.from(source, encoding ?? 'utf8'), language);
    if (sameAs) {
      expect(assembly.bytecode).toEqual(bytecodeOf(sameAs));
    } else {
      expect([...new Set(errorsIn(assembly).map(({ line }) => line))]).toEqual(errorLines);
      expect(errorsIn(assembly).map(({ message }) => message)).toContainEqual(
        expect.stringContaining(mentions),
      );
    }
  });
});

describe('text as people type and paste it', () => {
  it.each([
    [
      'every line ending',
      'FIRE\rNOP\r\nNOP\u2028NOP\u2029NOP\u0085NOP\vNOP\n\fNOP\u001a',
      `FIRE${'\nNOP'.repeat(7)}`,
    ],
    ['odd spaces', '\u3000SET\u2009R0,\u202f1\t\n\u2800\u2800FIRE', 'SET R0, 1\nFIRE'],
    ['marks inside a word', 'MO\u00adV\u200d_\u2060F\u200e\n\ufeffFIRE\ufe0f', 'MOV_F\nFIRE'],
    [
      'every minus',
      [...'–—‐‑‒−﹣－ーｰ'].map((minus) => `SET R0, ${minus}3`).join('\n'),
      'SET R0, -3\n'.repeat(10),
    ],
    [
      'full-width forms',
      'ａ：　ＳＥＴ　Ｒ０，０ｘ１Ｆ　；メモ\nＳＥＴ　Ｒ１、２　＃x\nＪＭＰ　Ａ　／／y',
      'a: SET R0, 31\nSET R1, 2\nJMP a',
    ],
    ['a ligature from a PDF', 'ﬁre', 'FIRE'],
    ['bold letters from a chat', '𝐅𝐈𝐑𝐄', 'FIRE'],
    ['Turkish capitals', 'FİRE\nfıre', 'FIRE\nFIRE'],
    [
      'labels in any script',
      'Größe: ループ: шаг: चलो: NOP\nJMP GRÖSSE\nJMP ループ\nJMP ШАГ\nJMP चलो',
      `a: NOP${'\nJMP a'.repeat(4)}`,
    ],
    ['an accent typed either way', 'caf\u00e9: NOP\nJMP cafe\u0301', 'a: NOP\nJMP a'],
    [
      'labels like numbers and registers',
      '1: 2nd: R0: wall: lbl: NOP\nJMP 1\nJMP 2ND\nJMP r0\nJMP WALL\nJMP lbl',
      `a: NOP${'\nJMP a'.repeat(5)}`,
    ],
    ['spare colons', 'LBL a:\nb :NOP\nDJNZ R0, b:', 'a: NOP\nDJNZ R0, a'],
    ['other fences', '~~~ x86asm\n`MOV_F`\n~~~\n```ROT_L\nFIRE```', 'MOV_F\nROT_L\nFIRE'],
    ['fences that name a language oddly', '```c++\nFIRE\n```\n```asm title="a.asm"\nNOP\n```', 'FIRE\nNOP'],
    [
      'the ends of the range',
      'SET R0, +32767\nSET R0, 0x8000\nSET R0, -0x10\nSET R0, -0\nSET R0, 0B1111111111111111',
      'SET R0, 32767\nSET R0, -32768\nSET R0, -16\nSET R0, 0\nSET R0, -1',
    ],
    ['named values and aliases', 'cmp dir north\nCMP ACC, Enemy\nwait', 'CMP DIR, 3\nCMP ACC, 2\nWAIT'],
    ['code on the line of a fence', '```asm MOV_F\n```cpp\nFIRE', 'MOV_F\nFIRE'],
    ['a fence with a class', '```asm .numberLines\nFIRE\n```', 'FIRE'],
    ['escaped underscores', 'MOV\\_F', 'MOV_F'],
    ['a page break after a comment', 'MOV_F ; go\fFIRE', 'MOV_F\nFIRE'],
    ['nothing but a comment', '; later', ''],
  ])('%s', (_, typed, clean) => {
    expect(bytecodeOf(typed)).toEqual(bytecodeOf(clean));
  });

  it.each([
    ['UTF-16, big end first', Buffer.from('\ufeffé: SET R0, –3\nJMP É', 'utf16le').swap16()],
    ['Windows-1252', Buffer.from('\xe9: SET\xa0R0, \x963 ; wait\x85 FOO\nJMP \xc9', 'latin1')],
  ])('%s', (_, bytes) => {
    expect(assembleFile(bytes, language).bytecode).toEqual(bytecodeOf('a: SET R0, -3\nJMP a'));
  });
});

describe('errors', () => {
  it.each([
    ['MOVF', 'MOV_F'],
    ['fier', 'FIRE'],
    ['MOV F', 'MOV_F'],
    ['ROT-L', 'ROT_L'],
    ['МOV_F', 'MOV_F'],
    ['shoot', 'FIRE'],
    ['MOV R0, 5', 'SET R0, 5'],
    ['INC R2', 'ADD R2, 1'],
    ['a: JPM a', 'a: JMP a'],
    ['a: JNZ a', 'a: JNE a'],
    ['Loop: JMP lop', 'Loop: JMP Loop'],
    ['loop\nFIRE\nJMP loop', 'loop:\nFIRE\nJMP loop'],
    [':loop\nFIRE\nJMP loop', 'loop:\nFIRE\nJMP loop'],
    ['LBL: top\nJMP top', 'LBL top\nJMP top'],
    ['a: JMP: a', 'a: JMP a'],
    ['```MOVF\n```', '```MOV_F\n```'],
    ['```SHOOT', '```FIRE'],
    ['MOVE BACK', 'MOV_B'],
    ['mov left', 'ROT_L'],
    ['ROTATE_R', 'ROT_R'],
    ['CMP DIR, UP', 'CMP DIR, NORTH'],
    ['R0 = 5', 'SET R0, 5'],
    ['my loop: FIRE', 'my_loop: FIRE'],
    ['loop MOV_F\nJMP loop', 'loop: MOV_F\nJMP loop'],
    ['LBL a: FIRE', 'LBL a\nFIRE'],
    ['10 FIRE', 'FIRE'],
    ['1. FIRE', 'FIRE'],
    ['- FIRE', ' FIRE'],
    ['SET RO, 1', 'SET R0, 1'],
    ['CMP R1, ENEMEY', 'CMP R1, ENEMY'],
    ['SET R0, #5', 'SET R0, 5'],
    ['SET R0, $FF', 'SET R0, 0xFF'],
    ['SET R0, 0FFh', 'SET R0, 0x0FF'],
    ['SET R0, 1,000', 'SET R0, 1000'],
    ['SET R0, - 3', 'SET R0, -3'],
    ['SET R0=5', 'SET R0 5'],
    ['SCAN R1, R1', 'SCAN R1, R2'],
    ['MOV_F FIRE', 'MOV_F\nFIRE'],
    ['LBL a FIRE', 'LBL a\nFIRE'],
    ['FIRE at will', 'FIRE ; at will'],
    ['/* note */', '; /* note */'],
    ['my-loop: FIRE', 'my_loop: FIRE'],
  ])('%j has one error, and its fix gives %j', (source, fixed) => {
    const errors = errorsIn(assemble(source, language));
    expect(errors).toHaveLength(1);
    expect(applyFix(source, errors[0].fix)).toBe(fixed);
    expect(errorsIn(assemble(fixed, language))).toEqual([]);
  });

  it.each([
    ['SET R0, -32769', 9, 'from -32768 to 32767'],
    ['SET R0, 0x10000', 9, 'more than 16 bits'],
    ['SET R0, 1.5', 9, 'whole numbers'],
    ['SET R0, 10²', 11, 'sums'],
    ['SET R0, R1 + 1', 12, 'Use ADD'],
    ['SET R8, 1', 5, 'R0 to R7'],
    ['SET 5, R0', 5, 'needs a register to store in'],
    ['CMP 5, R0', 5, 'needs a register'],
    ['POP PC', 5, 'PC is read-only'],
    ['PING ACC, acc', 11, 'ACC can hold only one'],
    ['SCAN', 1, 'needs two registers'],
    ['LBL', 1, 'needs a label'],
    ['MOV_F 3', 7, 'takes no number'],
    ['JMP 3', 5, 'not to line numbers'],
    ['JE FIRE', 4, 'cannot run an instruction'],
    ['if R1 == ENEMY', 1, 'Compare with CMP'],
    ['ROT_R 90', 7, 'always turns 90°'],
    ['\u200b\u3000ＦＯＯ', 3, '"FOO"'],
    ['FIRE \u001b', 6, 'U+001B'],
  ])('%j is explained at column %i', (source, column, words) => {
    expect(errorsIn(assemble(source, language))).toMatchObject([
      { line: 1, column, message: expect.stringContaining(words) },
    ]);
  });

  it.each([
    'ADD R0, R0, 1',
    'ADD R0, R1, R2',
    'SET R0, R1+1',
    'SET R0, R1 - 1',
    'SUB R0 - 1',
    'SET R0, .5',
    'SET R0, ~1',
    'R0 = -R1',
    'R0 = .5',
    'R0 = - 5',
  ])('offers no fix for %j that would change its meaning', (source) => {
    expect(errorsIn(assemble(source, language)).map(({ fix }) => fix)).toEqual([undefined]);
  });

  it('names the line of the first of two labels', () => {
    expect(errorsIn(assemble('\n\nLBL go\nGO: NOP', language))).toMatchObject([
      { line: 4, message: expect.stringContaining('line 3') },
    ]);
  });

  it('reports both faults of one line', () => {
    expect(errorsIn(assemble('SET HP, 99999', language)).map(({ column }) => column)).toEqual([5, 9]);
  });

  it('allows just the 15 core instructions when asked', () => {
    const allowed = ({ example }) =>
      assemble(`loop: shoot: search: close: far: dodge: ${example}`, { ...language, core: true }).bytecode;
    const names = language.set.instructions.filter(allowed).map(({ name }) => name);
    expect(['LBL', ...names].sort()).toEqual(
      'ADD CMP DJNZ FIRE JE JMP JNE LBL MOV_B MOV_F ROT_L ROT_R SCAN SET SUB'.split(' '),
    );
  });
});

describe('limits', () => {
  const messages = (assembly) => assembly.diagnostics.map(({ message }) => message);

  it('allows 4,096 instructions and no more', () => {
    expect(assemble('NOP\n'.repeat(MAX_INSTRUCTIONS), language).lines).toHaveLength(4096);
    expect(assemble('NOP\n'.repeat(9000), language).diagnostics).toMatchObject([
      { line: 4097, message: expect.stringContaining('4,096') },
    ]);
  });

  it('allows 256 KiB and no more', () => {
    const full = `;${'x'.repeat(MAX_SOURCE_BYTES - 1)}`;
    expect(messages(assemble(full, language))).toEqual([]);
    expect(messages(assemble(full.replace('x', 'é'), language))).toEqual([
      expect.stringContaining('256 KiB'),
    ]);
    expect(messages(assembleFile(Buffer.from(`${full}x`), language))).toEqual([
      expect.stringContaining('256 KiB'),
    ]);
  });

  it.each([
    ['PK\x03\x04\x14\0', 'word processor document'],
    ['\x89PNG\r\n\x1a\n', 'a picture'],
    ['{\\rtf1 FIRE}', 'rich text'],
    ['%PDF-1.7', 'a PDF'],
    ['\x7fELF\x02\x01\x01\0', 'not text'],
    ['F\0I\0R\0E\0', 'UTF-16 with no byte-order mark'],
  ])('refuses a file that starts %j', (start, words) => {
    expect(messages(assembleFile(Buffer.from(start, 'latin1'), language))).toEqual([
      expect.stringContaining(words),
    ]);
  });

  it.each(['a', 'a:', 'a:\n', '!\n', '\n', 'é ', '`', 'a-', '\u0301', 'a:FIRE:', 'FIRE;'])(
    'answers for 256 KiB of %j',
    (piece) => {
      const source = piece.repeat(MAX_SOURCE_BYTES / Buffer.byteLength(piece));
      const assembly = assemble(source, language);
      expect(assembly.bytecode === undefined).toBe(errorsIn(assembly).length > 0);
    },
  );
});

describe('any text', () => {
  function expectSound(source, assembly) {
    expect(assembly.bytecode === undefined).toBe(errorsIn(assembly).length > 0);
    const lines = [...linesOf(source)];
    for (const { line: number, column, from, to, message, fix } of assembly.diagnostics) {
      expect(lines[number - 1].offset + column - 1).toBe(from);
      expect(from <= to && to <= source.length).toBe(true);
      expect(message).not.toMatch(/undefined|\[object/);
      if (fix) expect(fix.from <= fix.to && applyFix(source, fix) !== source).toBe(true);
    }
  }

  it('assembles or gives errors, and never throws', () => {
    fc.assert(
      fc.property(anyText, (source) => expectSound(source, assemble(source, language))),
      { seed: 3, numRuns: 20_000 },
    );
  });

  it('and so do any bytes', () => {
    const marks = fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf]);
    fc.assert(
      fc.property(marks, fc.uint8Array({ maxLength: 40 }), (mark, bytes) => {
        const assembly = assembleFile(Uint8Array.from([...mark, ...bytes]), language);
        expectSound(assembly.source, assembly);
      }),
      { seed: 4, numRuns: 3000 },
    );
  });
});

it('tells the editor what each word is', () => {
  const roles = (line) => rolesOf(line, language.set).map(({ text, role }) => `${text}=${role}`);
  expect(roles('fire: JE fire ; x')).toEqual(['fire=place', 'JE=instruction', 'fire=target', '; x=comment']);
  expect(roles('CMP CMP, wall')).toEqual(['CMP=instruction', 'CMP=register', 'wall=named']);
  expect(roles('ＳＣＡＮ r0 −1')).toEqual(['SCAN=action', 'r0=register', '-1=number']);
});
