import { describe, expect, it } from 'vitest';
import { TOMBS_SAVE } from '../../storage/index.ts';
import { Campaign } from '../../tombs/index.ts';
import { countTiles } from '../../tombs/rules/index.ts';
import { Play } from '../../tombs/testing/scenes.ts';
import { clockworkOf } from '../rules/clockwork-state.ts';
import duelling from '../rules/fixtures/duel-version-1.json';
import running from '../rules/fixtures/run-version-1.json';
import { vaultHere } from '../rules/vaults.ts';
import { scoutOf, WITH, WITHOUT } from '../testing/scenes.ts';

// These files are never made again: they stand for the saves that players have.
describe.each([
  ['as it is', (saved) => new Play(Campaign.resume(WITH, saved))],
  ['by way of a game without Clockwork', (saved) => new Play(Campaign.resume(WITHOUT, saved)).reloaded(WITH)],
])('a save of version 1 opens %s', (_, resume) => {
  const open = (world) =>
    resume(TOMBS_SAVE.migrations.reduce((data, migrate) => migrate(data), { world }).world);
  it('and its scout runs home from the middle of a subroutine', () => {
    const play = open(running);
    const clockwork = clockworkOf(play.game);
    expect([clockwork.parts, vaultHere(clockwork).open]).toEqual([['mainspring'], true]);
    expect(scoutOf(play)).toMatchObject({ status: 'running', turn: 7, spring: 1250 });
    const before = countTiles(play.game.dungeon.seen[0]);
    play.do('runScout', { turns: 1250 });
    expect(scoutOf(play)).toMatchObject({ status: 'carried', turn: 25, dents: 1 });
    expect(countTiles(play.game.dungeon.seen[0])).toBeGreaterThan(before);
    play.do('releaseScout', { watched: false });
    expect(scoutOf(play)).toMatchObject({ status: 'carried', runs: 2 });
  });

  it('and its duel opens the vault', () => {
    const play = open(duelling);
    const clockwork = clockworkOf(play.game);
    expect(clockwork.challenge).toMatchObject({ watched: 17, program: { name: 'champion' } });
    play.do('settleDuel');
    expect([clockwork.parts, vaultHere(clockwork).open]).toEqual([['mainspring'], true]);
  });
});
