import { expect, test } from 'vitest';
import { experienceFor } from '../../../rules/heroes/growth.ts';
import { identifyFee } from '../../../rules/town/market.ts';
import { item } from '../../../testing/content.ts';
import { inTown } from '../../../testing/scenes.ts';
import { ERRANDS, isDue, priceOf, refusalOf, runErrand } from './errands.ts';

const content = { items: [item('mail', { slot: 'armour', armour: 3 }), item('orb', { depth: 9 })] };
const due = ({ campaign }) => ERRANDS.filter((errand) => isDue(campaign, errand));

test('a fresh party has no errands', () => {
  expect(due(inTown())).toEqual([]);
});

test('the errands, in order, leave nothing to do and cost what was shown', () => {
  const play = inTown({ content });
  const { game, campaign } = play;
  const [first, second] = game.members;
  game.party.gold = 1000;
  first.hp = 40;
  second.statuses.push('paralysed');
  play.grant(first, 'mail', { known: false });
  game.dungeons[0].deepest = 2;
  const reward = { gold: 50, experience: experienceFor(game, second, 2) };
  const quest = { id: 900, dungeon: game.dungeons[0].id, kind: 'delve', depth: 2, goal: 2, slain: 0 };
  game.town.quests.push({ ...quest, ...reward, taken: true });
  const price = ERRANDS.reduce((sum, errand) => sum + priceOf(campaign, errand), 0);

  for (const errand of ERRANDS) runErrand(campaign, errand);

  expect(due(play)).toEqual([]);
  expect(game.party.gold).toBe(1000 - price + 50);
  expect(second).toMatchObject({ level: 2, statuses: [] });
  expect(first.hp / first.maxHp).toBeGreaterThanOrEqual(0.9);
  expect(game.members.flatMap(({ items }) => items).find((each) => each.item === 'mail').worn).toBe(true);
});

test('a Bishop identifies for nothing, and the market only what is beyond them', () => {
  const play = inTown({ content });
  const { game, campaign } = play;
  const [first] = game.members;
  game.members[5].heroClass = 'bishop';
  game.party.gold = 100;
  play.grant(first, 'gem', { known: false });
  play.grant(first, 'orb', { known: false });
  expect(priceOf(campaign, 'identify')).toBe(identifyFee(game));
  runErrand(campaign, 'identify');
  expect([game.party.gold, due(play).includes('identify')]).toEqual([100 - identifyFee(game), false]);
});

test('a thin purse does what it can, and then says why it cannot', () => {
  const play = inTown({ content });
  const { game, campaign } = play;
  game.party.gold = identifyFee(game);
  for (const hero of game.members.slice(0, 2)) play.grant(hero, 'gem', { known: false });
  expect(refusalOf(campaign, 'identify')).toBeUndefined();
  expect(runErrand(campaign, 'identify')).toHaveLength(1);
  expect(refusalOf(campaign, 'identify')).toMatch(/gold/);
});
