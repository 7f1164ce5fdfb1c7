import { expect, test } from 'vitest';
import { powerOf } from '../../rules/heroes/belongings.ts';
import { arena, expectPower, invoke } from '../testing/trial.ts';
import { BUILT_IN_ITEMS as items } from './index.ts';

const usable = items.filter(({ use }) => use);

test.each(usable)('$name does what its data says, for one of its uses', (item) => {
  const { uses, recharges } = item.use;
  const power = powerOf(arena().game, item);
  // With all of its uses left, and with the last.
  for (const used of new Set([0, uses - 1])) {
    expectPower(power, {
      prepare({ play, hero }) {
        const uid = play.grant(hero, item.name, { used, worn: item.slot !== undefined });
        const deed = (target) => {
          const events = invoke(play, hero, power, { do: 'use', uid }, target);
          const isKept = recharges || used + 1 < uses;
          expect(hero.items.find((each) => each.uid === uid)?.used).toBe(isKept ? used + 1 : undefined);
          return events;
        };
        return { deed };
      },
    });
  }
});

test.each(usable.filter(({ use }) => use.recharges))('$name is spent until a night at the inn', (item) => {
  const { play, hero } = arena();
  const uid = play.grant(hero, item.name, { used: item.use.uses, worn: item.slot !== undefined });
  expect(play.refusal('use', { hero: hero.id, uid, target: hero.id })).toMatch(/spent until/);
  play.do('use', { hero: hero.id, uid: play.grant(hero, 'scroll-of-loktofeit') });
  play.do('rest', { room: 'stables' });
  expect(hero.items).toMatchObject([{ uid, used: 0 }]);
});

test.each(items.filter(({ use, slot }) => !use && !slot))('$name is only for carrying', ({ name }) => {
  const { play, hero } = arena();
  const fields = { hero: hero.id, uid: play.grant(hero, name) };
  play.do('makeCamp');
  expect(play.refusal('use', fields)).toMatch(/not something to use/);
  expect(play.refusal('equip', fields)).toMatch(/not something to wear/);
});
