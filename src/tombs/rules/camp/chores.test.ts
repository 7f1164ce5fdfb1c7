import { describe, expect, it } from 'vitest';
import { item, spell } from '../../testing/content.ts';
import { below, only } from '../../testing/scenes.ts';
import { PACK_SIZE } from '../heroes/belongings.ts';

describe('healing everyone', () => {
  const heals = (roll) => [{ type: 'heal', roll }];
  function ward(hp) {
    const play = below({
      content: {
        spells: [
          spell('mend', 'ally', heals('10')),
          spell('restore', 'ally', heals('all'), { level: 5 }),
          spell('purge', 'ally', [{ type: 'cure', statuses: ['poisoned'] }], { level: 2 }),
          spell('raise', 'ally', [{ type: 'revive' }]),
        ],
        items: [item('potion', { use: { power: { target: 'ally', effects: heals('30') }, uses: 1 } })],
      },
    });
    const { members } = play.game;
    for (const hero of members) hero.spells = [];
    Object.assign(members[2], { spells: ['mend', 'restore', 'purge', 'raise'] });
    members[2].slots.priest = [4, 1, 0, 0, 1, 0, 0, 0, 0];
    for (const [place, left] of hp.entries()) members[place].hp = left;
    return { play, members, slots: members[2].slots.priest };
  }

  it('spends the cheapest spells, on the weakest first, and leaves scratches', () => {
    const { play, members, slots } = ward([85, 70, 95]);
    play.do('healAll');
    expect(members.slice(0, 3).map(({ hp }) => hp)).toEqual([95, 90, 95]);
    expect(slots).toEqual([1, 1, 0, 0, 1, 0, 0, 0, 0]);
    expect(play.refusal('healAll')).toBe('Nobody has more than a scratch.');
  });

  it('cures, and keeps a great spell for a great wound', () => {
    const { play, members, slots } = ward([80]);
    slots[0] = 0;
    members[1].statuses = ['poisoned'];
    play.do('healAll');
    expect([members[0].hp, members[1].statuses, slots[4]]).toEqual([80, [], 1]);
    expect(play.refusal('healAll')).toMatch(/mostly wasted/);
    members[0].hp = 30;
    play.do('healAll');
    expect([members[0].hp, slots[4]]).toEqual([100, 0]);
  });

  it('keeps the last slot of a level for one who is under half, or for town', () => {
    const { play, members, slots } = ward([50]);
    slots[4] = 0;
    play.do('healAll');
    expect([members[0].hp, slots[0]]).toEqual([80, 1]);
    expect(play.refusal('healAll')).toMatch('The last slot of a level is kept');
    members[0].hp = 49;
    play.do('healAll');
    expect([members[0].hp, slots[0]]).toEqual([59, 0]);
    slots[0] = 1;
    play.do('interact');
    play.do('healAll');
    expect([members[0].hp, slots[0]]).toEqual([69, 0]);
  });

  it('uses potions only when asked, and never gambles on a revival', () => {
    const { play, members, slots } = ward([40]);
    play.slay([members[1]]);
    members[2].spells = ['raise'];
    play.grant(members[3], 'potion');
    expect(play.refusal('healAll')).toMatch('a potion would');
    play.do('healAll', { potions: true });
    expect([members[0].hp, members[1].life, members[3].items.length, slots[0]]).toEqual([70, 'dead', 1, 4]);
  });
});

describe('equipping the best', () => {
  const items = [
    item('sword', { slot: 'weapon', roll: '1d8', classes: ['fighter'] }),
    item('great sword', { slot: 'weapon', roll: '3d8', classes: ['fighter'] }),
    item('bow', { slot: 'weapon', roll: '1d2', range: 'missile', classes: ['thief'] }),
    item('doom', { slot: 'weapon', roll: '9d8', cursed: true }),
    item('mail', { slot: 'armour', armour: 3 }),
  ];
  const worn = ({ items: pack }) => pack.flatMap((each) => (each.worn ? each.item : []));

  it('takes from any pack, gives the back row reach and the front row armour, and hands down', () => {
    const play = below({ content: { items } });
    const [first, second, , thief, , mage] = play.game.members;
    play.grant(first, 'sword');
    play.do('equipBest', { hero: first.id });
    second.items[0].worn = false;
    play.grant(second, 'sword', { worn: true });
    for (const name of ['great sword', 'bow', 'mail']) play.grant(mage, name);
    play.do('equipBest');
    expect([first, second].flatMap(worn).sort()).toEqual(['great sword', 'mail', 'sword']);
    expect(worn(thief)).toEqual(['bow']);
    expect(play.refusal('equipBest')).toBe('Nothing in the packs is better than what is worn.');
  });

  it('leaves alone what is unidentified, cursed, or held on by a curse', () => {
    const play = below({ content: { items } });
    const [first] = play.game.members;
    play.grant(first, 'great sword', { known: false });
    play.grant(first, 'doom');
    expect(play.refusal('equipBest')).toBeDefined();
    first.items[0].worn = false;
    first.items[1].known = true;
    first.items[2].worn = true;
    expect(play.refusal('equipBest', { hero: first.id })).toBeDefined();
  });

  it('swaps with a full pack, and loses nothing', () => {
    const play = below({ content: { items } });
    const [first, , , , , mage] = play.game.members;
    while (first.items.length < PACK_SIZE) play.grant(first, 'gem');
    play.grant(mage, 'sword');
    expect(only('equipped', play.do('equipBest', { hero: first.id }))).toHaveLength(1);
    expect([worn(first), first.items.length]).toEqual([['sword'], PACK_SIZE]);
    expect(mage.items.map((each) => each.item)).toEqual(['club', 'club']);
  });
});
