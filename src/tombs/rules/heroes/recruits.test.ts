import { expect, it } from 'vitest';
import { tombsRuleset } from '../../plugin.ts';
import { Play } from '../../testing/scenes.ts';
import { Campaign } from '../campaign.ts';
import { wornIn } from './stats.ts';

it('a ready party can all attack from where they stand, and can be told apart by their initials', () => {
  const play = new Play(new Campaign(tombsRuleset()));
  play.do('newGame', { seed: 'ready', hardcore: false });
  play.do('recruitParty');
  const { game } = play;
  expect(game.members.map((hero) => wornIn(game, hero, 'weapon').range !== undefined)).toEqual([
    false,
    false,
    false,
    true,
    true,
    true,
  ]);
  expect(new Set(game.members.map(({ name }) => name[0])).size).toBe(6);
});
