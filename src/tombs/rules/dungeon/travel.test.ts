import { describe, expect, it } from 'vitest';
import { monster, story } from '../../testing/content.ts';
import { at } from '../../testing/corridor.ts';
import { below, only, range } from '../../testing/scenes.ts';
import { isFeared } from './difficulty.ts';
import { surroundingsOf } from './visibility.ts';

const STAIRS = [
  { kind: 'stairs', x: 2, to: [at(0, 2)] },
  { kind: 'stairs', x: 0, depth: 2, to: [at(2)] },
];

/** Sends a command, with no wandering monsters, for as long as it is accepted. */
function keepOn(play, type, fields) {
  for (let sent = 0; sent < 100 && !play.refusal(type, fields); sent++) {
    play.game.party.danger = 0;
    play.do(type, fields);
  }
  return play.refusal(type, fields);
}

describe('travel and exploring', () => {
  it('travel takes stairs that have been taken before', () => {
    const play = below({ features: STAIRS });
    play.walk(2);
    play.do('interact');
    play.walk(3);
    expect(keepOn(play, 'travel', at(0))).toBe('The party is there already.');
    expect(play.game.place).toEqual(at(0));
    keepOn(play, 'travel', at(3, 2));
    expect(play.game.place).toEqual(at(3, 2));
  });

  it('exploring fetches the key, opens the door, keeps to its level, and ends when all is mapped', () => {
    const features = [...STAIRS, { kind: 'key', x: 4, opens: 'gate', name: 'iron key' }];
    const play = below({
      features,
      doors: [
        { x: 6, lock: 'gate' },
        { x: 12, secret: true },
      ],
    });
    for (const hero of play.game.members) hero.heroClass = 'fighter';
    expect(keepOn(play, 'explore')).toBe('There is nothing more to explore from here.');
    expect([play.game.place, play.game.dungeon.unlocked]).toEqual([at(8), ['gate']]);
  });

  it('exploring does not cross a lair, and is not for hardcore', () => {
    const play = below({ features: [{ kind: 'lair', x: 9 }] });
    keepOn(play, 'explore');
    expect([play.mode, play.x < 9]).toEqual(['exploring', true]);
    expect(below({ hardcore: true }).refusal('explore')).toMatch('hardcore');
  });

  it('a party that has outgrown a level meets far fewer wanderers', () => {
    const battles = (level) => {
      const play = below();
      for (const hero of play.game.members) hero.level = level;
      const events = range(400).flatMap((step) => {
        const stepped = play.do('step', { way: step % 2 ? 'back' : 'forward' });
        play.finish();
        while (play.mode === 'event') play.answer('Leave it');
        return stepped;
      });
      return [isFeared(play.game), only('battleBegan', events).length];
    };
    const [[green, many], [veteran, few]] = [battles(1), battles(9)];
    expect([green, veteran]).toEqual([false, true]);
    expect(few * 2).toBeLessThan(many);
  });
});

describe('a guardian', () => {
  function guarded() {
    const boss = { guards: 1, escort: [], greeting: 'None pass.', ending: 'You pass.', trophy: 'ruby' };
    const play = below({ features: STAIRS, content: { monsters: [monster('warden', { hp: '1', boss })] } });
    play.game.dungeon.guardians = { 1: 'warden' };
    play.walk(2);
    return play;
  }

  it('holds the stairs until it is beaten, and leaves its trophy', () => {
    const play = guarded();
    expect(play.question).toMatchObject({ title: 'The warden', text: 'None pass.' });
    play.answer('Draw back');
    expect(surroundingsOf(play.game).prop(at(2))).toBe('guardian');
    play.do('interact');
    play.answer('Fight');
    play.finish();
    expect(play.question.text).toBe('You pass.');
    play.answer('Continue');
    expect(only('looted', play.answer('Disarm and open'))[0].items).toContain('ruby');
    play.do('interact');
    expect([play.game.place.depth, play.game.dungeon.conquered]).toEqual([2, false]);
  });

  it('is whole again after a retreat, and never bars the way up', () => {
    const play = guarded();
    play.answer('Fight');
    play.finish('retreat');
    expect([play.mode, play.reloaded().game.dungeon.spent]).toEqual(['exploring', []]);
    play.game.party.tile = 900;
    play.do('interact');
    expect([play.mode, play.game.place]).toEqual(['exploring', at(2)]);
  });
});

describe('hazards', () => {
  const features = [{ kind: 'chute', x: 2, to: [at(5, 2)] }];

  it('a Thief often spots one from the tile before, and nobody else does', () => {
    const spotted = (heroClass) =>
      range(40).filter((seed) => {
        const play = below({ seed, features });
        play.game.members[3].heroClass = heroClass;
        play.walk();
        return surroundingsOf(play.game).prop(at(2)) === 'chute';
      }).length;
    expect(spotted('thief')).toBeGreaterThan(20);
    expect(spotted('fighter')).toBe(0);
  });

  it('levitation passes over a chute', () => {
    const play = below({ features });
    play.game.party.auras.levitation = 10;
    play.walk(3);
    expect(play.game.place).toEqual(at(3));
  });
});

it('a story that was walked away from waits to be looked at, and stops nobody again', () => {
  const play = below({ features: [{ kind: 'event', x: 1 }], content: { events: [story('well', [])] } });
  play.game.dungeon.stories = { 1: 'well' };
  play.walk();
  play.answer('Leave');
  play.walk(1, 'back');
  play.walk();
  expect(play.mode).toBe('exploring');
  play.do('interact');
  expect(play.question.title).toBe('well');
});
