import { expect, it, onTestFinished, vi } from 'vitest';
import { at } from '../../../testing/corridor.ts';
import { below } from '../../../testing/scenes.ts';
import { install } from '../../extending/installed.ts';
import { destinationsOf } from './destinations.ts';
import { knownStateOf, reasonToStop } from './interruptions.ts';

vi.mock('../../../../ui/media.ts', () => ({ media: () => ({ value: false }) }));

/** Walks east until there is a reason to stop. */
function walk(play, steps = 20) {
  for (let step = 0; step < steps; step++) {
    const before = knownStateOf(play.game);
    const halt = reasonToStop(play.game, before, play.walk());
    if (halt) return halt.text;
  }
  return undefined;
}

const stairs = [
  { kind: 'stairs', x: 10, to: [at(10, 2)] },
  { kind: 'stairs', x: 10, depth: 2, to: [at(10)] },
];

it.each([
  [/chest/, { kind: 'chest' }],
  [/lair/, { kind: 'lair' }],
  [/moves ahead/, { kind: 'patrol', x: 15 }],
  [/stairs down/, stairs[0]],
  [/iron key/, { kind: 'key', opens: 'a', name: 'iron key' }],
])('a walk stops to say %s', (reason, feature) => {
  expect(walk(below({ features: [{ x: 10, ...feature }] }))).toMatch(reason);
});

it('a trap stops it, with no thief to give warning', () => {
  const play = below({ features: [{ kind: 'pit', x: 10 }] });
  for (const hero of play.game.members) hero.heroClass = 'fighter';
  expect([walk(play), play.x]).toEqual(['A pit!', 10]);
});

it('it stops once for the stairs, and not for the dark or an aura that fades', () => {
  const play = below({ features: stairs, zones: '00000000000011' });
  play.game.party.auras.shield = 2;
  expect([walk(play), walk(play, 15)]).toEqual(['You see the stairs down.', undefined]);
});

it("it stops for an extension's lure when it is first seen and first reached, and never again", () => {
  const gong = { ...at(10), kind: { name: 'Gong', noun: 'a gong' }, greeting: 'A gong hangs here.' };
  install([{ addedProps: () => [gong, { ...at(3), kind: { name: 'Rubble' } }, { ...gong, ...at(2, 2) }] }]);
  onTestFinished(() => install([]));
  const play = below();
  expect([walk(play), walk(play), play.x]).toEqual(['You see a gong.', 'A gong hangs here.', 10]);
  play.walk(3, 'back');
  expect(walk(play, 6)).toBeUndefined();
});

it('it walks past a chest that was left before', () => {
  const play = below({ features: [{ kind: 'chest', x: 2 }] });
  play.walk(2);
  play.walk(2, 'back');
  expect(walk(play, 5)).toBeUndefined();
});

it('poison stops it as it grows dangerous, and again near the end', () => {
  const play = below();
  const hero = Object.assign(play.game.members[0], { hp: 8, maxHp: 18, statuses: ['poisoned'] });
  const stops = [1, 2].map(() => [walk(play), hero.hp]);
  expect(stops).toEqual([6, 3].map((hp) => [`${hero.name} is dying of poison.`, hp]));
});

it('destinations lead only to what is on the map, on any level', () => {
  const play = below({ features: [...stairs, { kind: 'chest', x: 6 }] });
  const goals = () =>
    Object.fromEntries(
      destinationsOf(play.game).map(({ label, route }) => [label, route(play.game)?.at(-1)]),
    );
  expect(goals()['The stairs down']).toBeUndefined();
  play.walk(10);
  play.do('interact');
  expect(goals()).toEqual({ 'The way home': at(0), 'An unopened chest': at(6) });
  play.do('interact');
  play.walk(3);
  expect(goals()).toMatchObject({ 'The stairs down': at(10), 'The deepest point': at(10, 2) });
});
