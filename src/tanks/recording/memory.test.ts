import fc from 'fast-check';
import { expect, it } from 'vitest';
import { plainSteps, steppedMatch } from '../testing/plain-steps.ts';
import { recordingOf } from '../testing/recordings.ts';
import { afterTurn, START } from './match-point.ts';

const picks = fc.array(fc.nat(), { minLength: 12, maxLength: 12 });
const wordsOf = (memory) =>
  memory.reduce((text, word, at) => (word === 0 ? text : `${text} ${at}:${word}`), '');
const shown = ({ registers, memory, output, frames, lastRead, lastWrite }) => ({
  ...{ registers, output, frames, lastRead, lastWrite },
  memory: wordsOf(memory),
});

it('has the memory, frames, last accesses and output of plain steps, at any place', () => {
  const seen = { deep: 0, interrupted: 0, overwritten: 0 };
  fc.assert(
    fc.property(steppedMatch, picks, (description, places) => {
      const [states, recording] = [plainSteps(description), recordingOf(description)];
      for (const state of places.map((pick) => states[pick % states.length])) {
        const frame = recording.frameAt(state.place);
        expect([frame.place, shown(frame.cpus[0])]).toEqual([state.place, shown(state)]);
        seen.deep += state.frames.length > 2;
        seen.interrupted += state.frames.some(({ event }) => event !== undefined);
        seen.overwritten += state.frames.some(({ slot, returnsTo }) => state.memory[slot] !== returnsTo);
      }
    }),
    { seed: 11, numRuns: 60 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
});

it('finds every writer of a word in turn, from any place back to the start', () => {
  let found = 0;
  fc.assert(
    fc.property(
      steppedMatch,
      fc.nat(),
      fc.constantFrom(0, 1, 4095, 4094, 4093),
      (description, pick, address) => {
        const [states, recording] = [plainSteps(description), recordingOf(description)];
        const from = states.length - 1 - (pick % Math.min(states.length, 9));
        const expected = states
          .slice(0, from + 1)
          .flatMap(({ writes, memory }, i) =>
            writes.includes(address) ? [[states[i - 1].place, memory[address]]] : [],
          );
        const writers = [];
        recording.frameAt(states[from].place);
        for (let write = recording.lastWrite(states[from].place, 0, address); write; ) {
          writers.unshift([write.place, write.value]);
          write = recording.lastWrite(write.place, 0, address);
        }
        expect(writers).toEqual(expected);
        found += writers.length;
      },
    ),
    { seed: 12, numRuns: 60 },
  );
  expect(found).toBeGreaterThan(100);
});

it('finds the writer in a program that has only a stack, and none for a word below it', () => {
  const recording = recordingOf({ blue: 'NOP / PUSH 7 / a: NOP / JMP a', red: 'a: NOP / JMP a' });
  const { place } = recording.frameAt(afterTurn(500));
  expect(recording.lastWrite(place, 0, 4095)).toMatchObject({ place: afterTurn(1), value: 7 });
  expect([recording.lastWrite(place, 0, 31), recording.lastWrite(place, 1, 4095)]).toEqual([
    undefined,
    undefined,
  ]);
});

it('keeps no memory for a program that can reach none', () => {
  const recording = recordingOf({ blue: 'a: ROT_L / JMP a', red: 'a: STORE [0], 1 / NOP / JMP a' });
  const sizes = recording.history.head.save().trackers.map(({ writtenIn }) => writtenIn.length);
  expect(sizes).toEqual([0, 4096]);
  expect(recording.frameAt(START).cpus.map(({ memory }) => memory.length)).toEqual([0, 4096]);
});
