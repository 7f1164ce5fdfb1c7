import { describe, expect, it } from 'vitest';
import { below, only, range } from '../testing/scenes.ts';

/** Uses up dice, serial numbers and entity ids, and ends in town or on the entrance, where it began. */
function dawdle(play) {
  const wasInTown = play.mode === 'town';
  if (wasInTown) play.enter();
  play.meet([['brute', 3]]);
  play.do('fight');
  play.finish('retreat');
  play.do('interact');
  if (!wasInTown) play.enter();
}

describe('a reload', () => {
  it('in round 3 resumes round 3, with the orders given and the same dice', () => {
    const play = below();
    play.meet([['brute', 5], 'dummy']);
    play.do('fight');
    play.do('fight');
    play.do('order', { hero: play.game.party.members[5], order: { do: 'cast', spell: 'spark', target: 2 } });
    const again = play.reloaded();
    const events = again.do('fight');
    expect([events[0], only('cast', events).length]).toEqual([{ type: 'roundBegan', round: 3 }, 1]);
    expect(events).toEqual(play.do('fight'));
  });

  const revival = {
    prepare(play) {
      const [hero] = play.game.members;
      hero.stats.vitality = 3;
      play.slay([hero]);
      play.do('interact');
      play.game.party.gold = 1000;
    },
    roll: (play) => play.do('revive', { hero: play.game.heroes.all()[0].id }),
  };
  const levelUp = {
    prepare(play) {
      play.do('interact');
      play.game.members[0].experience = 2000;
    },
    roll: (play) => play.do('rest', { room: 'stables' }),
  };
  const chest = {
    prepare() {},
    roll(play) {
      play.walk();
      play.do('interact');
      const events = [...play.answer('Inspect'), play.question.text, ...play.do('answer', { choice: 0 })];
      return JSON.stringify(events, (key, value) => (key === 'hp' ? undefined : value));
    },
  };

  it.each(Object.entries({ revival, levelUp, chest }))('does not reroll a %s', (_, { prepare, roll }) => {
    const results = range(12).map((seed) => {
      const play = below({ seed, features: [{ kind: 'vault', x: 1 }] });
      prepare(play);
      const again = play.reloaded();
      dawdle(again);
      const result = roll(play);
      expect(roll(again)).toEqual(result);
      return JSON.stringify(result);
    });
    expect(new Set(results).size).toBeGreaterThan(1);
  });
});
