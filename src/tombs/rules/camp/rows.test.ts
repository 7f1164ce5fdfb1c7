import { expect, it } from 'vitest';
import { item } from '../../testing/content.ts';
import { inTown } from '../../testing/scenes.ts';
import { wornIn } from '../heroes/stats.ts';
import { surplusOf } from '../town/surplus.ts';

const items = [
  item('sling', { slot: 'weapon', roll: '1d2', range: 'missile' }),
  item('bow', { slot: 'weapon', roll: '1d6', range: 'missile', classes: ['thief'] }),
  item('dirk', { slot: 'weapon', roll: '2d8', classes: ['thief'] }),
  item('axe', { slot: 'weapon', roll: '2d8', classes: ['fighter'] }),
];

/** The back row has slings, and then those at these places die and the rest come home. */
function homeWithout(...places) {
  const play = inTown({ content: { items } });
  const heroes = play.game.members;
  for (const hero of heroes.slice(3)) hero.items[0].item = 'sling';
  play.enter();
  play.slay(places.map((place) => heroes[place]));
  play.do('interact');
  const weaponOf = (hero) => {
    play.campaign.send({ type: 'equipBest' });
    return wornIn(play.game, hero, 'weapon').name;
  };
  return { play, heroes, weaponOf };
}

it.each([[[0]], [[2]], [[0, 1]], [[0, 1, 2]]])(
  'a Thief who steps up for %j keeps a weapon that reaches',
  (dead) => {
    const { play, heroes, weaponOf } = homeWithout(...dead);
    const thief = heroes[3];
    expect(play.game.members.indexOf(thief)).toBeLessThan(3);
    play.grant(thief, 'dirk');
    expect(weaponOf(thief)).toBe('sling');
    play.grant(thief, 'bow');
    expect(weaponOf(thief)).toBe('bow');
  },
);

it('a Fighter who is raised, and joins at the back, does not trade a better weapon for a sling', () => {
  const { play, heroes, weaponOf } = homeWithout(0);
  const [fighter, , , thief] = heroes;
  Object.assign(fighter, { life: 'alive', hp: 1 });
  play.do('join', { hero: fighter.id });
  play.grant(fighter, 'sling');
  play.grant(thief, 'dirk');
  expect([weaponOf(fighter), weaponOf(thief)]).toEqual(['club', 'sling']);
});

it('a short party still gets what is better in either row', () => {
  const { play, heroes, weaponOf } = homeWithout(1, 3, 4, 5);
  play.grant(heroes[0], 'axe');
  expect(weaponOf(heroes[0])).toBe('axe');
});

it('what a Thief in the Temple would need in the back row is not a spare', () => {
  const { play, heroes } = homeWithout(3);
  heroes[3].items[0].item = 'dirk';
  for (const name of ['bow', 'gem']) play.grant(heroes[0], name);
  expect(surplusOf(play.game).map(({ belonging }) => belonging.item)).toEqual(['gem']);
});
