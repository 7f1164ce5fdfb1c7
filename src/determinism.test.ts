import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

// What the import rules cannot see: globals.
const FORBIDDEN =
  /\b(Math\.random|Date|performance|crypto|setTimeout|setInterval|Promise|async|window\.|document\.|navigator\.)/;

it('keeps clocks, promises, chance and the DOM out of the rules', () => {
  const rules = readdirSync('src', { recursive: true })
    .map((path) => `src/${path.replaceAll('\\', '/')}`)
    .filter(
      (path) =>
        /^src\/(engine|grid|vm|tanks|tombs|clockwork)\/.*\.ts$/.test(path) &&
        !/\/(view|testing)\/|\.test\./.test(path),
    );
  expect(rules.length).toBeGreaterThan(40);
  expect(rules.filter((path) => FORBIDDEN.test(readFileSync(path, 'utf8')))).toEqual([]);
});
