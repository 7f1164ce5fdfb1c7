import { expect, it, vi } from 'vitest';
import { bite, monster, spell } from '../../../testing/content.ts';
import { below } from '../../../testing/scenes.ts';
import { decisionAfter, heroesNeedingOrders } from './decisions.ts';

vi.mock('../../../../ui/media.ts', () => ({ media: () => ({ value: false }) }));

const doing = (...effects) => ({
  type: 'power',
  chance: 100,
  verb: 'howls',
  power: { target: 'foes', effects },
});
const inflicting = (status) => ({ abilities: [doing({ type: 'inflict', status, chance: 1000 })] });
const hurting = (roll) => ({ abilities: [doing({ type: 'damage', roll })] });

function facing(traits = {}) {
  const spells = [spell('guard', 'party', [{ type: 'boon', boon: 'armour', amount: 1 }])];
  const play = below({ content: { monsters: [monster('foe', traits), monster('kin')], spells } });
  play.meet(['foe']);
  return play;
}

/** The first hero casts, with so many slots, and the second attacks. */
function casting(name, slots, hp = 100) {
  const play = facing();
  const [hero] = play.game.members;
  Object.assign(hero, { hp, spells: [name] });
  hero.slots.mage[0] = hero.slots.priest[0] = slots;
  const target = name === 'spark' ? 1 : hero.id;
  const events = play.round([
    { do: 'cast', spell: name, target },
    { do: 'attack', target: 1 },
  ]);
  return { play, decision: decisionAfter(play.game, events) };
}

it.each([
  ['scratches', { attacks: [bite('1')] }],
  ['poison', inflicting('poisoned')],
  ['a victory', { hp: '1' }],
])('%s need no decision', (_, traits) => {
  const play = facing(traits);
  expect(decisionAfter(play.game, play.do('fight'))).toBeUndefined();
});

it.each([
  [/is badly hurt/, hurting('80')],
  [/is silenced/, inflicting('silenced')],
  [/is winding up/, { abilities: [{ ...hurting('1').abilities[0], warning: 'rears' }] }],
  [/has changed/, { phases: [{ below: 100, text: 'It grows.' }] }],
])('it stops to say %s', (reason, traits) => {
  const play = facing(traits);
  expect(decisionAfter(play.game, play.do('fight'))).toMatch(reason);
});

it('a death is told before the wounds of the same round', () => {
  const play = facing(hurting('80'));
  const hero = Object.assign(play.game.members[5], { hp: 1 });
  expect(decisionAfter(play.game, play.do('fight'))).toBe(`${hero.name} has died.`);
});

it('an old wound does not stop it again, but newcomers do', () => {
  const play = facing();
  play.game.members[0].hp = 1;
  const events = play.do('fight');
  expect(decisionAfter(play.game, events)).toBeUndefined();
  const call = (came) => decisionAfter(play.game, [{ type: 'called', by: { id: 0, name: 'foe' }, came }]);
  expect([call(false), call(true)]).toEqual([undefined, 'More monsters have come.']);
});

it.each([
  ['spark', 3, 100, /^$/],
  ['spark', 2, 100, /last slot/],
  ['spark', 1, 100, /cannot do the same/],
  ['mend', 9, 50, /^$/],
  ['mend', 9, 90, /done its work/],
  ['guard', 9, 100, /done its work/],
])('after %s with %i slots and %i HP, it says %s', (name, slots, hp, reason) => {
  expect(casting(name, slots, hp).decision ?? '').toMatch(reason);
});

it('it will not defend for ever, and defenders and spent casters start afresh', () => {
  const idle = facing();
  expect(decisionAfter(idle.game, idle.round())).toBe('Nobody is attacking.');
  const { game } = casting('spark', 2).play;
  expect(heroesNeedingOrders(game).map((hero) => game.members.indexOf(hero))).toEqual([0, 2, 3, 4, 5]);
});
