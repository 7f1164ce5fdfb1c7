import { expect, test } from 'vitest';
import { inTown } from '../../../testing/scenes.ts';
import { lookOf } from './appearance.ts';

test("a plugin's class is dressed as the one whose gear it wears, and its race keeps the usual face but for its own", () => {
  const classes = [{ name: 'reaver', wearsAs: 'fighter', tint: '#123456' }];
  const races = [{ name: 'troll', face: { nose: 2 } }];
  const { game } = inTown({ content: { classes, races } });
  const human = lookOf(game, { race: 'human', heroClass: 'fighter', portrait: 3 });
  expect(human).toMatchObject({ clothes: 'plate', hat: 'helm', nose: 1 });
  const troll = lookOf(game, { race: 'troll', heroClass: 'reaver', portrait: 3 });
  expect(troll).toEqual({ ...human, hat: undefined, nose: 2, tint: '#123456' });
});
