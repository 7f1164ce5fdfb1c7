import { expect, it } from 'vitest';
import { DEFAULT_ARENA, DEFAULT_MELEE_ARENA, RANKED_ARENAS } from '../index.ts';
import { ruleset } from '../testing/matches.ts';
import { fileOf, makeLink, readLink, readMatchFile } from './index.ts';
import { fromSharedJson, toSharedJson } from './shared-item.ts';

const [ASM, C] = [{ source: 'a: FIRE\nROT_L\nJMP a' }, { source: 'int main(void) { fire(); }', syntax: 'c' }];
const ITEM = {
  kind: 'melee',
  melee: {
    names: ['Zoë', 'c', 'Zoë', 'twin', 'c'],
    sources: [ASM, C, ASM, ASM, C],
    teams: [0, 5, 0, 2, 5],
    arena: DEFAULT_MELEE_ARENA,
    seed: 12,
    turnLimit: 40,
    core: false,
  },
};

it('gives back a melee from a link or a file, and holds a shared program once', () => {
  const link = makeLink(ruleset, ITEM, '');
  expect(link).toMatch(/^#\/shared\/3/);
  expect(readLink(ruleset, link)).toEqual(ITEM);
  expect(readMatchFile(ruleset, new TextEncoder().encode(fileOf(ruleset, ITEM).text))).toEqual(ITEM);
  expect(toSharedJson(ruleset, ITEM).programs.map(({ name }) => name)).toEqual(['Zoë', 'c', 'twin']);
});

it("keeps an arena's pairs and spawns", () => {
  const arena = { ...RANKED_ARENAS[0], spawns: RANKED_ARENAS[0].pairs.map(({ blue }) => blue) };
  expect(readLink(ruleset, makeLink(ruleset, { kind: 'arena', arena }, '')).arena).toEqual(arena);
});

const tanks = (...teams) => teams.map((team) => ({ program: 0, team }));

it.each([
  [{ arena: DEFAULT_ARENA }, 'has only 4 spawns, and this melee needs 5'],
  [{ tanks: tanks(1, 1) }, 'at least two teams'],
  [{ tanks: tanks(0) }, '"tanks" is missing or damaged'],
  [{ tanks: tanks(0, 1, 0, 1, 0, 1, 0, 1, 0) }, '"tanks" is missing or damaged'],
  [{ tanks: tanks(0, 8) }, '"tanks.1.team" is missing or damaged'],
  [{ tanks: [...tanks(0), { program: 3, team: 1 }] }, 'has no program'],
  [
    { programs: ['NOP', 'NOP', 'FRIE'].map((source) => ({ name: '', source })) },
    "Yellow's program has an error on line 1",
  ],
])('refuses a melee with the cause: %#', (fields, message) => {
  const text = JSON.stringify({ ...toSharedJson(ruleset, ITEM), ...fields });
  expect(() => fromSharedJson(ruleset, text)).toThrow(message);
});
