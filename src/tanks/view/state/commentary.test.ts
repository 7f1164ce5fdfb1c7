import { signal } from '@preact/signals';
import { expect, it, vi } from 'vitest';
import { COLOURS } from '../../index.ts';
import { recordingOf } from '../../testing/recordings.ts';
import { debugLineOf, statusOf } from './commentary.ts';
import { Debugger } from './debugger.ts';
import { Playback } from './playback.ts';
import { matchWording } from './wording.ts';

// With the clock stopped, a search never runs out of time and waits for a timer.
vi.useFakeTimers();

/** `lines` are the breakpoints, by side. */
function debugging(match, lines = {}, stopOn = []) {
  const edited = signal(false);
  const playback = new Playback(recordingOf(match), matchWording(match.tanks?.length ?? 2), () => 1);
  const debug = new Debugger(playback, signal({ open: true, bytecode: false, stopOn }), {
    breakpoints: (tank) => (lines[COLOURS[tank]] ?? []).map((line) => ({ line, condition: '' })),
    isStale: (tank) => tank === 0 && edited.value,
    ready: () => true,
    reveal() {},
  });
  return { debug, edited };
}

it('names both tanks when both are at a breakpoint, going either way', () => {
  const { debug } = debugging(
    { blue: 'NOP / NOP / NOP', red: '; red / NOP / NOP / NOP' },
    { blue: [2], red: [3] },
  );
  const both = 'Breakpoint: Blue is about to run line 2, and Red is about to run line 3, in turn 2.';
  debug.nextStop.make();
  expect(statusOf(debug)).toBe(both);
  debug.turn.make();
  debug.lastStop.make();
  expect(statusOf(debug)).toBe(both);
});

it('names every error that it stops for, and a breakpoint at the same place', () => {
  const { debug } = debugging({ blue: 'a: JMP a', red: 'FIRE / FIRE / NOP' }, { red: [3] }, ['error']);
  debug.turn.make();
  debug.nextStop.make();
  expect(statusOf(debug)).toMatch(/^Stopped\..* Breakpoint: Red is about to run line 3, in turn 3\.$/);
  expect(statusOf(debug)).toContain("Blue's JMP on line 1 gave ERR: LOOP in turn 2.");
  expect(statusOf(debug)).toContain("Red's FIRE on line 2 gave ERR: AMMO in turn 2.");
});

it('gives no line of a program that has been edited since', () => {
  const { debug, edited } = debugging({ blue: 'FIRE / ROT_L', red: 'NOP / NOP' }, { blue: [2], red: [2] });
  debug.nextStop.make();
  edited.value = true;
  expect(statusOf(debug)).toBe(
    'Breakpoint: Blue is about to run ROT_L, and Red is about to run line 2, in turn 2.',
  );
  debug.goToCause(debug.playback.shown.value.frame.incidents[0]);
  expect(statusOf(debug)).toBe("Blue's FIRE fired in turn 1.");
  edited.value = false;
  expect(statusOf(debug)).toBe("Blue's FIRE on line 1 fired in turn 1.");
});

it('calls WAIT and NOP each by the name that was written', () => {
  const { debug } = debugging({ blue: 'wait / NOP / WAIT / NOP', red: 'a: NOP / JMP a' });
  const lines = [1, 2, 3].map(() => {
    debug.turn.make();
    return debugLineOf(debug.playback.shown.value.frame, 0, matchWording(2)).text;
  });
  expect(lines).toEqual(['WAIT', 'NOP', 'WAIT']);
});

it.each([1, 3, 8])('stops for, steps and names the last of %i tanks', (count) => {
  const tanks = COLOURS.slice(0, count).map((_, y) => ({
    x: 0,
    y,
    source: `NOP / SET R0, ${y + 1} / ADD R0, 10 / NOP`,
  }));
  const [last, name] = [count - 1, { 1: 'Blue', 3: 'Green', 8: 'Pink' }[count]];
  const { debug } = debugging({ tanks }, { [COLOURS[last]]: [3] });
  const r0 = () => debug.playback.shown.value.frame.cpus.map(({ registers }) => registers[0]);
  debug.nextStop.make();
  expect([statusOf(debug), debug.tank.value]).toEqual([
    `Breakpoint: ${name} is about to run line 3, in turn 2.`,
    last,
  ]);
  debug.instruction.make();
  expect(r0()).toEqual(tanks.map((_, at) => (at === last ? count + 10 : 0)));
  expect(statusOf(debug)).toBe(`In turn 2, ${name} has run 2 instructions. An action ends the turn.`);
  debug.instructionBack.make();
  expect(r0().at(-1)).toBe(count);
});

it('says whom a bullet hit, and steps a wreck no further', () => {
  const idle = 'a: NOP / JMP a';
  const tanks = [
    { x: 0, y: 0, source: idle },
    { x: 5, y: 5, source: 'a: FIRE / JMP a' },
    { x: 6, y: 5, source: idle },
  ];
  const { debug } = debugging({ tanks }, {}, ['hit']);
  debug.nextStop.make();
  expect(statusOf(debug)).toBe("Stopped. Red's FIRE on line 1, in turn 1, hit Green.");
  debug.playback.seek({ turn: 20, steps: {} });
  debug.attendTo(2);
  expect(debug.instruction.refusal.value).toBe('Green is destroyed, and runs no more instructions.');
  debug.instructionBack.make();
  expect(debug.playback.place).toEqual({ turn: 2, steps: { 2: 1 } });
});
