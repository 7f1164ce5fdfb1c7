import { describe, expect, it } from 'vitest';
import { item } from '../../testing/content.ts';
import { below } from '../../testing/scenes.ts';

const use = { power: 'mend', uses: 1, recharges: true };

function carrying(state) {
  const play = below({ content: { items: [item('amulet', { slot: 'charm', use })] } });
  const [hero] = play.game.members;
  for (const member of play.game.members) member.spells = [];
  hero.hp = 10;
  return { play, hero, fields: { uid: play.grant(hero, 'amulet', state), target: hero.id } };
}

describe('the power of a thing to wear', () => {
  it('is refused from the pack, in battle and out of it', () => {
    const { play, hero, fields } = carrying();
    expect(play.refusal('use', { hero: hero.id, ...fields })).toBe('It has to be worn first.');
    expect(play.refusal('healAll')).toMatch(/no healing left/);
    play.meet(['dummy']);
    expect(play.refusal('order', { hero: hero.id, order: { do: 'use', ...fields } })).toMatch(/worn/);
  });

  it('works once it is worn', () => {
    const { play, hero, fields } = carrying({ worn: true });
    play.do('use', { hero: hero.id, ...fields });
    expect(hero.hp).toBe(13);
  });
});
