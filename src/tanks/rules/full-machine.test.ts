import { describe, expect, it } from 'vitest';
import { matchOf, resumed, ruleset, setupOf } from '../testing/matches.ts';
import { verdictOf } from './explanations.ts';

const IDLE = 'a: NOP / JMP a';
const pose = (x, y, facing) => ({ x, y, facing });

function tanksAfter(turns, description) {
  const match = matchOf({ red: IDLE, ...description });
  for (let turn = 0; turn < turns; turn++) match.step();
  return match.board().tanks;
}

describe('SPOT', () => {
  const WATCH = 'SET ACC, 7 / a: SPOT R0, R1 / JMP a';
  const spotted = (description) => {
    const { R0, R1, ACC } = tanksAfter(2, description)[0].registers;
    return [R0, R1, ACC];
  };
  const duel = (blue, red, walls) => ({ blue: WATCH, red: `FIRE / ${IDLE}`, starts: { blue, red }, walls });

  it.each([
    ['one that is coming', duel(pose(5, 5, 'N'), pose(15, 5, 'W')), [8, 2, 7]],
    ['one that comes round the seam', duel(pose(5, 5, 'N'), pose(15, 5, 'E')), [28, 0, 7]],
    ['none behind a wall', duel(pose(5, 5, 'N'), pose(15, 5, 'W'), [[8, 5]]), [0, 0, 7]],
    ['none that flies away', duel(pose(5, 5, 'N'), pose(5, 8, 'S')), [0, 0, 7]],
    ["one's own", { blue: `FIRE / ${WATCH}` }, [38, 0, 7]],
  ])('finds %s', (_, description, expected) => expect(spotted(description)).toEqual(expected));

  it('sees past a tank, and gives a tie to the lowest facing', () => {
    const tanks = [
      { source: WATCH, x: 10, y: 10 },
      { source: `FIRE / ${IDLE}`, x: 10, y: 17, facing: 'N' },
      { source: `FIRE / ${IDLE}`, x: 10, y: 3, facing: 'S' },
      { source: IDLE, x: 10, y: 9 },
    ];
    expect(spotted({ tanks })).toEqual([5, 1, 7]);
  });
});

describe('interrupts', () => {
  const walled = { walls: [[1, 12]] };

  it('push PC and CMP at the start of the next turn, and IRET goes back', () => {
    const blue =
      'ON BUMP, h / CMP R0, 5 / MOV_F / OUT CMP / HALT / h: LOAD R1, [SP] / LOAD R2, [SP + 1] / CMP R0, 0 / IRET';
    expect(tanksAfter(1, { blue, ...walled })[0].registers).toMatchObject({ PC: 3, SP: 4096 });
    expect(tanksAfter(2, { blue, ...walled })[0]).toMatchObject({
      output: '-1\n',
      registers: { R1: -1, R2: 3, SP: 4096, PC: 4 },
    });
  });

  it('take HIT before BUMP, one a turn, and each kind waits once', () => {
    const blue = `ON BUMP, b / ON HIT, h / MOV_F / ${IDLE}
      h: OUT 1 / MOV_F / MOV_F / IRET
      b: OUT 2 / IRET`;
    const starts = { blue: pose(0, 12, 'E'), red: pose(0, 14, 'N') };
    const outputs = [1, 2, 4, 5, 9].map(
      (turns) => tanksAfter(turns, { blue, red: `FIRE / ${IDLE}`, starts, ...walled })[0].output,
    );
    expect(outputs).toEqual(['', '1\n', '1\n', '1\n2\n', '1\n2\n']);
  });

  it('do not wait for a handler that is set later', () => {
    expect(
      tanksAfter(4, { blue: `MOV_F / ON BUMP, h / ${IDLE} / h: OUT 1 / IRET`, ...walled })[0].output,
    ).toBe('');
  });

  it('fault, and change nothing, with room for one word', () => {
    expect(tanksAfter(2, { blue: `.stack 1 / ON BUMP, a / MOV_F / ${IDLE}`, ...walled })[0]).toMatchObject({
      error: 'STACK',
      haltReason: 'STACK',
      registers: { PC: 2, SP: 4096 },
    });
  });
});

it('TURN counts from 1 and wraps, and EDIR is as of the last PING', () => {
  const blue = 'OUT EDIR / OUT TURN / PING R0, R1 / NOP / OUT EDIR / OUT TURN / PING R0, R1 / OUT EDIR';
  expect(tanksAfter(4, { blue, red: `ROT_R / ${IDLE}` })[0].output).toBe('0\n1\n2\n3\n3\n');
  const long = matchOf({ blue: 'a: SET R0, TURN / NOP / JMP a', red: '', turns: 32_768 }).result();
  expect(long.blue.registers.R0).toBe(-32768);
});

it('the radio gives a team its own words, as of the start of the turn', () => {
  const source = (word) =>
    `SEND ${word} / a: RECV R0, 0 / RECV R1, 1 / RECV R2, 2 / SET R3, ID / NOP / JMP a`;
  const tanks = [0, 1, 0].map((team, at) => ({ source: source(10 + at), team, x: at, y: 0 }));
  const heard = (turns) =>
    tanksAfter(turns, { tanks }).map(({ registers: { R0, R1, R2, R3 } }) => [R0, R1, R2, R3]);
  expect(heard(1)).toEqual([
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 1],
  ]);
  expect(heard(2)).toEqual([
    [10, 12, 0, 0],
    [11, 0, 0, 0],
    [10, 12, 0, 1],
  ]);
});

describe('memory', () => {
  const savedMemory = (match) =>
    match.snapshot().entities.map(({ components }) => components.Processor.memory);

  it('is saved as the words that are not 0, and not at all where a program has none', () => {
    const match = matchOf({ blue: `.word 4, 5, 0, 6 / PUSH 9 / ${IDLE}`, red: IDLE });
    match.step();
    expect(savedMemory(match)).toEqual([{ 0: [4, 5], 3: [6], 4095: [9] }, null]);
    expect(resumed(ruleset, match.snapshot()).snapshot()).toEqual(match.snapshot());
  });

  it("is each tank's own, and is new in each match", () => {
    const program = 'LOAD R0, [100] / STORE [100], 5 / OUT R0';
    const duel = { blue: program, red: program };
    const match = matchOf(duel);
    const results = [match.result(), match.start(setupOf(duel)).result()];
    expect(results.flatMap(({ blue, red }) => [blue.output, red.output])).toEqual(new Array(4).fill('0\n'));
  });

  it.each([[{ 4095: [1, 2] }], [{ x: [1] }], [{ 0: [40_000] }], [7]])(
    'is refused from a snapshot as %j',
    (memory) => {
      const snapshot = structuredClone(matchOf({ blue: '', red: '' }).snapshot());
      snapshot.entities[0].components.Processor.memory = memory;
      expect(() => resumed(ruleset, snapshot)).toThrow('Processor.memory');
    },
  );
});

it.each([
  ['NOP', 'ran past the end of its program. A JMP back to a label would keep it going.'],
  ['NOP / HALT', 'ended its program with HALT.'],
  ['a: IN R0 / JMP a', 'halted at IN, since there is no input in a match.'],
])('says how "%s" ended', (blue, note) => {
  expect(verdictOf(matchOf({ blue, red: IDLE, turns: 3 }).result()).notes).toEqual([`Blue ${note}`]);
});
