import { expect, it } from 'vitest';
import { atVault, inClockworkTown, scoutOf, WITH } from '../testing/scenes.ts';
import { clockworkOf } from './clockwork-state.ts';
import { playDuel } from './duels.ts';
import { vaultHere } from './vaults.ts';

const WALKER = { name: 'walker', source: 'int main(void) {\n  for (;;) forward();\n}\n', syntax: 'c' };

it('the scout keeps a program in C through a save', () => {
  const play = inClockworkTown();
  play.game.party.gold = 100;
  play.do('buyScout');
  expect(play.refusal('loadScout', { ...WALKER, syntax: undefined })).toMatch(/looks like C/);
  play.do('loadScout', WALKER);
  expect(scoutOf(play.reloaded(WITH)).loaded).toEqual(WALKER);
});

it('a duel in C is saved, shown and settled as C', () => {
  const before = atVault();
  before.do('challengeVault', WALKER);
  const play = before.reloaded(WITH);
  const clockwork = clockworkOf(play.game);
  expect(playDuel(vaultHere(clockwork), clockwork.challenge.program).bouts[0].duel.sources.blue.syntax).toBe(
    'c',
  );
  play.do('settleDuel');
  expect(clockwork.challenge).toBeNull();
});
