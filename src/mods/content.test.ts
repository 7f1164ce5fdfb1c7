import { describe, expect, it } from 'vitest';
import { marksOf } from '../engine/index.ts';
import { MACHINE_LESSONS, TEAM_LESSONS } from '../tanks/academy/machine-lessons/index.ts';
import { tanksPlugin } from '../tanks/index.ts';
import { matchOf } from '../tanks/testing/matches.ts';
import { tombsPlugin } from '../tombs/index.ts';
import { checkSave } from '../tombs/testing/probes.ts';
import { checkedContent } from './content.ts';
import { arrange, describeMod } from './index.ts';
import { IDLE, inTownWith, rulesWith, setOut } from './testing/playing.ts';

const modOf = (game, parts) => (api) => ({
  id: 'odd',
  version: '1',
  apiVersion: 1,
  requires: [game],
  ...parts(api),
});
function whyLeftOut(mod) {
  try {
    return arrange([describeMod('odd.js', mod)]).failures[0]?.message;
  } catch (error) {
    return error.message;
  }
}

const toad = { name: 'toad', level: 1 };
const ring = { name: 'ring', price: 1 };
const zap = { name: 'zap', school: 'mage', level: 1, target: 'foe' };
const door = (choice) => ({ name: 'door', text: 'A door.', choices: [{ label: 'Open', ...choice }] });
const lesson = {
  name: 'go',
  task: 'Go.',
  layouts: [{ map: '>*' }],
  solution: 'MOV_F',
  par: { size: 1, turns: 1 },
};

it.each(['clockwork', 'vm'])('a mod cannot build on %s, which is not public', (part) => {
  expect(whyLeftOut(modOf(part, () => ({})))).toMatch("That must be 'tanks', 'tombs' or the id of a mod");
});

it.each([
  [{ disables: ['ScoutSystem'] }, 'ScoutSystem'],
  [{ systems: [{ name: 'OddSystem', phase: 'tick', setup: () => () => {} }] }, 'tick'],
])("a mod cannot name Clockwork's systems or phases: %j", (parts, named) => {
  expect(whyLeftOut(modOf('tombs', () => parts))).toMatch(named);
});

describe('content', () => {
  it.each([
    [{ monster: [toad] }, 'content.monster is not a kind of content. The kinds are: instructions'],
    [{ monsters: toad }, 'content.monsters must be a list'],
    [{ monsters: [{ name: 'toad' }] }, 'content.monsters.0.level is missing'],
    [{ monsters: [{ ...toad, hp: 12 }] }, "content.monsters.0.hp must be dice in quotes, such as '2d6'"],
    [{ monsters: [{ ...toad, hp: '1000000d6' }] }, 'hp must be dice'],
    [{ monsters: [{ ...toad, armor: 2 }] }, 'content.monsters.0.armor is not a field'],
    [{ monsters: [{ ...toad, pack: 10 }] }, 'pack must be a whole number from 1 to 9'],
    [
      { monsters: [{ ...toad, look: { figure: 'wolf' } }] },
      /look.figure is "wolf".*They include: .*wolf-head/,
    ],
    [
      { monsters: [{ ...toad, abilities: [{ type: 'spell', spell: 'zap', chance: 5 }] }] },
      'abilities.0.spell is "zap"',
    ],
    [
      {
        spells: [{ ...zap, effects: [{ type: 'recall' }] }],
        monsters: [{ ...toad, abilities: [{ type: 'spell', spell: 'zap', chance: 5 }] }],
      },
      `abilities.0.spell is "zap", whose 'recall' is only for a hero's spell`,
    ],
    [
      { monsters: [{ ...toad, phases: [25, 60].map((below) => ({ below, text: 'It swells.' })) }] },
      'phases must be in falling order of below',
    ],
    [{ spells: [{ ...zap, effects: [{ type: 'hurt' }] }] }, 'effects.0.type must be "damage" or "heal"'],
    [{ spells: [{ ...zap, school: 'bard', effects: [] }] }, 'school must be "mage" or "priest"'],
    [{ items: [{ ...ring, classes: ['bard'] }] }, 'classes.0 is "bard", which is not among the classes'],
    [{ items: [{ ...ring, use: { power: 'zap' } }] }, 'use.power is "zap", which is not among the spells'],
    [{ items: [{ ...ring, slot: 'weapon' }] }, 'content.items.0 is a weapon, so it needs a roll'],
    [
      { events: [door({ conditions: [{ type: 'gold', gold: 5 }] })] },
      'choices must have one with no conditions',
    ],
    [{ events: [door({ outcomes: [{ type: 'give', item: 'moon' }] })] }, 'outcomes.0.item is "moon"'],
    [
      { events: [door({ outcomes: [{ type: 'fight' }, { type: 'door' }] })] },
      "its 'fight' or its 'chest' last",
    ],
    [{ bots: [] }, 'content.bots is for the other game'],
  ])('slip %# in the Tombs is named by its path', (content, why) => {
    expect(whyLeftOut(modOf('tombs', () => ({ content })))).toMatch(why);
  });

  it.each([
    [() => ({ arenas: [{ name: 'a', rows: ['..'] }] }), 'content.arenas.0 cannot be used: "rows" has 1 row'],
    [
      () => ({ bots: [{ name: 'a', source: 'NOP\nJUMP' }] }),
      'content.bots.0.source has an error on its line 2',
    ],
    [() => ({ lessons: [{ ...lesson, layouts: [{ map: '.*' }] }] }), /content.lessons.0 .* has no tank/],
    [() => ({ lessons: [{ ...lesson, goal: 'destroy' }] }), 'Each map needs an enemy'],
    [() => ({ lessons: [{ ...lesson, name: 'ladder' }] }), "content.lessons.0.name must not be 'ladder'"],
    [() => ({ lessons: [{ ...lesson, layouts: [{}] }] }), 'content.lessons.0.layouts.0.map is missing'],
    [() => ({ lessons: [{ ...lesson, layouts: [{ expect: {} }] }] }), 'With no maps, par counts steps'],
    [
      () => ({ lessons: [{ ...lesson, layouts: [{ map: '>' }, { expect: {} }] }] }),
      'all have a map, or none',
    ],
    [() => ({ lessons: [{ ...lesson, layouts: [{ map: '>', given: {} }] }] }), 'given is not a field'],
    [
      () => ({ lessons: [{ ...lesson, layouts: [{ expect: { memory: { 4095: [1, 2] } } }] }] }),
      'past the last address',
    ],
    [
      () => ({ lessons: [{ ...lesson, forbids: ['MULT'] }] }),
      'forbids has MULT, which is not an instruction',
    ],
    [
      () => ({ lessons: [{ ...lesson, text: [{ c: 'int main(' }] }] }),
      'text.0 cannot be shown. Line 1 of the C',
    ],
    [
      () => ({ lessons: [{ ...lesson, picture: { caption: 'A.', parts: [{ kind: 'pie' }] } }] }),
      'picture.parts.0.kind must be',
    ],
    [() => ({ instructions: [{ name: 'dig', summary: 'Digs.', run() {} }] }), 'name must be in capitals'],
    [() => ({ instructions: [{ name: 'DIG', summary: 'Digs.' }] }), 'content.instructions.0.run is missing'],
  ])('slip %# in tanks is named by its path', (content, why) => {
    expect(whyLeftOut(modOf('tanks', () => ({ content: content() })))).toMatch(why);
  });

  it('a mod can write whatever the games themselves have, and gets it back unchanged', () => {
    const { monsters, items, spells, traps, events } = tombsPlugin.content;
    const { arenas } = tanksPlugin.content;
    const lessons = [
      ...tanksPlugin.content.lessons,
      ...[...MACHINE_LESSONS, ...TEAM_LESSONS].map(({ part, ...rest }) => ({ goal: 'finish', ...rest })),
    ];
    const content = {
      monsters,
      items,
      traps,
      arenas,
      lessons,
      events: events.map(({ tale, ...rest }) => rest),
    };
    const titled = spells.map(({ english, ...rest }) => ({ ...rest, title: english }));
    expect(checkedContent({ ...content, spells: titled })).toEqual({ ...content, spells });
  });

  it('may name the content of a mod that it requires', () => {
    const base = (api) => ({
      ...modOf('tombs', () => ({ content: { spells: [{ ...zap, effects: [] }] } }))(api),
      id: 'zaps',
    });
    const { tombs } = rulesWith(
      modOf('zaps', () => ({ content: { items: [{ ...ring, use: { power: 'zap' } }] } })),
      base,
    );
    expect(tombs.content('items').at(-1)).toMatchObject({ title: 'Ring', depth: 0, use: { uses: 1 } });
  });
});

describe('code', () => {
  const system = (game, phase, run) =>
    modOf(game, (api) => ({ systems: [api[game].system('Odd', phase, run)] }));
  const played = (run) => () =>
    matchOf({ blue: IDLE, red: IDLE }, rulesWith(system('tanks', 'upkeep', run)).tanks).step();

  it('must finish at once', () => {
    for (const mod of [
      system('tanks', 'upkeep', async () => {}),
      system('tombs', 'upkeep', function* () {}),
      async () => ({}),
      () => Promise.reject(1),
    ])
      expect(whyLeftOut(mod)).toMatch('must do its work at once');
    expect(played(() => Promise.reject(1))).toThrow(
      '"odd" failed in Odd: The system Odd must do its work at once',
    );
  });

  it('cannot switch off what ends play', () => {
    expect(whyLeftOut(modOf('tanks', () => ({ disables: ['RefereeSystem'] })))).toMatch(
      'RefereeSystem must stay',
    );
  });

  it('has its marks, effects, bands and offers checked', () => {
    const draw = () => [
      { shape: 'hud', text: 'Fine' },
      { shape: 'disc', x: 1, y: 1, color: 'red' },
    ];
    const { tanks } = rulesWith(modOf('tanks', (api) => ({ views: [api.tanks.view(draw)] })));
    expect(marksOf(matchOf({ blue: '', red: '' }, tanks).world)).toEqual([
      { shape: 'hud', text: 'The mod "odd" failed in a view: marks.1.colour is missing.' },
    ]);

    const why = (run) =>
      setOut(rulesWith(system('tombs', 'upkeep', run)).tombs).campaign.send({ type: 'search' }).reason;
    expect(why((game) => game.affect(game.party, [{ type: 'damage', roll: 'd6' }]))).toMatch(
      'effects.0.roll must be dice',
    );
    expect(why((game) => game.fight([{ monster: 'goblin' }]))).toMatch('bands.0.count is missing');

    const shop = {
      name: 'shop',
      title: 'Shop',
      description: 'Odd.',
      offers: () => [{ label: 'A', price: -1, run() {} }],
    };
    const { tombs } = rulesWith(modOf('tombs', () => ({ content: { places: [shop] } })));
    expect(inTownWith(tombs).refusal('patronise', { place: 'shop', offer: 0 })).toMatch(
      'offers.0.price must be a whole',
    );
  });

  it.each([
    [(game, Dot) => game.add(Dot, { z: 1 }), 'Dot has no field "z"'],
    [(game) => game.all('Dot'), 'or one of this game\'s, and the text "Dot" is not one'],
    [(game, Dot) => game.remove(game.add(Dot)), 'is what api.component gave'],
    [(game, Dot) => game.of(Dot, game.tanks), 'Something with an id is needed'],
    [(game, Dot) => game.resource(Dot), 'A resource is what api.resource gave'],
    [(game) => game.random(1, 6), 'write 1 + game.random(6)'],
    [(_game, _Dot, api) => api.resource('Late', 0), 'Late must be declared as the mod loads'],
    [(game, Dot) => game.add(Dot, { x: 0 / 0 }), 'Dot.x holds NaN, which cannot be saved'],
    [(game, Dot) => game.add(Dot, { x: [new Map()] }), 'Dot.x holds a Map, which cannot be saved'],
  ])('a slip with data is named (%#)', (run, why) => {
    const mod = modOf('tanks', (api) => {
      const Dot = api.component('Dot', { x: 0 });
      return { systems: [api.tanks.system('Odd', 'upkeep', (game) => run(game, Dot, api))] };
    });
    expect(() => matchOf({ blue: IDLE, red: IDLE }, rulesWith(mod).tanks).step()).toThrow(why);
  });

  it.each(['begin', 'steer', 'upkeep', 'act', 'reckon', 'judge', 'command'])(
    'whoever it kills in %s, the game is still fit to save',
    (phase) => {
      const town = inTownWith(rulesWith().tombs);
      const enter = { type: 'enter', dungeon: town.game.dungeons[0].id };
      for (const side of ['party', 'monsters']) {
        function smite(game) {
          game.fight([{ monster: 'goblin', count: 2 }]);
          game.affect(game[side], [{ type: 'damage', roll: '999' }]);
        }
        const parts = ({ tombs }) =>
          phase === 'command'
            ? { commands: { smite: tombs.command(smite) } }
            : { systems: [tombs.system('Odd', phase, smite)] };
        const play = town.reloaded(rulesWith(modOf('tombs', parts)).tombs);
        const events = [enter, { type: 'search' }, { type: 'smite' }, { type: 'fight' }].flatMap(
          (command) => {
            if (command.type === 'fight' && play.mode === 'exploring') play.meet(['goblin']);
            const reply = play.campaign.send(command);
            expect(reply.mod).toBeUndefined();
            checkSave(play.game);
            return reply.events ?? [];
          },
        );
        expect(events).toContainEqual(
          expect.objectContaining(side === 'party' ? { type: 'wiped' } : { result: 'won' }),
        );
      }
    },
  );
});

describe("a place's offers", () => {
  function townWith(offersOf) {
    const parts = (api) => ({
      content: { places: [{ name: 'inn-yard', description: 'Odd.', offers: offersOf(api) }] },
    });
    const play = inTownWith(rulesWith(modOf('tombs', parts)).tombs);
    play.game.party.gold = 5;
    return play;
  }
  const offer = { place: 'inn-yard', offer: 0 };

  it.each([
    (game) => game.gold++,
    (game) => game.random(6),
    (game) => game.give('healing-potion'),
    (game) => game.reward(game.party[0], 5),
    (game, Dot) => game.add(Dot),
  ])('cannot change the world (%#)', (meddle) => {
    const play = townWith((api) => {
      const Dot = api.component('Dot', {});
      return (game) => [meddle(game, Dot)].map(() => ({ label: 'A', run() {} }));
    });
    const before = play.campaign.snapshot();
    expect(play.refusal('patronise', offer)).toMatch('"odd" failed in inn-yard: Its offers may only look');
    expect(play.campaign.send({ type: 'patronise', ...offer }).ok).toBe(false);
    expect(play.campaign.snapshot()).toEqual(before);
  });

  it('are run as they were shown, on the real world', () => {
    const play = townWith((api) => {
      const Card = api.component('Card', { stamps: 0 });
      return (game) => {
        const card = game.of(Card, game.party[0]);
        if (game.gold < 5) return [{ label: `Stamps: ${card.stamps}`, run() {} }];
        return [{ label: 'A stamp', price: 5, run: () => card.stamps++ }];
      };
    });
    const before = play.campaign.snapshot();
    const shown = () => play.game.content.townPlaces.all[0].offers(play.game.world)[0].label;
    expect([shown(), play.campaign.snapshot()]).toEqual(['A stamp', before]);
    play.do('patronise', offer);
    expect(shown()).toBe('Stamps: 1');
  });
});
