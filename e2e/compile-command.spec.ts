import { expect, test, treads } from './fixtures.ts';

test('compile prints assembly that runs as the C does', ({ file }) => {
  const source = file('square.c', 'int main(void) {\n  int n = input();\n  printf("%d\\n", n * n);\n}\n');
  const { assembly } = JSON.parse(treads('compile', source, '--json').stdout);
  expect(assembly).toContain('; int n = input();');
  expect(treads('compile', source).stdout).toBe(assembly);
  expect(treads('run', file('square.asm', assembly), '--input', '12').stdout).toBe('144\n');
});

test('compile says what is wrong, and prints no JSON', ({ file }) => {
  const wrong = treads('compile', file('wrong.c', 'int main(void) {\n  long n;\n}\n'), '--json');
  expect(wrong).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/wrong\.c:2:3: error: .*"long"/),
  });
  const assembly = treads('compile', file('tank.asm', 'FIRE\n'));
  expect(assembly).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('ends in .c') });
});
