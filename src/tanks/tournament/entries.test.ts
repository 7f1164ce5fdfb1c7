import { expect, it } from 'vitest';
import { whyRejected } from './index.ts';
import { classOf } from './testing/classes.ts';

it.each([
  ['prose', 'Tanks are big and go fast\n'.repeat(4000), 'There is no instruction'],
  [
    'one paragraph, again and again',
    `${'Tanks go fast '.repeat(200)}\n`.repeat(80),
    'There is no instruction',
  ],
  ['one label, again and again', 'a:\n'.repeat(80_000), 'The label "a" is already'],
  ['the same on one line', 'a:'.repeat(80_000), 'The label "a" is already'],
  ['wrong operands', 'SET X, Y\n'.repeat(4000), '"X"'],
])('an entry of %s keeps only its first errors', async (_, source, why) => {
  const [entry] = await classOf({ 'a.asm': source });
  expect(entry.diagnostics).toHaveLength(51);
  expect(entry.diagnostics.at(-1).message).toMatch('too many errors');
  expect(whyRejected(entry)).toMatch(why);
});

it('a label in the part that was not read is not called missing', async () => {
  const [entry] = await classOf({ 'a.asm': `JMP end\n${'oops\n'.repeat(100)}end:` });
  expect(entry.diagnostics[0].line).toBe(2);
});

it('neither a long line nor many warnings cost an entry its place', async () => {
  const long = `${' '.repeat(300)}MOV_F ; ${'and on '.repeat(300)}\n${'MOV_F; FIRE\n'.repeat(100)}`;
  expect((await classOf({ 'a.asm': long }))[0].lines).toHaveLength(101);
});
