import { expect, it } from 'vitest';
import { assemble, mnemonicAt } from '../index.ts';
import { language } from '../testing/assembling.ts';

const { set } = language;
const ALIASES = set.instructions.flatMap(({ name, aliases = [] }) => aliases.map((alias) => [alias, name]));

it.each(ALIASES)('%s makes the same words as %s, and is never called by that name', (alias, name) => {
  const written = set.find(name).example.replace(name, alias);
  const { bytecode } = assemble(written, { set });
  expect(bytecode.words).toEqual(assemble(set.find(name).example, { set }).bytecode.words);
  expect(mnemonicAt(bytecode, 0)).toBe(alias);

  for (const extra of ['3', 'R0', 'please']) {
    const [{ message }] = assemble(`${written} ${extra}`, { set }).diagnostics;
    expect([message.includes(alias), message.includes(name)]).toEqual([true, false]);
  }
});
