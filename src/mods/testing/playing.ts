import { expect } from 'vitest';
import { Campaign } from '../../tombs/index.ts';
import { Play } from '../../tombs/testing/scenes.ts';
import { arrange, describeMod } from '../index.ts';

export const IDLE = 'a: NOP / JMP a';

/** Both games' rules with these mods in them, which must all fit. Each is a file's default export. */
export function rulesWith(...mods) {
  const arranged = arrange(mods.map((mod) => describeMod('test', mod)));
  expect(arranged.failures).toEqual([]);
  return arranged;
}

/** A new game with a ready party. */
export function inTownWith(ruleset) {
  const play = new Play(new Campaign(ruleset));
  play.do('newGame', { seed: 'mods', hardcore: false });
  play.do('recruitParty');
  return play;
}

export function setOut(ruleset) {
  const play = inTownWith(ruleset);
  play.enter();
  return play;
}

/** Spends steps on the spot, with no wandering monsters. Returns what the log was told. */
export function linger(play, steps) {
  return Array.from({ length: steps }).flatMap(() => {
    play.game.party.danger = 0;
    for (const { entity } of play.game.patrols.all()) play.game.world.despawn(entity);
    return play.do('search').flatMap(({ type, text }) => (type === 'told' ? text : []));
  });
}
