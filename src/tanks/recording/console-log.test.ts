import { expect, it } from 'vitest';
import { recordingOf } from '../testing/recordings.ts';
import { MAX_ENTRIES } from './console-log.ts';
import { afterTurn } from './match-point.ts';

const logOf = (description) => recordingOf(description).frameAt(afterTurn(description.turns)).log;

it('counts repeats, but never across a hit', () => {
  const { entries } = logOf({ blue: 'a: FIRE / JMP a', red: '', turns: 22 });
  expect(
    entries.map(
      ({ first: { tank, what, turn }, lastTurn, count }) =>
        `${turn}-${lastTurn} ${['blue', 'red'][tank]} ${what} x${count}`,
    ),
  ).toEqual([
    '1-1 red END x1',
    '1-1 blue fired x1',
    '2-19 blue AMMO x18',
    '20-20 blue self-hit x1',
    '20-22 blue AMMO x2',
    '21-21 blue fired x1',
  ]);
});

it('stays bounded when no two lines are alike', () => {
  const log = logOf({ blue: `ROT_L / a: ${'MOV_F / '.repeat(30)}JMP a`, red: 'a: NOP / JMP a', turns: 5013 });
  expect(log.entries).toHaveLength(MAX_ENTRIES);
  expect(log.dropped).toBe(5000 - MAX_ENTRIES);
});
