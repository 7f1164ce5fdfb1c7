import { expect, it, vi } from 'vitest';
import { below } from '../../../testing/scenes.ts';
import { lootBanner, returnText } from './banners.ts';

vi.mock('../../../../ui/media.ts', () => ({ media: () => ({ value: false }) }));

function lootAfter(play) {
  play.meet(['rat']);
  return lootBanner(play.game, play.finish()).text;
}

it('tells what each hero earned, a recruit who is catching up included', () => {
  const play = below();
  const [recruit, ...veterans] = play.game.members;
  for (const hero of veterans) hero.level = 4;
  const text = lootAfter(play);
  expect(recruit.experience).toBeGreaterThan(veterans[0].experience);
  expect(text).toContain(
    `${veterans[0].experience} experience each (${recruit.experience} for ${recruit.name}, catching up), and`,
  );
});

it('does not pass over the dead in a victory', () => {
  const play = below();
  const last = play.game.members[5];
  play.slay([last]);
  expect(lootAfter(play)).toMatch(
    new RegExp(`^\\d+ experience each, and \\d+ gold\\. You carry your dead: ${last.name}\\.$`),
  );
});

it('tells where the dead and the rescued go, and nothing if all walked home', () => {
  const hero = (name, life = 'alive') => ({ name, life });
  expect(returnText([hero('Ada'), hero('Bo', 'dead')], [hero('Cy', 'ashes'), hero('Di')])).toBe(
    'The priests carry Bo and Cy to the Temple. Di is safe at the inn.',
  );
  expect(returnText([hero('Ada')], [])).toBe('');
});
