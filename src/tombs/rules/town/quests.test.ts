import { describe, expect, it } from 'vitest';
import { at } from '../../testing/corridor.ts';
import { firstThat, inTown, range } from '../../testing/scenes.ts';
import { surroundingsOf } from '../dungeon/visibility.ts';
import { postQuests } from '../quests/board.ts';
import { QUEST_KINDS } from '../state/schemas.ts';

const features = [
  { kind: 'patrol', x: 2 },
  { kind: 'lair', x: 4 },
];

function posted(seed) {
  const play = inTown({ seed, features });
  postQuests(play.game);
  return play;
}

/** A party on the entrance, with a quest of one kind and no patrol about. */
function sentOn(kind) {
  const play = firstThat((seed) => {
    const each = posted(seed);
    return each.game.town.quests.some((quest) => quest.kind === kind) && each;
  });
  const quest = play.game.town.quests.find((each) => each.kind === kind);
  play.do('takeQuest', { quest: quest.id });
  play.game.party.routed = [2];
  play.enter();
  return { play, quest, claim: { quest: quest.id } };
}

describe('quests', () => {
  it('come in five kinds, three at a time', () => {
    const boards = range(20).map((seed) => posted(seed).game.town.quests.map(({ kind }) => kind));
    expect(new Set(boards.map((kinds) => new Set(kinds).size))).toEqual(new Set([3]));
    expect([new Set(boards.flat()), QUEST_KINDS.length]).toEqual([new Set(QUEST_KINDS), 5]);
  });

  it("never pay a higher tier's rate for a survey that can be made from the entrance", () => {
    const offersSurvey = (deepest) => (seed) => {
      const { game } = inTown({ seed, features });
      Object.assign(game.dungeons[0], { tier: 5, deepest });
      postQuests(game);
      return game.town.quests.some(({ kind }) => kind === 'survey');
    };
    expect([1, 2].map((deepest) => range(10).some(offersSurvey(deepest)))).toEqual([false, true]);
  });

  it('pay for a lair that is cleared', () => {
    const { play, quest, claim } = sentOn('lair');
    play.walk(4);
    play.finish();
    play.answer('Leave it');
    play.walk(4, 'back');
    play.do('interact');
    const before = play.game.party.gold;
    play.do('claimQuest', claim);
    expect(play.game.party.gold - before).toBe(quest.gold);
  });

  it('pay for a stray only once they are home', () => {
    const { play, claim } = sentOn('rescue');
    expect(surroundingsOf(play.game).prop(at(2))).toBe('stray');
    play.walk(2);
    play.answer('Continue');
    expect(surroundingsOf(play.game).prop(at(2))).toBeUndefined();
    play.walk(2, 'back');
    play.do('interact');
    expect(play.refusal('claimQuest', claim)).toBeUndefined();
  });

  it('lose the stray with the party', () => {
    const { play, claim } = sentOn('rescue');
    play.walk(2);
    play.answer('Continue');
    play.walk(1, 'back');
    play.wipe();
    play.do('recruitParty');
    expect(play.refusal('claimQuest', claim)).toBe('It is not done yet.');
    play.enter();
    expect(surroundingsOf(play.game).prop(at(2))).toBe('stray');
  });
});
