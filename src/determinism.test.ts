import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

// What the import rules cannot see: globals.
const FORBIDDEN =
  /\b(Math\.random|Date(?!\.UTC)|performance|crypto|setTimeout|setInterval|window\.|document\.|navigator\.)/;
const PROMISES = /\b(Promise|async)/;

it('keeps clocks, promises, chance and the DOM out of the rules', () => {
  const rules = readdirSync('src', { recursive: true })
    .map((path) => `src/${path.replaceAll('\\', '/')}`)
    .filter(
      (path) =>
        /^src\/(engine|grid|vm|compiler|tanks|tombs|clockwork)\/.*\.ts$/.test(path) &&
        !/\/(view|testing)\/|\.test\./.test(path),
    );
  expect(rules.length).toBeGreaterThan(40);
  const using = (pattern) => rules.filter((path) => pattern.test(readFileSync(path, 'utf8')));
  expect(using(FORBIDDEN)).toEqual([]);
  // The intake plays nothing: it reads a class's files.
  expect(using(PROMISES).filter((path) => !path.includes('/tournament/intake/'))).toEqual([]);
});
