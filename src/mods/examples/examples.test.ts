import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { matchOf } from '../../tanks/testing/matches.ts';
import { arrange, describeMod, EXAMPLE_MODS, loadMods, MOD_TEMPLATES } from '../index.ts';
import { IDLE, linger, setOut } from '../testing/playing.ts';

it('the list tells the truth about every example, and they all run together', async () => {
  const files = readdirSync('src/mods/examples').filter((name) => !name.endsWith('.test.ts'));
  const mods = await Promise.all(
    EXAMPLE_MODS.map(async ({ id }) => describeMod(id, (await import(`../examples/${id}.ts`)).default)),
  );
  expect(mods.map(({ id }) => `${id}.ts`).sort()).toEqual(files.sort());
  expect(
    mods.map(({ id, title, description, requires: [game] }) => ({ id, title, description, game })),
  ).toEqual(EXAMPLE_MODS);
  expect(arrange(mods).failures).toEqual([]);
});

it('the templates do what they say', async () => {
  const { tanks, tombs } = await loadMods(
    Object.entries(MOD_TEMPLATES).map(([name, source]) => ({ name, source })),
  );
  const shot = { blue: 'ROT_L / ROT_L / FIRE', red: IDLE, starts: { red: { x: 38, y: 12, facing: 'W' } } };
  expect([49, 50].map((turns) => matchOf({ ...shot, turns }, tanks).result().red.hp)).toEqual([2, 3]);

  const play = setOut(tombs);
  const purse = play.game.party.gold;
  const finds = linger(play, 60).length;
  expect(finds).toBeGreaterThan(0);
  expect(play.game.party.gold).toBe(purse + 5 * finds);
});
