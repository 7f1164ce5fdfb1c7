import { Ruleset } from '../../engine/index.ts';
import { OWN_WORK } from '../../tanks/likeness/testing/own-work.ts';
import { placeOf } from '../../tombs/rules/index.ts';
import { rulesetWith } from '../../tombs/testing/content.ts';
import { inTown } from '../../tombs/testing/scenes.ts';
import { CLOCKWORK } from '../plugin.ts';
import { clockworkOf } from '../rules/clockwork-state.ts';
import { vaultsAbout } from '../rules/vaults.ts';

export const WITHOUT = rulesetWith();
export const WITH = new Ruleset([...WITHOUT.plugins, ...CLOCKWORK]);

export const scoutOf = (play) => clockworkOf(play.game).scout;

/** A ready party with 1,000 gold, in a town whose one dungeon is a corridor that runs east. */
export function inClockworkTown(options = {}) {
  const play = inTown(options).reloaded(WITH);
  play.game.party.gold = 1000;
  return play;
}

/** The party on the entrance, facing east, with a scout that holds this program. */
export function carrying(source, { parts = [], ...options } = {}) {
  const play = inClockworkTown(options);
  clockworkOf(play.game).parts.push(...parts);
  play.do('buyScout');
  play.do('loadScout', { name: 'test', source });
  play.enter();
  return play;
}

export function released(source, options = {}) {
  const play = carrying(source, options);
  play.do('releaseScout', { watched: true });
  return play;
}

/** It is no bot's copy, and beats the first vault's guard on every arena. */
export const CHAMPION = { ...OWN_WORK.find(({ name }) => name === 'watcher'), name: 'champion' };

export function atVault() {
  const play = inClockworkTown();
  play.enter();
  play.walk(placeOf(vaultsAbout(clockworkOf(play.game))[0].tile).x);
  return play;
}
