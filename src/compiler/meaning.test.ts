import { describe, expect, it } from 'vitest';
import { translate } from './index.ts';
import { INVALID, PORTABLE, SIXTEEN_BITS, UNSUPPORTED } from './testing/programs.ts';
import { byItself, run } from './testing/running.ts';

describe('what is accepted means what it does in C', () => {
  it.each(Object.entries({ ...PORTABLE, ...SIXTEEN_BITS }))('%s', (_, [source, result, output = '']) => {
    expect(run(source)).toMatchObject({ result, output, haltReason: 'END' });
  });

  it('divides every pair of edge values toward zero, by a variable and by a constant', () => {
    const edges = [-32768, -32767, -7, -2, -1, 0, 1, 2, 7, 32767];
    const wrap = (value) => (value << 16) >> 16;
    for (const b of edges.filter(Boolean)) {
      const source = `int main(void) { for (int b = ${b};;) { int a = input();
        printf("%d %d %d %d %d\\n", a / b, a % b, a / ${b}, a % ${b}, a % b == 0); } }`;
      const lines = edges.map((a) => [a / b, a % b, a / b, a % b, a % b === 0].map(wrap).join(' '));
      expect(run(source, edges).output).toBe(`${lines.join('\n')}\n`);
    }
  });

  it.each([
    ['DIV0', 'int main(void) { return 1 / 0; }'],
    ['DIV0', 'int main(void) { int zero = 0; 5 % zero; }'],
    ['STACK', 'int main(void) { return main(); }'],
    ['STACK', 'int data[3000]; int main(void) { int local[2000]; local[0] = 1; return data[2096]; }'],
    [
      'STACK',
      'int f(int n) { int a[1500]; a[0] = n; return n ? f(n - 1) + a[0] : 0; } int main(void) { return f(2); }',
    ],
  ])('halts with ERR: %s in %s', (haltReason, source) => {
    expect(run(source).haltReason).toBe(haltReason);
  });

  it('gives the stack every word that the data leaves', () => {
    const program = (words) =>
      `int data[95]; int main(void) { int a[${words}]; a[0] = 5; return a[0] + data[94]; }`;
    expect(run(program(4000))).toMatchObject({ result: 5, haltReason: 'END' });
    expect(run(program(4001)).haltReason).toBe('STACK');
  });
});

describe.each([
  ['invalid C', INVALID],
  ['C outside the subset', UNSUPPORTED],
])('%s is refused', (_, programs) => {
  it.each(programs)('%s', (source, word) => {
    const { bytecode, diagnostics } = translate(source, byItself);
    expect(bytecode).toBeUndefined();
    expect(diagnostics[0].message).toContain(word);
  });
});
