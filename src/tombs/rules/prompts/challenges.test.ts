import { describe, expect, it } from 'vitest';
import { item, monster, spell } from '../../testing/content.ts';
import { at } from '../../testing/corridor.ts';
import { below } from '../../testing/scenes.ts';
import { PACK_SIZE } from '../heroes/belongings.ts';
import { holdingsOf } from '../town/surplus.ts';

const boss = { guards: 1, escort: [], greeting: 'None pass.', ending: 'You pass.', trophy: 'crown' };
const content = {
  monsters: [monster('warden', { hp: '1', boss })],
  items: [item('crown', { artefact: true })],
  spells: [spell('vanish', 'self', [{ type: 'escape' }])],
};
const crownsIn = ({ game }) => holdingsOf(game).filter(({ belonging }) => belonging.item === 'crown').length;

function challenged() {
  const play = below({ content, features: [{ kind: 'stairs', x: 1, to: [at(1, 2)] }] });
  play.game.dungeon.guardians = { 1: 'warden' };
  play.walk();
  return play;
}

function leaveItsChest(play) {
  play.answer('Fight');
  play.finish();
  play.answer('Continue');
  play.answer('Leave it');
}

describe('a trophy', () => {
  it('is taken even if its chest is left', () => {
    const play = challenged();
    leaveItsChest(play);
    expect([play.mode, crownsIn(play)]).toEqual(['exploring', 1]);
  });

  it('waits for another trip, if the packs are full', () => {
    const play = challenged();
    for (const hero of play.game.members) while (hero.items.length < PACK_SIZE) play.grant(hero, 'gem');
    leaveItsChest(play);
    play.walk(1, 'back');
    play.do('interact');
    play.game.members[0].items.pop();
    play.enter();
    play.walk();
    play.do('interact');
    expect(crownsIn(play)).toBe(1);
  });
});

describe('a guardian', () => {
  it('still holds the stairs after an escape by magic', () => {
    const play = challenged();
    play.answer('Fight');
    play.game.members[2].spells.push('vanish');
    play.round({ 2: { do: 'cast', spell: 'vanish' } });
    play.do('interact');
    expect([play.game.place.depth, play.question.text]).toEqual([1, 'None pass.']);
  });

  it('can be faced and beaten with a reload at every turn', () => {
    let play = challenged().reloaded();
    play.answer('Fight');
    play = play.reloaded();
    play.finish();
    play = play.reloaded();
    play.answer('Continue');
    play = play.reloaded();
    play.answer('Disarm and open');
    expect(crownsIn(play)).toBe(1);
  });
});
