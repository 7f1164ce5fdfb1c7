import { describe, expect, test } from 'vitest';
import { hasTile } from '../../rules/maps/tile-sets.ts';
import { at } from '../../testing/corridor.ts';
import { firstThat } from '../../testing/scenes.ts';
import { BUILT_IN_CLASSES as classes } from '../classes.ts';
import { boundsOf, branchesOf, flagsOf, ofType, sum } from '../testing/branches.ts';
import { follow, meet, moveOn, onStage, STORY_X, win } from '../testing/stage.ts';
import { missing, names, valuesOf } from '../testing/survey.ts';
import { BUILT_IN_STORIES as stories } from './index.ts';

const branches = stories.flatMap(branchesOf);
const CURSED = 'sword-of-regret';
const packsOf = ({ members }) =>
  valuesOf(
    members.map(({ items }) => items),
    'item',
  );
const eachSlot = (slots, change) => ({ mage: slots.mage.map(change), priest: slots.priest.map(change) });

/** Meets a branch's conditions, and gives every kindness something to mend. */
function prepare(play, { conditions, effects }) {
  const { members, dungeon } = play.game;
  for (const { item } of ofType('holding', conditions)) play.grant(members[1], item);
  dungeon.flags.push(...valuesOf(ofType('flag', conditions), 'flag'));
  const before = members.map(({ hp, stats, experience, slots }) => ({
    hp,
    stats: { ...stats },
    experience,
    slots,
  }));
  for (const hero of members) {
    hero.slots = eachSlot(hero.slots, () => 0);
    play.grant(hero, 'antidote', { known: false });
    play.grant(hero, CURSED, { worn: true });
  }
  members[5].statuses = valuesOf(effects, 'statuses');
  return { heroes: before, gold: play.game.party.gold, packs: packsOf(play.game), flags: [...dungeon.flags] };
}

function take(branch) {
  return firstThat((seed) => {
    const play = onStage(seed);
    meet(play, branch.story);
    expect(play.question.title).toBe(branch.story.title);
    const before = prepare(play, branch);
    const who = follow(play, branch);
    const tookHold = ofType('inflict', branch.effects).every(({ status }) => who?.statuses.includes(status));
    return who && tookHold && { play, before, who };
  });
}

function expectHero(hero, before, effects) {
  const has = (type) => ofType(type, effects).length > 0;
  const total = (type, end) =>
    sum(
      ofType(type, effects).map(({ roll }) =>
        roll === 'all' ? hero.maxHp - before.hp : boundsOf(roll)[end],
      ),
    );
  expect(hero.hp - before.hp).toBeGreaterThanOrEqual(total('heal', 0) - total('damage', 1));
  expect(hero.hp - before.hp).toBeLessThanOrEqual(total('heal', 1) - total('damage', 0));
  expect(hero.statuses).toEqual(valuesOf(effects, 'status'));

  const gifted = ofType('gift', effects).map(({ stat, amount }) => [stat, before.stats[stat] + amount]);
  expect(hero.stats).toEqual({ ...before.stats, ...Object.fromEntries(gifted) });
  const refreshed = ofType('refresh', effects)[0]?.level ?? 0;
  expect(hero.slots).toEqual(eachSlot(before.slots, (most, index) => Number(most > 0 && index < refreshed)));
  expect(hero.items.every(({ known }) => known)).toBe(has('identify'));
  expect(hero.items.find(({ item }) => item === CURSED).worn).toBe(!has('uncurse'));
}

function expectDungeon(game, { story, outcomes, effects }) {
  const { dungeon, place, party } = game;
  const [depth] = story.depths;
  const goal = { entrance: at(0), trodden: at(STORY_X - 1, depth) }[ofType('teleport', outcomes)[0]?.to];
  expect(place).toEqual(goal ?? at(STORY_X, depth));
  expect(dungeon.spent).toHaveLength(outcomes.length > 0 && !story.repeatable ? 1 : 0);
  expect(party.auras).toEqual(
    Object.fromEntries(ofType('aura', effects).map(({ aura, steps }) => [aura, steps])),
  );

  // A secret door hides the rest of the corridor, and a map shows that door too.
  const isMapped = ofType('reveal', effects).length > 0;
  expect(hasTile(dungeon.seen[depth - 1], at(STORY_X + 8, depth))).toBe(isMapped);
  expect(dungeon.doors.length > 0).toBe(isMapped || ofType('door', outcomes).length > 0);
}

function expectSequel(play, { outcomes }) {
  const [fight] = ofType('fight', outcomes);
  expect(play.mode === 'battle').toBe(fight !== undefined);
  if (fight?.bands)
    expect(play.game.monsters.all().map(({ kind }) => kind)).toEqual(
      fight.bands.flatMap(({ monster, count }) => new Array(count).fill(monster)),
    );
  if (fight) return win(play);
  if (outcomes.length > 0) play.answer('Continue');
  expect(play.game.scene.prompt?.kind ?? play.mode).toBe(ofType('chest', outcomes)[0]?.type ?? 'exploring');
}

describe('every branch does what it says, and no more', () => {
  test.each(branches.map((branch) => [branch.title, branch]))('%s', (_, branch) => {
    const { play, before, who } = take(branch);
    const { game } = play;
    const all = (type, key) => ofType(type, branch.outcomes).map((outcome) => outcome[key]);

    expect(game.party.gold).toBe(before.gold + sum(all('gold', 'gold')));
    expect([...packsOf(game), ...all('take', 'item')].sort()).toEqual(
      [...before.packs, ...all('give', 'item')].sort(),
    );
    game.members.forEach((hero, place) => {
      expect(hero.experience).toBe(before.heroes[place].experience + sum(all('experience', 'points')));
      expectHero(
        hero,
        before.heroes[place],
        branch.effects.filter(({ on }) => on === 'all' || hero === who),
      );
    });
    expectDungeon(game, branch);
    expect(game.dungeon.flags).toEqual([...before.flags, ...all('flag', 'flag')]);
    expectSequel(play, branch);
    expect(game.dungeon.flags).toEqual([...before.flags, ...flagsOf(branch)]);
  });
});

describe('a party that lacks one thing is refused', () => {
  const cases = stories.flatMap((story) =>
    story.choices.flatMap(({ label, conditions = [] }) =>
      conditions.map((condition) => [`${story.name}: ${label} (${condition.type})`, story, label, condition]),
    ),
  );

  test.each(cases)('%s', (_, story, label, condition) => {
    const play = onStage();
    const { party, dungeon, members } = play.game;
    meet(play, story);
    if (condition.type === 'gold') party.gold = condition.gold - 1;
    if (condition.type === 'noFlag') dungeon.flags.push(condition.flag);
    if (condition.type === 'class')
      for (const hero of members) [hero.heroClass] = missing(names(classes), condition.classes);
    expect(() => play.answer(label)).toThrow(/That takes|does not know how|chance has passed/);
  });
});

test('a story that is walked away from can be taken up again, and then is over', () => {
  const story = stories.find(({ name }) => name === 'three-urns');
  const play = onStage();
  meet(play, story);
  play.answer('Leave the lids on');
  play.do('interact');
  play.answer('Open the lead urn');
  moveOn(play);
  meet(play, story);
  expect(play.mode).toBe('exploring');
});
