import { expect, test, treads } from './fixtures.ts';

const IN_C = `#include "tank.h"
int main(void) {
  int distance;
  for (;;) {
    if (scan(&distance) == WALL && distance == 1) turn_right();
    else forward();
    fire();
  }
}
`;

function json(...args) {
  const { status, stdout, stderr } = treads(...args, '--json');
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

test('each command takes a C file as it takes its assembly', ({ file }) => {
  const c = file('mine.c', IN_C);
  const assembly = file('mine.asm', json('compile', c).assembly);
  const argumentsFor = (path) => [
    ['battle', path, 'rover', '--turns', '60'],
    ['ladder', path],
    ['scout', path, '--seed', 'bones'],
    ['tournament', path, 'assets/programs/rover.asm', '--arena', 'pit'],
  ];
  for (const [at, args] of argumentsFor(c).entries())
    expect(json(...args), args[0]).toEqual(json(...argumentsFor(assembly)[at]));
  expect(json('check', c)).toEqual([{ file: c, ok: true, diagnostics: [] }]);
  const sum = file('sum.c', 'int main(void) { int a = input(); printf("%d\\n", a + input()); }');
  expect(json('run', sum, '--input', '2 3')).toMatchObject({ output: '5\n', haltReason: 'END' });
});

test('C is refused in one error under --core, or under the wrong name', ({ file }) => {
  const errorsOf = (...args) => {
    const { status, stdout } = treads('check', ...args, '--json');
    expect(status).toBe(1);
    return JSON.parse(stdout)[0].diagnostics.map(({ message }) => message);
  };
  expect(errorsOf(file('mine.c', IN_C), '--core')).toEqual([expect.stringMatching(/only the core/)]);
  expect(errorsOf(file('mine.asm', IN_C))).toEqual([expect.stringMatching(/looks like C.*ends in \.c/)]);
  const typo = treads('battle', file('typo.c', 'int main(void) {\n  fier();\n}\n'), 'rover');
  expect([typo.status, typo.stderr]).toEqual([1, expect.stringMatching(/typo\.c:2:3: error:/)]);
});

test('grade runs C only for a lesson that is in C', ({ file }) => {
  const c = file('Ann.c', IN_C);
  expect(json('grade', 'first-steps', c)).toMatchObject([
    { turns: 0, message: expect.stringMatching(/This program is C/) },
  ]);
  expect(json('grade', 'c-duel', c)[0].turns).toBeGreaterThan(0);
});
