import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { marksOf } from '../engine/index.ts';
import { ARENAS, BOTS, judge, LESSONS, Match } from '../tanks/index.ts';
import { matchOf, resumed, setupOf } from '../tanks/testing/matches.ts';
import { below } from '../tombs/testing/scenes.ts';
import { loadMods } from './index.ts';
import { IDLE, inTownWith, setOut } from './testing/playing.ts';

const guide = readFileSync('docs/modding.md', 'utf8');
const examples = new Map(
  [...guide.matchAll(/```js\n(.*?)```/gs)].map(([, source]) => [/id: '(.*?)'/.exec(source)[1], source]),
);

const EFFECTS = {
  'glass-tanks'({ tanks }) {
    const result = matchOf(
      { blue: 'FIRE', red: IDLE, starts: { red: { x: 4, y: 12, facing: 'W' } } },
      tanks,
    ).result();
    expect(result).toMatchObject({ winner: 'blue', reason: 'destroyed' });
  },

  'gentle-tombs'({ tombs }) {
    const play = setOut(tombs);
    const [hero] = play.game.members;
    Object.assign(hero, { hp: 1, statuses: ['poisoned'] });
    const patrols = () => play.game.patrols.all().map(({ tile }) => tile);
    const before = patrols();
    for (let step = 0; step < 4; step++) play.do('search');
    expect([hero.hp, patrols()]).toEqual([5, before]);
    expect(before).not.toEqual([]);
  },

  tracks({ tanks }) {
    const match = matchOf({ blue: 'a: MOV_F / JMP a', red: IDLE, turns: 15 }, tanks);
    match.playOut();
    const marks = marksOf(resumed(tanks, match.snapshot()).world);
    expect([marks.length, marks[0].x, marks.at(-1).text]).toEqual([21, 6, 'Tracks laid: 30']);
  },

  masons({ tanks }) {
    const [arena, mole, lesson] = [ARENAS, BOTS, LESSONS].map((kind) => tanks.content(kind).at(-1));
    const setup = setupOf({ blue: mole.source, red: lesson.solution, turns: 10 }, tanks);
    expect(new Match(tanks).start({ ...setup, arena }).result().tanks[0]).toMatchObject({
      x: 5,
      registers: { R0: 1 },
    });
    expect(judge(tanks, lesson, lesson.solution).stars).toBe(3);
  },

  toads({ tombs }) {
    const play = inTownWith(tombs);
    play.game.party.gold = 20;
    play.do('patronise', { place: 'pond', offer: 0 });
    play.enter();
    const bearer = play.game.members.findIndex(({ items }) => items.at(-1).item === 'toad-whistle');
    const [toad] = play.meet(['tomb-toad'], 'monsters');
    play.round({
      [bearer]: { do: 'use', uid: play.game.members[bearer].items.at(-1).uid, target: toad.group },
    });
    expect(toad.hp).toBeLessThan(toad.maxHp);
    expect(play.game.content.traps.all.at(-1).name).toBe('toad spit');

    const court = below({ content: tombs.mods[0].content, features: [{ kind: 'event', x: 1 }] });
    court.game.dungeon.stories[court.game.party.tile + 1] = 'toad-king';
    court.walk();
    court.answer('Laugh');
    expect(court.game.monsters.all().map(({ kind }) => kind)).toEqual(new Array(5).fill('tomb-toad'));
  },

  'no-mercy'({ tombs }) {
    const play = setOut(tombs);
    const { members } = play.game;
    Object.assign(members[5], { hp: 400, maxHp: 1000 });
    for (const hero of members.slice(0, 5)) Object.assign(hero, { hp: 500, maxHp: 500 });
    play.meet([['jackdaw', 9]]);
    const hits = play.round().filter(({ type }) => type === 'struck');
    expect(new Set(hits.map(({ target }) => target.id))).toEqual(new Set([members[5].id]));
    for (const { sum } of hits) expect([sum.total, sum.byMods]).toEqual([2 * sum.physical, sum.physical]);
  },

  frost({ tombs }) {
    const play = inTownWith(tombs);
    play.do('leave', { hero: play.game.members[0].id });
    const hero = { name: 'Rime', race: 'northling', heroClass: 'rimeguard', alignment: 'good', portrait: 0 };
    play.do('create', { ...hero, bonus: { strength: 4, vitality: 4, luck: 4 } });
    play.enter();
    const [foe] = play.meet([['jackdaw', 9]]);
    const events = play.round({ 5: { do: 'feat', target: foe.group } });
    expect(events).toContainEqual(expect.objectContaining({ type: 'afflicted', status: 'chilled' }));
  },

  tithes({ tombs }) {
    const play = inTownWith(tombs);
    play.game.party.gold = 15;
    play.do('tithe');
    expect([play.game.members[0].experience, play.refusal('tithe')]).toEqual([5, 'A tithe is 10 gold.']);
  },
};

it.each([...examples])("the guide's %s does what it says", async (name, source) => {
  const loaded = await loadMods([{ name, source }]);
  expect(loaded.failures).toEqual([]);
  EFFECTS[name](loaded);
});

it('the guide has every example that is tested here, and names every built-in system', async () => {
  expect([...examples.keys()]).toEqual(Object.keys(EFFECTS));
  const { tanks, tombs } = await loadMods([]);
  const systems = [...tanks.plugins, ...tombs.plugins].flatMap(({ systems = [] }) => systems);
  expect(systems.filter(({ name }) => !guide.includes(name))).toEqual([]);
});
