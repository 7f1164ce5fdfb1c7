import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rulesWith } from '../mods/testing/playing.ts';
import { InstructionSet } from '../vm/index.ts';
import { applyFix } from '../vm/testing/assembling.ts';
import { tokenizeC, translate } from './index.ts';
import { PORTABLE } from './testing/programs.ts';
import { compiled, inArena, run } from './testing/running.ts';

const main = (body, before = '') => `${before}\nint main(void) { ${body} }`;
const errorsOf = (source, language = inArena) => translate(source, language).diagnostics;

describe('text as people save and paste it', () => {
  const clean = `#include "tank.h"\nint main(void) {\n  putchar('a');\n  puts("it's");\n  return 5 - 2;\n}\n`;
  it.each([
    ['a byte-order mark', `\ufeff${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ["Word's line breaks", `\`\`\`c\n// Note\n${clean}\`\`\`\n`.replaceAll('\n', '\v')],
    ['typographic quotes', clean.replace(/"(.*)"/g, '“$1”').replace("'a'", '‘a’')],
    ['odd spaces and marks', clean.replaceAll(' ', '\u00a0').replace('main', 'ma\u200bin')],
    ['other dashes and full-width forms', clean.replace('5 - 2;', '５ – 2；')],
    ['a code fence', `\`\`\`c\n${clean}\`\`\`\n`],
  ])('%s', (_, source) => {
    expect(compiled(source).bytecode).toEqual(compiled(clean).bytecode);
  });

  it('is left alone inside a literal', () => {
    expect(run(main('puts("“５ –\u00a0’”");')).output).toBe('“５ –\u00a0’”\n');
  });

  it('is cut into tokens that know their places, however wrong it is', () => {
    const source = "in\\\r\nt\u00a0a='b'; // c\n@ \"d";
    expect(tokenizeC(source).map(({ kind, from, to }) => `${kind} ${source.slice(from, to)}`)).toEqual([
      'keyword in\\\r\nt',
      'name a',
      'symbol =',
      "character 'b'",
      'symbol ;',
      'comment // c',
      'stray @',
      'unclosed "d',
    ]);
  });
});

describe('errors', () => {
  it('have a line and a column, and come several at once', () => {
    const source = '#define BAD nothing\r\nint main(void) {\r\n  fire(1);\r\n  return 1 + BAD;\r\n}';
    expect(errorsOf(source)).toMatchObject([
      {
        severity: 'error',
        line: 3,
        column: 3,
        message: '"fire" takes no arguments, but is given 1. It is void fire(void).',
      },
      { severity: 'error', line: 4, column: 14 },
    ]);
  });

  it.each([
    main('fire() fire();'),
    main('fire()\nfire();'),
    main('fire;'),
    main('foward();'),
    main('MOV_F();'),
    main('Fire();'),
    main('int count = 0; return cuont;'),
    main('return hp() == enemy;'),
    main('while (true) fire();'),
    main('bool done = 0;'),
    main('Int a;'),
    main('int i = 1; —i;'),
    main('return 0xFFFF;'),
    main('return 10L;'),
    main("puts('hello');"),
    'void main(void) { fire(); }',
    'int Main(void) { fire(); }',
    '#include <stdlib.h>\nint main(void) { fire(); }',
  ])('come with a fix that mends %s', (source) => {
    expect(errorsOf(applyFix(source, errorsOf(source)[0].fix))).toEqual([]);
  });

  it('refuse C where only the core is allowed', () => {
    expect(errorsOf(main('fire();'), { ...inArena, core: true })[0].message).toContain('only the core');
  });

  it('name a mod that has replaced an instruction, if the code needs that one', () => {
    const instructions = [{ name: 'SHL', operands: ['writable', 'value'], summary: 'Shells.', run() {} }];
    const { tanks } = rulesWith(() => ({
      id: 'shells',
      version: '1',
      apiVersion: 1,
      requires: ['tanks'],
      content: { instructions },
    }));
    const language = { ...inArena, set: InstructionSet.of(tanks) };
    expect(errorsOf(main('return hp() >> 1;'), language)).toEqual([]);
    expect(errorsOf(main('return hp() << 1;'), language)).toMatchObject([
      { line: 2, message: expect.stringContaining('SHL, which the mod "shells" has replaced') },
    ]);
  });

  it('include a warning, which stops nothing, for a loop that can neither act nor end', () => {
    const source = 'int main(void) {\n  fire();\n  while (1) hp();\n}';
    const { bytecode, diagnostics } = translate(source, inArena);
    expect(bytecode).toBeDefined();
    expect(diagnostics).toMatchObject([
      { severity: 'warning', line: 3, message: expect.stringContaining('forward()') },
    ]);
  });

  it('are never thrown, whatever is done to a program', () => {
    const programs = Object.values(PORTABLE).map(([source]) => source);
    const splice = fc.tuple(
      fc.constantFrom(...programs),
      fc.nat(300),
      fc.nat(6),
      fc.string({ maxLength: 3 }),
    );
    fc.assert(
      fc.property(splice, ([source, at, cut, insert]) => {
        const { bytecode, diagnostics } = translate(
          source.slice(0, at) + insert + source.slice(at + cut),
          inArena,
        );
        expect(bytecode === undefined).toBe(diagnostics.some(({ severity }) => severity === 'error'));
      }),
      { numRuns: 400, seed: 1 },
    );
  });
});

describe('limits', () => {
  const nested = (depth, open, middle, close = '') => open.repeat(depth) + middle + close.repeat(depth);
  const numbered = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('');
  const NESTINGS = {
    parentheses: (n) => main(`return ${nested(n, '(', '1', ')')};`),
    blocks: (n) => main(nested(n, '{', 'fire();', '}')),
    'unary operators': (n) => main(`return ${nested(n, '!', 'hp()')};`),
    casts: (n) => main(`return ${nested(n, '(int)', 'hp()')};`),
    'a chain of sums': (n) => main(`return ${nested(n, 'hp() + ', '1')};`),
    'a chain of commas': (n) => main(`${nested(n, 'fire(), ', '1')};`),
    'a chain of assignments': (n) => main(`int a; ${nested(n, 'a = ', '1')};`),
    'a chain of ?:': (n) => main(`return ${nested(n, 'hp() ? 1 : ', '1')};`),
    'a chain of else if': (n) => main(nested(n, 'if (hp()) fire(); else ', ';')),
    loops: (n) => main(nested(n, 'while (hp()) ', 'fire();')),
    calls: (n) => main(`${nested(n, 'random(', '1', ')')};`),
    indexes: (n) => main(`int a[1] = {0}; return ${nested(n, 'a[', '0', ']')};`),
    'a declarator in parentheses': (n) => main(`int ${nested(n, '(', 'a', ')')};`),
    pointers: (n) => main(`int ${nested(n, '*', 'a')};`),
    dimensions: (n) => main(`int a${nested(n, '[1]', '')} = ${nested(n, '{', '1', '}')};`),
    macros: (n) => main(`return M${n};`, `#define M0 1\n${numbered(n, (i) => `#define M${i + 1} M${i}\n`)}`),
  };

  it.each(Object.entries(NESTINGS))('take %s 250 deep, and refuse 5,000', (_, make) => {
    expect(errorsOf(make(250))).toEqual([]);
    expect(errorsOf(make(5000))[0].message).toContain('more than 300 deep');
  });

  const doubling = (first) =>
    `#define M0 ${first}\n${numbered(60, (i) => `#define M${i + 1} M${i} M${i}\n`)}`;
  it.each([
    ['a huge source', ' '.repeat(300_000), '256 KiB'],
    ['macros that double', main('M60', doubling(';')), 'too long'],
    ['macros that double nothing', main('M60', doubling('')), 'too long'],
    ['macros that double a string', main('puts(M60);', doubling(`"${'a'.repeat(10_000)}"`)), 'too long'],
    ['too many instructions', main('fire();'.repeat(4095)), '4,096 instructions'],
    ['many local tables', main('{ char a[] = S; }'.repeat(200), `#define S "${'a'.repeat(4000)}"`), 'too'],
    ['a huge array', main('', 'int a[30000][30000];'), 'too large'],
    [
      'a long table of many dimensions',
      main('', `int a[]${'[1]'.repeat(290)} = {${'1,'.repeat(25_000)}};`),
      'too large',
    ],
    ['too much data', main('', 'int a[4000], b[95];'), 'too large'],
    ['too many strings', main(numbered(50, (i) => `puts("${i}${'a'.repeat(100)}");`)), 'too large'],
    ['a local array larger than memory', main('int a[4096];'), 'too large'],
    ['thousands of variables', main(numbered(12_000, (i) => `int v${i};`)), 'too large'],
    ['comments that never end', '/* '.repeat(80_000), 'never ends'],
    ['quotes that never end', '“\\'.repeat(50_000), 'closing'],
    ['errors on every line', main('nothing();\n'.repeat(10_000)), 'not declared'],
  ])('refuse %s at once', (_, source, words) => {
    const before = process.cpuUsage();
    const errors = errorsOf(source);
    expect(process.cpuUsage(before).user / 1e6).toBeLessThan(2);
    expect(errors[0].message).toContain(words);
    expect(errors.length).toBeLessThanOrEqual(20);
  });

  it('allow a program and data that just fit', () => {
    expect(compiled(main('fire();\n'.repeat(4094), 'int a[4000], b[94];'), inArena).lines).toHaveLength(4096);
  });
});
