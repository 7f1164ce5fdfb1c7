import { describe, expect, test } from 'vitest';
import { generateDungeon } from '../../mapgen/index.ts';
import { Campaign } from '../../rules/campaign.ts';
import { BOONS } from '../../rules/definitions/powers.ts';
import { journalOf } from '../../rules/dungeon/tales.ts';
import { placeOf, THEMES } from '../../rules/maps/maps.ts';
import { createDungeon } from '../../rules/town/new-dungeons.ts';
import { firstThat, only, range } from '../../testing/scenes.ts';
import { RELICS } from '../items/relics.ts';
import { BUILT_IN_STORIES as stories } from '../stories/index.ts';
import { branchesOf, flagsOf, ofType, sum } from '../testing/branches.ts';
import { follow, meet, meetBoss, moveOn, onStage, ruleset, win } from '../testing/stage.ts';
import { missing, names, valuesOf } from '../testing/survey.ts';
import { BUILT_IN_TALES as tales } from './index.ts';

const chaptersOf = ({ name }) => stories.filter(({ tale }) => tale === name);
const itemsOf = (type, { outcomes }) => valuesOf(ofType(type, outcomes), 'item');
const ARTEFACTS = names(RELICS.filter(({ artefact }) => artefact));

/** Every run of choices down through a tale, with or without each chapter, shortest first. */
function runsOf(tale) {
  const isMet = ({ flags, items }, { type, flag, item }) =>
    ({ flag: flags.includes(flag), noFlag: !flags.includes(flag), holding: items.includes(item) })[type] ??
    true;
  let runs = [{ flags: [], items: [], branches: [] }];
  for (const chapter of chaptersOf(tale)) {
    const branches = branchesOf(chapter).filter(({ outcomes }) => outcomes.length > 0);
    runs = runs.flatMap((run) => [
      run,
      ...branches
        .filter(({ conditions }) => conditions.every((condition) => isMet(run, condition)))
        .map((branch) => ({
          flags: [...run.flags, ...flagsOf(branch)],
          items: [...missing(run.items, itemsOf('take', branch)), ...itemsOf('give', branch)],
          branches: [...run.branches, branch],
        })),
    ]);
  }
  return runs.sort((a, b) => a.branches.length - b.branches.length);
}

/** Plays a run, with no flag or relic that it has not won, and stands before the boss. */
function playOut(tale, run) {
  expect(run, 'a run of choices that gets there').toBeDefined();
  return firstThat((seed) => {
    const play = onStage(seed);
    for (const branch of run.branches) {
      meet(play, branch.story);
      if (!follow(play, branch)) return undefined;
      moveOn(play);
    }
    meetBoss(play, tale);
    return play;
  });
}

test('each theme has one tale, and each tale its own boss', () => {
  expect(valuesOf(tales, 'theme').sort()).toEqual(THEMES.toSorted());
  expect(new Set(valuesOf(tales, 'boss')).size).toBe(tales.length);
});

test('every relic belongs to one tale, and every token has a use there', () => {
  for (const { name, artefact } of RELICS) {
    const talesThat = (type) =>
      tales.filter((tale) =>
        chaptersOf(tale)
          .flatMap(branchesOf)
          .some((branch) => itemsOf(type, branch).includes(name)),
      );
    expect(talesThat('give'), name).toHaveLength(1);
    expect(talesThat('take'), name).toEqual(artefact ? [] : talesThat('give'));
  }
});

describe.each(tales)('$title', (tale) => {
  const chapters = chaptersOf(tale);
  const runs = runsOf(tale);

  test('its chapters go down from the first level to the last or last but one, a level each', () => {
    const depths = chapters.map(({ depths: [first] }) => first);
    expect([5, 6]).toContain(chapters.length);
    expect(chapters.map(({ depths: [, last] }) => last)).toEqual([...new Set(depths)].sort());
    expect(depths[0]).toBe(1);
    expect([8, 9]).toContain(depths.at(-1));
  });

  test('every flag that is set has a note, and every flag that is read is set', () => {
    const set = [...new Set(chapters.flatMap(branchesOf).flatMap(flagsOf))];
    expect(valuesOf(tale.notes, 'flag').sort()).toEqual(set.sort());
    expect(missing(valuesOf([tale, chapters], 'flag'), set)).toEqual([]);
  });

  test('a note points to the level of the next chapter', () => {
    chapters.slice(1).forEach(({ depths: [next] }, index) => {
      const flags = branchesOf(chapters[index]).flatMap(flagsOf);
      for (const { text } of tale.notes.filter(({ flag }) => flags.includes(flag)))
        expect(text).toContain(`level ${next}`);
    });
  });

  test('every choice can be reached, and no chapter needs an earlier one', () => {
    const taken = new Set(runs.flatMap(({ branches }) => branches.map(({ choice }) => choice)));
    const choices = chapters
      .flatMap((chapter) => chapter.choices)
      .filter(({ outcomes }) => outcomes.length > 0);
    expect(choices.filter((choice) => !taken.has(choice))).toEqual([]);
    const alone = runs.filter(({ branches }) => branches.length === 1);
    expect(new Set(alone.map(({ branches }) => branches[0].story))).toEqual(new Set(chapters));
    expect(alone.some(({ items }) => items.some((item) => ARTEFACTS.includes(item)))).toBe(true);
  });

  test('it has three endings or more, and only the last needs no flag', () => {
    expect(tale.endings.length).toBeGreaterThanOrEqual(3);
    expect(tale.endings.filter(({ flag }) => !flag)).toEqual(tale.endings.slice(-1));
  });

  test.each(tale.endings)(
    'the ending for $flag follows the fall of the boss, and closes the journal',
    (ending) => {
      const earlier = valuesOf(tale.endings.slice(0, tale.endings.indexOf(ending)), 'flag');
      // The longest run, so that the ending has others to win against.
      const run = runs.findLast(
        ({ flags }) =>
          (!ending.flag || flags.includes(ending.flag)) && !flags.some((flag) => earlier.includes(flag)),
      );
      const play = playOut(tale, run);
      const { game } = play;
      play.answer('Fight');
      win(play);
      expect(play.question.text).toBe(
        `${game.content.monsters.get(tale.boss).boss.ending}\n\n${ending.text}`,
      );
      const notes = run.flags.map((flag) => tale.notes.find((note) => note.flag === flag).text);
      expect(journalOf(game, game.dungeon)).toEqual([tale.rumour, ...notes, ending.text]);
    },
  );

  test.each(tale.reckonings)('$flag tells on the $on in the last battle', (reckoning) => {
    const run = runs.find(({ flags }) => flags.includes(reckoning.flag));
    const play = playOut(tale, run);
    const due = tale.reckonings.filter(({ flag }) => run.flags.includes(flag));
    expect(valuesOf(only('told', play.answer('Fight')), 'text')).toEqual(valuesOf(due, 'text'));

    const [boss, ...escort] = play.game.monsters.all();
    const effectsOn = (side) => due.filter(({ on }) => on === side).flatMap(({ effects }) => effects);
    expect(boss.kind).toBe(tale.boss);
    expect(boss.maxHp - boss.hp).toBe(
      sum(ofType('damage', effectsOn('boss')).map(({ roll }) => Number(roll))),
    );
    for (const [side, fighters] of Object.entries({ boss: [boss], party: play.game.members, escort }))
      for (const boon of BOONS) {
        const amount = sum(
          effectsOn(side)
            .filter((effect) => effect.boon === boon)
            .map((effect) => effect.amount),
        );
        for (const fighter of fighters) expect(fighter[boon], `${side}: ${boon}`).toBe(amount);
      }
  });

  test('six generated dungeons each hold all of its chapters, none of another tale, and different stories', () => {
    const casts = range(6).map((seed) => {
      const { game } = new Campaign(ruleset);
      const map = generateDungeon(`${tale.name} ${seed}`, tale.theme);
      createDungeon(game, map, 1);
      const [dungeon] = game.dungeons;
      expect(dungeon).toMatchObject({ tale: tale.name, boss: tale.boss });
      const placed = Object.entries(dungeon.stories).map(([tile, name]) => ({
        ...game.content.stories.get(name),
        ...placeOf(Number(tile)),
      }));
      expect(placed.filter((story) => story.tale).map(({ name, depth }) => [name, depth])).toEqual(
        chapters.map(({ name, depths }) => [name, depths[0]]),
      );
      return names(placed).sort().join();
    });
    expect(new Set(casts).size).toBe(casts.length);
  }, 60_000);
});
