import { signal } from '@preact/signals';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { afterTurn, START } from '../../recording/index.ts';
import { plainSteps, steppedMatch } from '../../testing/plain-steps.ts';
import { recordingOf } from '../../testing/recordings.ts';
import { statusOf } from './commentary.ts';
import { Debugger } from './debugger.ts';
import { accessingStepOf, describeUnwritten } from './memory-commentary.ts';
import { Playback } from './playback.ts';
import { matchWording } from './wording.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

const IDLE = 'a: NOP / JMP a';

/** The breakpoints are Blue's, each a line and maybe a condition. */
function debugging(match, breakpoints = []) {
  const playback = new Playback(recordingOf({ red: IDLE, ...match }), matchWording(2), () => 1);
  return new Debugger(playback, signal({ open: true, bytecode: false, stopOn: [] }), {
    breakpoints: (tank) =>
      tank === 0 ? breakpoints.map(([line, condition = '']) => ({ line, condition })) : [],
    isStale: () => false,
    ready: () => true,
    reveal() {},
  });
}

function make(debug, move) {
  debug[move].make();
  vi.runAllTimers();
  return debug.playback.place;
}

/** Every stop from the start to the end, and then from there back. */
function stopsBothWays(debug) {
  const { playback } = debug;
  const stops = (move) => {
    const places = [];
    while (!debug[move].refusal.value && make(debug, move) && playback.shown.value.reason?.kind === 'stop')
      places.push(playback.place);
    return places;
  };
  const ahead = stops('nextStop');
  // A stop at the very end is not behind it.
  const last = ahead.filter((place) => place === playback.place);
  return [ahead, [...stops('lastStop').reverse(), ...last]];
}

it('steps over and out, forward and back, as plain steps would', () => {
  let longMoves = 0;
  fc.assert(
    fc.property(steppedMatch, fc.array(fc.nat(), { minLength: 5, maxLength: 5 }), (description, picks) => {
      const [states, debug] = [plainSteps(description), debugging(description)];
      for (const at of picks.map((pick) => pick % (states.length - 1))) {
        const depth = states[at].frames.length;
        const within =
          (most) =>
          ({ frames }) =>
            frames.length <= most;
        const ahead = (most) => states.slice(at + 1).find(within(most)) ?? states.at(-1);
        const behind = (most) => states.slice(0, at).findLast(within(most)) ?? states[0];
        const ends = {
          over: ahead(depth),
          overBack: behind(depth),
          out: depth > 0 ? ahead(depth - 1) : states[at],
          outBack: depth > 0 ? behind(depth - 1) : states[at],
        };
        for (const [move, end] of Object.entries(ends)) {
          debug.playback.seek(states[at].place);
          expect([move, make(debug, move)]).toEqual([move, end.place]);
          longMoves += Math.abs(end.place.turn - states[at].place.turn) > 2;
        }
      }
    }),
    { seed: 13, numRuns: 50 },
  );
  expect(longMoves).toBeGreaterThan(20);
});

it('stops after each write to a watched word, and each read if asked, in both directions', () => {
  let count = 0;
  fc.assert(
    fc.property(
      steppedMatch,
      fc.constantFrom(1, 2, 4095, 4094, 4093),
      fc.boolean(),
      (description, word, onRead) => {
        const debug = debugging(description);
        fc.pre(debug.showsMemory(0));
        debug.memory[0].toggleWatch(word);
        debug.memory[0].setOnRead(word, onRead);
        const expected = plainSteps(description)
          .filter(({ reads, writes }) => writes.includes(word) || (onRead && reads.includes(word)))
          .map(({ place }) => place);
        expect(stopsBothWays(debug)).toEqual([expected, expected]);
        count += expected.length;
      },
    ),
    { seed: 14, numRuns: 40 },
  );
  expect(count).toBeGreaterThan(100);
});

it('stops at a breakpoint once for each run of its instruction, whatever interrupts come', () => {
  fc.assert(
    fc.property(steppedMatch, fc.integer({ min: 3, max: 7 }), (description, address) => {
      const line = recordingOf(description).listings[0].lines[address];
      fc.pre(line !== undefined);
      const expected = plainSteps(description)
        .filter(({ runs }) => runs === address)
        .map(({ place }) => place);
      expect(stopsBothWays(debugging(description, [[line]]))).toEqual([expected, expected]);
    }),
    { seed: 15, numRuns: 40 },
  );
});

const BUMPER = 'ON BUMP, turn / ROT_L / top: MOV_F / JMP top / turn: ADD R0, 1 / IRET';
const CORNERED = { blue: BUMPER, starts: { blue: { x: 5, y: 0, facing: 'E' } } };

it('tells of an interrupt before it, as it is entered, and from the console', () => {
  const debug = debugging(CORNERED);
  debug.playback.seek(afterTurn(2));
  expect(statusOf(debug)).toBe('Turn 2 is over. Blue takes a BUMP interrupt next.');
  const entered = make(debug, 'instruction');
  expect(statusOf(debug)).toContain('In turn 3, Blue has pushed PC and CMP, and entered its BUMP handler.');
  make(debug, 'instruction');
  expect(statusOf(debug)).toContain('Blue has entered its BUMP handler and run 1 instruction.');

  debug.playback.seek(afterTurn(9));
  const { frame, recording } = debug.playback.shown.value;
  const { first, count } = frame.log.entries.find((entry) => entry.first.what === 'interrupt');
  expect([count, ...[2, 3].map((turn) => recording.history.has(turn, 0, 'interrupt'))]).toEqual([
    7,
    false,
    true,
  ]);
  debug.goToCause(first);
  expect(debug.playback.place).toEqual(entered);
  expect(statusOf(debug)).toBe(
    'BUMP interrupted Blue as turn 3 began, and sent it to its handler on line 5.',
  );
  debug.goToWriter(0, 4095);
  expect(statusOf(debug)).toContain("Blue's BUMP interrupt wrote 3 to [4095], in turn 3.");
  expect(accessingStepOf(debug, 0)).toEqual({ isNext: true, text: 'BUMP will write 3' });
});

const COUNTER =
  'spare: .word 8 / .word 9 / count: .word 4 / top: LOAD R0, [count] / ADD R0, 1 / STORE [count], R0 / NOP / JMP top';

it('says who wrote a word, and in the end that it is data', () => {
  const debug = debugging({ blue: COUNTER });
  debug.playback.seek(afterTurn(2));
  debug.goToWriter(0, 2);
  expect(statusOf(debug)).toBe(
    "Blue's STORE on line 6 wrote 6 to [count], in turn 2. This is just before, with 5 still there.",
  );
  expect([0, 1].map((tank) => accessingStepOf(debug, tank))).toEqual([
    { address: 2, isNext: true, text: 'STORE will write 6' },
    undefined,
  ]);
  expect([debug.goToWriter(0, 2), debug.goToWriter(0, 2)]).toEqual([true, false]);
  expect([1, 2, 3].map((address) => describeUnwritten(debug, 0, address))).toEqual([
    "Nothing has written it. Its 9 is the program's data, from line 2.",
    "That was its first write. Its 4 is the program's data, from line 3.",
    'Nothing has written it. Memory starts as 0.',
  ]);
});

it('stops for a condition on memory', () => {
  const debug = debugging({ blue: COUNTER }, [[7, '[count] == 10']]);
  expect(make(debug, 'nextStop').turn).toBe(5);
});

it('keeps a watchpoint on its label when an edit moves the data, and says what it stopped for', () => {
  const debug = debugging({ blue: COUNTER });
  debug.memory[0].toggleWatch(2);
  debug.playback.load(recordingOf({ blue: `.zero 5 / ${COUNTER}`, red: IDLE }));
  expect(debug.memory[0].watchpoints.value).toEqual([{ address: 7, onRead: false }]);
  make(debug, 'nextStop');
  expect(statusOf(debug)).toBe("Watchpoint: Blue's STORE on line 7 wrote 5 to [count], which held 4.");
  expect(accessingStepOf(debug, 0)).toEqual({ address: 2, isNext: false, text: 'STORE wrote 5' });
  debug.playback.load(recordingOf({ blue: IDLE, red: IDLE }));
  expect(debug.memory[0].watchpoints.value).toEqual([]);
});

it('can pause a step over a call that never returns, and stops one at a breakpoint', () => {
  const match = { blue: 'CALL f / f: ADD R0, 1 / NOP / JMP f', turns: 100_000 };
  const debug = debugging(match);
  debug.over.make();
  expect(debug.playback.pace.value).toBe('seeking');
  debug.toggle();
  const { place } = debug.playback;
  vi.runAllTimers();
  expect([debug.playback.pace.value, debug.playback.place]).toEqual(['paused', place]);
  expect(make(debug, 'outBack')).toEqual(START);
  expect(make(debugging(match, [[3, 'R0 == 4']]), 'over').turn).toBe(3);
});

it('offers a beginner none of this', () => {
  const offers = (blue) => {
    const debug = debugging({ blue });
    return [debug.hasCalls.value, debug.showsMemory(0)];
  };
  expect(['MOV_F', 'PUSH 1 / POP R0', 'a: CALL a', 'SET R0, SP', 'LOAD R0, [1]', BUMPER].map(offers)).toEqual(
    [
      [false, false],
      [false, false],
      [true, false],
      [false, true],
      [false, true],
      [true, true],
    ],
  );
});
