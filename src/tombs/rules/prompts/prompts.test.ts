import { describe, expect, it } from 'vitest';
import { item, spell, story } from '../../testing/content.ts';
import { at } from '../../testing/corridor.ts';
import { below, firstThat, only, range, typesOf } from '../../testing/scenes.ts';
import { COMMANDS } from '../commands.ts';
import { PACK_SIZE } from '../heroes/belongings.ts';

const GIFT = [{ type: 'gold', gold: 5 }];

/** A story lies one step ahead, and its first choice is "Do it". */
function nearStory(outcomes, { conditions, details, ...options } = {}) {
  const events = [story('tale', [{ label: 'Do it', outcomes, conditions }], details)];
  const play = below({ ...options, features: [{ kind: 'event', x: 1 }], content: { events } });
  play.game.dungeon.stories[1] = 'tale';
  return play;
}

function told(outcomes, options) {
  const play = nearStory(outcomes, options);
  play.walk();
  return { play, game: play.game, events: play.answer('Do it') };
}

describe('a story', () => {
  it.each([
    [{ on: 'face', facing: 'N', hint: 'Look north.' }, 'turn', { way: 'left' }],
    [{ on: 'search' }, 'search', {}],
    [{ on: 'lever' }, 'interact', {}],
  ])('waits for its trigger: %j', (trigger, type, fields) => {
    const play = nearStory(GIFT, { details: { trigger } });
    play.walk();
    expect(play.mode).toBe('exploring');
    play.do(type, fields);
    expect(play.question.title).toBe('tale');
  });

  it.each(['enter', 'search', 'face'])('on %s gives no sign until its item is held', (on) => {
    const trigger = { on, facing: 'N', hint: 'Look north.' };
    const play = nearStory(GIFT, { details: { trigger, conditions: [{ type: 'holding', item: 'ruby' }] } });
    expect(typesOf([...play.walk(), ...play.walk(1, 'back')])).toEqual(['stepped', 'stepped']);
    play.grant(play.game.members[3], 'ruby');
    const hints = only('told', play.walk());
    expect([play.mode, hints.length]).toEqual(on === 'enter' ? ['event', 0] : ['exploring', 1]);
  });

  it('can only be answered', () => {
    const play = nearStory(GIFT);
    play.walk();
    const others = Object.keys(COMMANDS).filter((type) => !/until this is answered/.test(play.refusal(type)));
    expect(others.sort()).toEqual(['answer', 'markRestored']);
  });

  it.each([
    ['Do it', undefined, 'exploring'],
    ['Do it', true, 'event'],
    ['Leave', undefined, 'event'],
  ])('after "%s", if repeatable is %s, leaves the party %s at a second look', (label, repeatable, mode) => {
    const play = nearStory(GIFT, { details: { repeatable } });
    play.walk();
    play.answer(label);
    if (!play.refusal('interact')) play.do('interact');
    expect(play.mode).toBe(mode);
  });

  it.each([
    [{ type: 'gold', gold: 9 }, ({ party }) => Object.assign(party, { gold: 9 })],
    [{ type: 'flag', flag: 'new' }, ({ dungeon }) => dungeon.flags.push('new')],
    [{ type: 'noFlag', flag: 'old' }, ({ dungeon }) => dungeon.flags.pop()],
    [{ type: 'class', classes: ['lord'] }, ({ members }) => Object.assign(members[0], { heroClass: 'lord' })],
  ])('bars a choice until %j', (condition, meet) => {
    const play = nearStory(GIFT, { conditions: [condition] });
    play.game.dungeon.flags.push('old');
    play.walk();
    expect(play.refusal('answer', { choice: 0 })).toBeTypeOf('string');
    meet(play.game);
    expect(play.refusal('answer', { choice: 0 })).toBeUndefined();
  });

  it('gives, takes, teaches, hurts, sets flags and opens doors', () => {
    const { play, game } = told(
      [
        ...[
          { type: 'gold', gold: 50 },
          { type: 'gold', gold: -20 },
          { type: 'experience', points: 7 },
        ],
        ...[
          { type: 'take', item: 'club' },
          { type: 'give', item: 'ruby' },
          { type: 'flag', flag: 'done' },
        ],
        { type: 'fate', on: 'one', effects: [{ type: 'damage', roll: '4' }] },
        ...[{ type: 'door' }, { type: 'say', text: '$who winces.' }, { type: 'chest' }],
      ],
      { doors: [9, 20].map((x) => ({ x, secret: true })) },
    );
    const [leader, second] = game.members;
    expect([game.party.gold, game.dungeon.flags, game.dungeon.doors]).toEqual([30, ['done'], [9 * 2]]);
    expect([leader.items.map(({ item }) => item), leader.hp, second.hp, second.experience]).toEqual([
      ['ruby'],
      96,
      100,
      7,
    ]);
    expect(play.question.text).toBe(`${leader.name} winces.`);
    play.answer('Continue');
    expect(game.scene.prompt.kind).toBe('chest');
  });

  it('checks the best member, and can go either way', () => {
    const [pass, fail] = ['pass', 'fail'].map((word) => [{ type: 'say', text: `$who ${word}` }]);
    const check = { type: 'check', stat: 'intellect', difficulty: 16, pass, fail };
    const texts = range(20).map((seed) => told([check], { seed }).play.question.text);
    const { name } = below().game.members[5];
    expect(new Set(texts)).toEqual(new Set([`${name} pass`, `${name} fail`]));
  });

  it.each([
    ['fight', ['won']],
    ['retreat', []],
  ])('starts a battle, whose flag is for winning: %s', (type, flags) => {
    const { play, game } = told([{ type: 'fight', bands: [{ monster: 'rat', count: 2 }], flag: 'won' }]);
    expect(game.monsters.all()).toHaveLength(2);
    play.finish(type);
    expect([game.dungeon.flags, game.dungeon.spent]).toEqual([flags, [1]]);
  });

  it('teleports to the entrance, or to a plain tile where a party has stood', () => {
    expect(told([{ type: 'teleport', to: 'entrance' }]).game.place).toEqual(at(0));
    const play = nearStory([{ type: 'teleport', to: 'trodden' }]);
    play.game.party.tile = 3;
    play.walk(2, 'back');
    play.answer('Do it');
    expect(play.game.place).toEqual(at(2));
  });

  it('that kills everyone is a wipe, and no battle follows', () => {
    const doom = { type: 'fate', on: 'all', effects: [{ type: 'slay', chance: 100 }] };
    const { play, events } = told([doom, { type: 'fight' }]);
    expect([play.mode, only('wiped', events).length, only('battleBegan', events)]).toEqual(['town', 1, []]);
  });
});

describe('a chest', () => {
  function atChest(options = {}) {
    const play = below({ ...options, features: [{ kind: 'vault', x: 1 }] });
    play.walk();
    play.do('interact');
    return play;
  }

  const opened = (type, content) =>
    firstThat((seed) => {
      const play = atChest({ seed, content });
      const events = play.answer('Disarm and open');
      return events[0].type === type && { play, events };
    });

  it('can be left for later, but opened only once, for gold and unknown items', () => {
    const play = atChest();
    play.answer('Leave it');
    play.do('interact');
    const [{ gold, items }] = only('looted', play.answer('Disarm and open'));
    expect([gold > 0, play.game.party.gold, items[0]]).toEqual([true, gold, 'Unknown thing']);
    expect(play.refusal('interact')).toMatch(/nothing to do/);
  });

  it('hurts the thief unless its trap is disarmed', () => {
    expect(only('harmed', opened('disarmed').events)).toEqual([]);
    const { play, events } = opened('sprang');
    expect(only('harmed', events).map(({ target }) => target.id)).toEqual([play.game.party.members[3]]);
  });

  it('with an alarm brings monsters', () => {
    const traps = [{ name: 'dart', fromDepth: 1, on: 'one', effects: [], alarm: true }];
    expect(typesOf(opened('sprang', { traps }).events)).toEqual(['sprang', 'looted', 'battleBegan']);
  });

  it('leaves on the floor what does not fit, until the trip ends', () => {
    const play = atChest();
    for (const hero of play.game.members) while (hero.items.length < PACK_SIZE) play.grant(hero, 'gem');
    const [{ items }] = only('looted', play.answer('Disarm and open'));
    expect(play.game.piles.all()[0].items).toHaveLength(items.length);
    play.walk(1, 'back');
    play.do('interact');
    expect(play.game.piles.all()).toHaveLength(0);
  });

  it('holds only gold where no item belongs', () => {
    const play = atChest({ content: { items: [item('gem'), item('ruby')] } });
    expect(only('looted', play.answer('Disarm and open'))[0].items).toEqual([]);
  });

  it.each(['Cast {seek}', 'Use rod'])('is seen through for certain: %s', (label) => {
    const spells = [spell('seek', 'self', [{ type: 'findTraps' }])];
    const play = atChest({ content: { spells, items: [item('rod', { use: { power: 'seek', uses: 1 } })] } });
    const priest = play.game.members[2];
    priest.spells.push('seek');
    play.grant(priest, 'rod');
    const means = () => priest.items.length + priest.slots.priest[0];
    const had = means();
    play.answer(label);
    const isTrapped = /^It is trapped/.test(play.question.text);
    expect([play.game.scene.prompt.chest.verdict, means()]).toEqual(['certain', had - 1]);
    expect(play.do('answer', { choice: 0 })[0].type !== 'looted').toBe(isTrapped);
  });
});
