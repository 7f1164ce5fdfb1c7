import { expect, test } from 'vitest';
import { range } from '../../testing/scenes.ts';
import { expectPower, invoke } from '../testing/trial.ts';
import { BUILT_IN_SPELLS as spells } from './index.ts';

test.each(spells)('$classic does what its data says, for one slot of its level', (spell) => {
  const { name, school, level } = spell;
  expectPower(spell, {
    prepare({ play, hero }) {
      hero.spells.push(name);
      hero.slots[school] = range(9).fill(2);
      const deed = (target) => {
        const events = invoke(play, hero, spell, { do: 'cast', spell: name }, target);
        expect(hero.slots[school]).toEqual(range(9).map((index) => (index === level - 1 ? 1 : 2)));
        return events;
      };
      return { deed };
    },
  });
});
