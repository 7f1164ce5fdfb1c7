import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { translateProgram } from '../../compiler/index.ts';
import { disassemble, InstructionSet } from '../../vm/index.ts';
import { bytecodeOf } from '../../vm/testing/assembling.ts';
import { arenasByPair, BOTS, LADDER, Match, RANKED_ARENAS } from '../index.ts';
import { arenaWith, matchOf, ruleset } from '../testing/matches.ts';
import { fullProgram } from '../testing/programs.ts';
import { aliasesOf } from './aliases.ts';
import { playBracket, seedOrder, sizesFor, tieCount } from './bracket.ts';
import { highlightsOf, interestOf } from './highlights.ts';
import { LIVE_TURN_MS, paceOf, stretchAfter } from './pacing.ts';
import { decideTie, playTie } from './tie.ts';

const set = InstructionSet.of(ruleset);
const favouriteWins = (better) => ({ winner: better });
const sorted = (seeds) => [...seeds].sort((a, b) => a - b);
const FACING = { blue: { x: 5, y: 5, facing: 'E' }, red: { x: 12, y: 5, facing: 'W' } };

function bracketOf(finalists, draw, decide) {
  const ties = playBracket(finalists, draw);
  let next = ties.next();
  while (!next.done) next = ties.next(decide(...next.value));
  return next.value;
}

describe('a bracket', () => {
  it('pairs the best with the worst, and keeps the best apart until the end', () => {
    const { ties, podium } = bracketOf(8, 1, favouriteWins);
    const pairs = ties.map(({ seeds }) => sorted(seeds).join());
    expect(pairs.slice(0, 4).sort()).toEqual(['0,7', '1,6', '2,5', '3,4']);
    expect(pairs.slice(4, 6).sort()).toEqual(['0,3', '1,2']);
    expect(pairs.slice(6)).toEqual(['2,3', '0,1']);
    expect(ties.slice(5).map(({ title }) => title)).toEqual(['Semi-final 2', 'For third place', 'The final']);
    expect(podium).toEqual([0, 1, 2]);
  });

  it('may put the top seed on any line', () => {
    expect(new Set(Array.from({ length: 100 }, (_, draw) => seedOrder(8, draw).indexOf(0))).size).toBe(8);
  });

  it('gives the byes to the best, for any number of finalists', () => {
    for (let count = 2; count <= 16; count++) {
      const { ties, rounds, podium } = bracketOf(count, count, favouriteWins);
      const byes = rounds[0].fixtures
        .filter(({ tie }) => tie === undefined)
        .map(({ slots }) => slots[0].seed);
      expect(sorted(byes)).toEqual([...Array(2 * rounds[0].fixtures.length - count).keys()]);
      expect(ties).toHaveLength(tieCount(count));
      expect(podium).toEqual([0, 1, 2].slice(0, count));
    }
  });

  it('follows upsets, and says which tie each later place waits for', () => {
    const { ties, rounds, forThird, podium } = bracketOf(4, 0, (_, worse) => ({
      winner: worse,
    }));
    expect(podium).toEqual([3, 2, 1]);
    for (const { seed, after } of rounds[1].fixtures[0].slots) expect(ties[after].winner).toBe(seed);
    expect(forThird.slots.map(({ after }) => after)).toEqual([0, 1]);
  });

  it('offers only the sizes that a class can use', () => {
    expect([2, 4, 5, 8, 9, 80].map((count) => sizesFor(count).at(-1))).toEqual([4, 4, 8, 8, 16, 16]);
  });
});

describe('a tie', () => {
  it.each([
    [[3, 1, 9], [2, 9, 1], 0, 'wins'],
    [[2, 5, 1], [2, 6, 9], 1, 'hp'],
    [[2, 5, 9], [2, 5, 8], 1, 'speed'],
    [[2, 5, 9], [2, 5, 9], 0, 'standings'],
  ])('between %j and %j goes to %i on %s', (one, other, winner, decider) => {
    const totals = [one, other].map(([wins, hp, turnsToWin]) => ({ wins, hp, turnsToWin }));
    expect(decideTie(totals)).toEqual({ winner, decider });
  });

  it("counts every match, and is shown by the best of its winner's wins", () => {
    const arenas = RANKED_ARENAS.flatMap((arena) => arenasByPair(arena, 2));
    const programs = [LADDER[2], LADDER.at(-1)].map((bot) => translateProgram(bot, { set }).bytecode);
    const match = new Match(ruleset);
    const { winner, totals, best } = playTie(match, { programs, arenas, seed: 0 });

    const all = arenas.flatMap((arena) =>
      [0, 1].map((blue) => {
        match.start({ programs: [programs[blue], programs[1 - blue]], arena, seed: 0, turnLimit: 1000 });
        return { blue, ...highlightsOf(match) };
      }),
    );
    const winsOf = (program) => all.filter((each) => each.winner === (each.blue === program ? 0 : 1));
    expect(totals.map(({ wins }) => wins)).toEqual([winsOf(0).length, winsOf(1).length]);
    expect(winner).toBe(1);
    expect(best.highlights.winner).toBe(best.blue === winner ? 0 : 1);
    expect(interestOf(best.highlights)).toBe(Math.max(...winsOf(1).map(interestOf)));
  });

  it('is shown by a draw when all are drawn', () => {
    const idle = bytecodeOf('HALT', set);
    const tie = playTie(new Match(ruleset), {
      programs: [idle, idle],
      arenas: [arenaWith([], FACING)],
      seed: 0,
    });
    expect(tie).toMatchObject({ winner: 0, decider: 'standings', draws: 2 });
    expect(tie.best.highlights.winner).toBeUndefined();
  });
});

describe("a match's interest", () => {
  const won = (...struck) => ({
    ...{ winner: 0, turns: 50, isKnockout: true, nearMisses: [] },
    hits: struck.map((tank, turn) => ({ turn, tank, by: 1 - tank })),
  });

  it('puts a comeback above a close win, and that above a rout', () => {
    expect([won(0, 0, 1, 1, 1), won(1, 1, 0, 0, 1), won(1, 1, 1)].map(interestOf)).toEqual([125, 105, 55]);
  });

  it('tells a near miss from a hit', () => {
    const shoot = (y) =>
      highlightsOf(
        matchOf({
          blue: 'FIRE',
          red: '',
          walls: [[20, 5]],
          starts: { ...FACING, red: { ...FACING.red, y } },
        }),
      );
    expect([5, 6, 9].map(shoot).map(({ hits, nearMisses }) => [hits.length, nearMisses.length])).toEqual([
      [1, 0],
      [0, 1],
      [0, 0],
    ]);
  });
});

describe('pacing', () => {
  const match = fc.integer({ min: 1, max: 1000 }).chain((turns) =>
    fc.record({
      turns: fc.constant(turns),
      isKnockout: fc.boolean(),
      hits: fc.array(fc.record({ turn: fc.integer({ min: 1, max: turns }) }), { maxLength: 6 }),
      nearMisses: fc.array(fc.integer({ min: 1, max: turns }), { maxLength: 200, size: 'max' }),
    }),
  );

  it('shows every turn once, every hit live, and all within 40 seconds', () => {
    fc.assert(
      fc.property(match, (highlights) => {
        const pace = paceOf(highlights);
        expect([0, ...pace.map(({ to }) => to)]).toEqual([...pace.map(({ from }) => from), highlights.turns]);
        for (const { turn } of highlights.hits)
          expect(stretchAfter(pace, turn - 1).turnMs).toBeGreaterThanOrEqual(LIVE_TURN_MS);
        expect(pace.reduce((ms, { from, to, turnMs }) => ms + (to - from) * turnMs, 0)).toBeLessThan(40_000);
      }),
    );
  });

  it('speeds up the wait for a late shot', () => {
    const pace = paceOf({ turns: 408, isKnockout: true, hits: [{ turn: 408 }], nearMisses: [] });
    expect(pace.map(({ to, turnMs }) => [to, turnMs])).toEqual([
      [3, 320],
      [403, 10],
      [407, 320],
      [408, 1100],
    ]);
  });
});

describe('hiding names', () => {
  it('gives everyone a different alias, which a newcomer does not change', () => {
    const entries = Array.from({ length: 1100 }, (_, at) => ({ name: `s${at}`, source: 'FIRE' }));
    expect(new Set(aliasesOf(entries)).size).toBe(1100);
    expect(aliasesOf(entries.slice(1, 9))).toEqual(aliasesOf(entries.slice(0, 9)).slice(1));
    expect(aliasesOf([{ name: 's0', source: 'MOV_F' }])).not.toEqual(aliasesOf(entries.slice(0, 1)));
  });

  it('lists a program with none of its words', () => {
    const source =
      '; by Ann\n.equ ANNS, 2\nann: LOAD R0, [lee + R1]\nSET R1, ANNS\nJMP ann\nlee: .string "Ann"';
    expect(disassemble(bytecodeOf(source, set), set)).toBe(
      'at0:\n    LOAD R0, [R1 + 0]\n    SET R1, 2\n    JMP at0\n\n.word 65, 110, 110, 0',
    );
  });

  it('lists it as the same machine code', () => {
    const random = fc.sample(fullProgram, { numRuns: 60, seed: 1 }).map((source) => ({ source }));
    const odd = {
      source:
        'LOAD R0, [R1 + 32767 + 32767 + 9]\nLOAD R0, [R1 - 30000 - 30000]\nLOAD R0, [SP - 3]\nSET R0, -32768\nJMP end\nend:\n.stack 9',
    };
    const programs = [...ruleset.content(BOTS), ...LADDER, odd, ...random];
    for (const { source, syntax } of programs) {
      const { aliases: _, ...bytecode } = translateProgram({ source, syntax }, { set }).bytecode;
      expect(bytecodeOf(disassemble(bytecode, set), set)).toEqual(bytecode);
    }
  });
});
