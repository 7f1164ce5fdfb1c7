import { expect, it, vi } from 'vitest';
import { BUILT_IN_SPELLS } from '../../content/spells/index.ts';
import { featOf, potencyOf } from '../../rules/heroes/stats.ts';
import { item, monster, spell } from '../../testing/content.ts';
import { below, only, range } from '../../testing/scenes.ts';
import { ordersMenu } from '../dungeon/battle/orders.ts';
import { describeFeat, describePower } from './describe-power.ts';

vi.mock('../../../ui/media.ts', () => ({ media: () => ({ value: false }) }));
vi.mock('../art/index.ts', () => ({}));

const content = {
  spells: [
    BUILT_IN_SPELLS.find(({ name }) => name === 'dial'),
    spell('sting', 'foe', [{ type: 'damage', roll: '1d4+3' }]),
    spell('lull', 'group', [{ type: 'inflict', status: 'asleep', chance: 60 }]),
  ],
  items: [item('wand', { use: { power: 'sting', uses: 999 } })],
  monsters: [monster('dummy', { hp: '9000' }), monster('elder', { level: 15 })],
};

/** A battle for a Priest and a Mage of level 12. */
function battle(foes = ['dummy']) {
  const play = below({ content });
  const [priest, mage] = [play.game.members[2], play.game.members[5]];
  Object.assign(priest, { level: 12, spells: ['dial', 'sting', 'lull'] });
  priest.slots.priest.fill(9);
  mage.level = 12;
  const uid = play.grant(priest, 'wand');
  play.meet(foes);
  const session = { game: play.game, refusal: (command) => play.campaign.refusal(command) };
  const hintOf = (hero, choosing, label) =>
    ordersMenu({ session, picker: { choosing, spellKind: 'All' } }, hero).find((each) => each.label === label)
      .hint;
  return { play, priest, mage, uid, hintOf };
}

it('a Priest at +33% is shown what 4d8+8 comes to', () => {
  const { play, priest, hintOf } = battle();
  expect(potencyOf(play.game, priest)).toBe(33);
  expect(hintOf(priest, 'spell', 'Heal More')).toBe('Level 4, 9 left · Restores 15–53 HP to one ally');
});

it.each([
  ['a spell', 2, 'spell', 'sting', () => ({ do: 'cast', spell: 'sting' }), '5–9'],
  ['an item', 2, 'item', 'wand', (uid) => ({ do: 'use', uid }), '4–7'],
  ['a feat', 5, undefined, 'Dart', () => ({ do: 'feat' }), '18–36'],
])(
  'the menu gives the least and the most that %s really does',
  (_, place, choosing, label, orderOf, shown) => {
    const { play, uid, hintOf } = battle();
    const hero = play.game.members[place];
    expect(hintOf(hero, choosing, label)).toContain(`${shown} damage to one foe`);
    const dealt = range(40).map(() => {
      hero.spent = 0;
      hero.slots.priest[0] = 9;
      return only('harmed', play.round({ [place]: { ...orderOf(uid), target: 1 } }))[0].amount;
    });
    expect(`${Math.min(...dealt)}–${Math.max(...dealt)}`).toBe(shown);
  },
);

it('odds are those against the monsters that are there, and otherwise the best', () => {
  const { priest, hintOf } = battle(['dummy', 'elder']);
  expect(hintOf(priest, 'spell', 'lull')).toContain('42–60% to leave a group asleep');
  const { game } = below({ content });
  expect(describePower(game, game.content.spells.get('lull'))).toBe('Up to 60% to leave a group asleep');
});

it('a feat that strikes gives its force', () => {
  const { game } = below();
  const fighter = Object.assign(game.members[0], { level: 3 });
  expect(describeFeat(game, featOf(game, fighter), fighter)).toBe(
    'One blow at each of a group, at 0.6× attack power',
  );
});
