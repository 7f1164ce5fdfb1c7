import { expect, it, vi } from 'vitest';
import { inTown, range } from '../../../testing/scenes.ts';
import { entryText, mergeLines } from './log-entries.ts';

vi.mock('../../../../ui/media.ts', () => ({ media: () => ({ value: false }) }));

const { game } = inTown();
const rat = (id) => ({ id, name: 'rat', hero: false });
const [ada, bran] = ['Ada', 'Bran'].map((name, id) => ({ id: 20 + id, name, hero: true }));
const burnt = (target, amount) => ({ type: 'harmed', target, amount, element: 'fire', hp: 1 });
const told = (events) =>
  mergeLines(events.map((event, serial) => ({ serial, event }))).map((entry) => entryText(game, entry));

it('tells a spell on nine monsters in two lines', () => {
  const events = range(9).flatMap((id) => [
    burnt(rat(id), 3 + id),
    ...(id > 3 ? [{ type: 'died', target: rat(id) }] : []),
  ]);
  expect(told(events)).toEqual(['9 rats take 3–11 fire damage.', '5 rats are slain.']);
});

it('gives each hero their own number, and a death its own line', () => {
  expect(told([burnt(ada, 4), { type: 'died', target: ada }, burnt(bran, 7)])).toEqual([
    'Ada and Bran take 4 and 7 fire damage.',
    'Ada dies!',
  ]);
});

it('adds up a flurry of blows on one target', () => {
  const hit = (id, total) => ({ type: 'struck', by: ada, target: rat(id), verb: 'hits', sum: { total } });
  expect(told([hit(1, 3), hit(1, 4), hit(2, 5)])).toEqual([
    'Ada hits the rat twice for 7.',
    'Ada hits the rat for 5.',
  ]);
});

it('keeps apart what came of different deeds, or befell someone twice', () => {
  const between = { type: 'missed', by: ada, target: rat(1) };
  expect(told([burnt(rat(1), 2), between, burnt(rat(2), 2)])).toHaveLength(3);
  expect(told([burnt(ada, 1), burnt(ada, 1)])).toHaveLength(2);
});
