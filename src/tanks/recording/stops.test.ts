import fc from 'fast-check';
import { expect, it } from 'vitest';
import { randomMatch, randomMelee } from '../testing/matches.ts';
import { recordingOf } from '../testing/recordings.ts';
import { afterTurn, START } from './match-point.ts';
import { searchAhead, searchBehind } from './searches.ts';
import { stopsIn } from './stops.ts';

const always = () => true;
const watchOf = ({ blue = [], red = [], incidents = [] }) => ({
  breakpoints: [new Map(blue), new Map(red)],
  incidents,
});

/** Every stop, by searching again from each. */
function stopsFrom(search, history, place, watch) {
  const stops = [];
  for (let searching = search(history, place, watch); ; ) {
    const { done, value } = searching.next();
    if (!done) continue;
    if (!value) return stops;
    stops.push(value);
    searching = search(history, value.place, watch);
  }
}

it('stops before an instruction, whenever its condition holds', () => {
  const recording = recordingOf({ blue: 'a: SET R0, 3 / b: DJNZ R0, b / NOP / JMP a', red: '', turns: 2 });
  const stops = stopsFrom(searchAhead, recording.history, START, watchOf({ blue: [[1, ([r0]) => r0 < 3]] }));
  expect(
    stops.map(({ place }) => [
      place.turn,
      place.steps[0] ?? 0,
      recording.frameAt(place).cpus[0].registers[0],
    ]),
  ).toEqual([
    [0, 2, 2],
    [0, 3, 1],
    [1, 3, 2],
    [1, 4, 1],
  ]);
});

it('stops after a hit or an error, and not again for a tank that a fault has halted', () => {
  const { history } = recordingOf({ blue: 'FIRE / a: NOP / JMP a', red: 'NOP / NOP / RET', turns: 40 });
  const stops = stopsFrom(
    searchAhead,
    history,
    START,
    watchOf({ red: [[2, always]], incidents: ['hit', 'error'] }),
  );
  expect(
    stops.map(({ place, tank, incident }) => [place.turn, ['blue', 'red'][tank], incident?.what]),
  ).toEqual([
    [2, 'red', undefined],
    [3, 'red', 'STACK'],
    [20, 'blue', 'self-hit'],
  ]);
});

it('finds the same stops backward as forward, and one for each run of a line', () => {
  fc.assert(
    fc.property(randomMatch, fc.nat(3), fc.nat(3), (description, blue, red) => {
      const recording = recordingOf({ ...description, turns: Math.min(description.turns, 36) });
      const { history, listings } = recording;
      const on = (side, address) => (address < listings[side].lines.length ? [[address, always]] : []);
      const all = (watch) => [
        ...stopsIn(history, 0, watch),
        ...stopsFrom(searchAhead, history, START, watch),
      ];

      const both = watchOf({ blue: on(0, blue), red: on(1, red) });
      const ahead = all(both);
      const end = recording.frameAt(afterTurn(history.length));
      expect(stopsFrom(searchBehind, history, end.place, both).reverse()).toEqual(ahead);
      expect(all(watchOf({ red: on(1, red) }))).toHaveLength(end.cpus[1].runs[red] ?? 0);
    }),
    { seed: 7, numRuns: 40 },
  );
});

it('finds the same stops both ways among any number of tanks', () => {
  fc.assert(
    fc.property(randomMelee, (description) => {
      const { history, listings } = recordingOf({ ...description, turns: Math.min(description.turns, 6) });
      const watch = {
        breakpoints: listings.map((_, tank) => new Map([[1 + (tank % 2), always]])),
        incidents: [],
      };
      const ahead = stopsFrom(searchAhead, history, START, watch).map(({ place }) => place);
      const behind = stopsFrom(searchBehind, history, { turn: 7, steps: {} }, watch).map(
        ({ place }) => place,
      );
      expect(behind.reverse()).toEqual(ahead);
    }),
    { seed: 8, numRuns: 40 },
  );
});
