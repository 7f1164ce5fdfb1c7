import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lessonMapOf } from '../../academy/index.ts';
import { Match } from '../../index.ts';
import { afterTurn, MatchRun, Recording } from '../../recording/index.ts';
import { matchOf, randomMatch, randomMelee, ruleset } from '../../testing/matches.ts';
import { blockersOf, flightsOf, placeBullet, placeTank, segmentsOf } from './turn-animation.ts';

it('moves a tank in the first 300 ms of 500', () => {
  const match = matchOf({ blue: 'MOV_F', red: '' });
  const [from] = match.board().tanks;
  match.step();
  expect([0, 0.3, 0.6, 1].map((time) => placeTank(from, match.board().blue, time).x)).toEqual([0, 0.5, 1, 1]);
});

it('fades a tank out at the seam and in at the other side, never in between', () => {
  const match = matchOf({ blue: 'MOV_B', red: '' });
  const [from] = match.board().tanks;
  match.step();
  const places = Array.from({ length: 61 }, (_, i) => placeTank(from, match.board().blue, i / 60));
  expect(places.filter(({ x }) => x > 0 && x < 39)).toEqual([]);
  expect([places[0], places[18], places[60]]).toMatchObject([
    { x: 0, opacity: 1 },
    { opacity: 0 },
    { x: 39, opacity: 1 },
  ]);
});

it('finds the bullet behind ERR: AMMO where it has hit by the end of the turn, as in lesson 5', () => {
  const { arena, starts } = lessonMapOf({ map: '>...W' }, 'reloading');
  const recording = new Recording(
    new MatchRun(ruleset, {
      sources: [{ source: 'FIRE\nFIRE' }, { source: '' }],
      starts,
      arena,
      seed: 0,
      turnLimit: 9,
      core: true,
    }),
  );
  const [first, second] = [1, 2].map((turn) => {
    const { events, board } = recording.frameAt(afterTurn(turn));
    return blockersOf(flightsOf(events, board), events);
  });
  expect([first, second]).toMatchObject([[], [{ owner: 0, from: { x: starts[0].x + 2 } }]]);
});

it('glides and turns a tank that a mod moved a little, and fades one that it moved far', () => {
  const from = { x: 5, y: 5, facing: 'N' };
  expect(placeTank(from, { x: 7, y: 5, facing: 'E' }, 0.3)).toMatchObject({
    x: 6,
    y: 5,
    angle: -Math.PI / 4,
  });
  expect([0, 0.3, 1].map((time) => placeTank(from, { ...from, x: 20 }, time))).toMatchObject([
    { x: 5, opacity: 1 },
    { opacity: 0 },
    { x: 20, opacity: 1 },
  ]);
});

it('cuts a ray in two at the seam', () => {
  expect(segmentsOf({ x: 1, y: 5, facing: 'W' }, 0.5, 3).map((ends) => ends.map(({ x }) => x))).toEqual([
    [0.5, -0.5],
    [39.5, 38],
  ]);
});

it('starts each turn where the last ended, and ends on the board', () => {
  const spots = (things) => things.map(({ x, y }) => `${x},${y}`).sort();
  fc.assert(
    fc.property(fc.oneof(randomMatch, randomMelee), (description) => {
      const match = matchOf(description);
      while (!match.outcome) {
        const before = Match.prototype.board.call(match);
        const { events } = match.step();
        const after = Match.prototype.board.call(match);
        const flights = flightsOf(events, after);
        expect(spots(after.tanks.map((tank, at) => placeTank(before.tanks[at], tank, 0)))).toEqual(
          spots(before.tanks),
        );
        expect(spots(flights.filter(({ fresh }) => !fresh).map((flight) => placeBullet(flight, 0)))).toEqual(
          spots(before.bullets),
        );
        expect(spots(flights.flatMap((flight) => placeBullet(flight, 1) ?? []))).toEqual(
          spots(after.bullets),
        );
      }
    }),
    { seed: 9, numRuns: 300 },
  );
});
