import { expect, it } from 'vitest';
import { tokenizeC } from '../../../compiler/index.ts';
import { indentAfter } from './indentation.ts';

const PROGRAM = `#include "tank.h"
int table[] = {
  1, 2,
};
int add(int a,
  int b) {
  return a + b; // {
}
int main(void)
{
  int n = '{';
  while (n) {
    if (n == 1)
      fire();
    else
      wait();
    if (n)
    {
      n--;
    } else {
      n = add(n,
        2);
    }
    switch (n) {
      case 1:
        break;
      default:
        n = 0;
    }
  }
}`;

it('indents each line of a program as it is written here', () => {
  const indentAt = (position) => /^ */.exec(PROGRAM.slice(PROGRAM.lastIndexOf('\n', position) + 1))[0].length;
  let before = '';
  const indented = PROGRAM.split('\n').map((line) => {
    const indent = indentAfter(tokenizeC(before), line, 2, indentAt);
    before += `${line}\n`;
    return ' '.repeat(indent) + line.trim();
  });
  expect(indented.join('\n')).toBe(PROGRAM);
});
