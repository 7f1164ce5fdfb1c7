import { describe, expect, it } from 'vitest';
import { bytecodeOf } from '../../vm/testing/assembling.ts';
import { arenasByPair, BOTS, Match, RANKED_ARENAS } from '../index.ts';
import { ruleset } from '../testing/matches.ts';
import { challenge, LADDER } from './index.ts';

const bot = (name) => ruleset.content(BOTS).find((candidate) => candidate.name === name);
const idle = { name: 'idle', source: '' };

describe('a challenge', () => {
  it('is played on every start pair of every ranked arena, from both sides', () => {
    const { bouts } = challenge(ruleset, idle, LADDER[0]);
    expect(
      bouts.map(({ duel, start, side }) => [
        duel.arena,
        start,
        side,
        duel.names[side],
        duel.sources[side].source,
      ]),
    ).toEqual(
      RANKED_ARENAS.flatMap((ranked) =>
        arenasByPair(ranked).flatMap((arena, index) =>
          ['blue', 'red'].map((side) => [arena, index + 1, side, 'idle', '']),
        ),
      ),
    );
  });

  it.each([0, 7])('gives duels that replay to the same results, at seed %i', (seed) => {
    for (const { duel, winner, reason, turns } of challenge(ruleset, bot('rover'), LADDER[2], seed).bouts) {
      const programs = [bytecodeOf(duel.sources.blue.source), bytecodeOf(duel.sources.red.source)];
      expect(duel.seed).toBe(seed);
      expect(new Match(ruleset).start({ ...duel, programs }).result()).toMatchObject({
        winner,
        reason,
        turns,
      });
    }
  });

  it('beats the rung with more points, and not with fewer or as many', () => {
    const play = (challenger, rung) => challenge(ruleset, challenger, rung, 0, 1);
    expect(play(bot('terrier'), idle)).toMatchObject({ wins: 6, points: 18, rungPoints: 0, beaten: true });
    expect(play(idle, bot('terrier'))).toMatchObject({ losses: 6, points: 0, rungPoints: 18, beaten: false });
    expect(play(idle, idle)).toMatchObject({ draws: 6, points: 6, rungPoints: 6, beaten: false });
  });

  it("is not won by a copy of the rung's own source", () => {
    for (const rung of LADDER) expect(challenge(ruleset, rung, rung).beaten, rung.name).toBe(false);
  });

  it('names the program and the line that do not assemble', () => {
    expect(() => challenge(ruleset, { name: 'mine', source: 'FIRE:\nMOVF' }, LADDER[0])).toThrow(
      'mine, line 2: There is no instruction "MOVF".',
    );
  });
});
