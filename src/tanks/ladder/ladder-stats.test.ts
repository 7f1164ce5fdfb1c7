import { describe, expect, it } from 'vitest';
import { BUILT_IN_BOTS } from '../content/bots.ts';
import { RANKED_ARENAS } from '../index.ts';
import { ruleset } from '../testing/matches.ts';
import { challenge, LADDER, measureLadder, TOP_RUNGS } from './index.ts';

const SEEDS = [...new Array(20).keys()];

describe.each([
  { when: 'at seed 0', seeds: [0] },
  { when: 'over seeds 1 to 20', seeds: SEEDS.map((seed) => seed + 1) },
])('the ladder $when', ({ seeds }) => {
  const { rungs, top } = measureLadder(ruleset, seeds);
  const perPair = 2 * RANKED_ARENAS.length * seeds.length;

  it('has each rung beat the one below, and outscore it in the round robin', () => {
    rungs.slice(1).forEach(({ name, points, againstBelow }, below) => {
      expect(againstBelow.wins, name).toBeGreaterThan(againstBelow.losses);
      expect(points, name).toBeGreaterThan(rungs[below].points);
    });
  });

  it('has a winner in 70% or more of the matches among the top five', () => {
    expect(top.matches).toBe(10 * perPair);
    expect(top.decided / top.matches).toBeGreaterThanOrEqual(0.7);
  });

  it('has each of the top five win every match against a tank that does nothing', () => {
    expect(rungs.slice(-TOP_RUNGS).map(({ againstIdle }) => againstIdle.wins)).toEqual(
      new Array(5).fill(perPair),
    );
  });

  it('counts every match once for each of its two rungs', () => {
    const total = (field) => rungs.reduce((sum, rung) => sum + rung[field], 0);
    expect(total('wins')).toBe(total('losses'));
    expect(2 * total('wins') + total('draws')).toBe(LADDER.length * (LADDER.length - 1) * perPair);
  });
});

describe('the ends of the ladder', () => {
  it.each(BUILT_IN_BOTS.slice(2, 5))('the first rung falls to $name, which only scans', (example) => {
    expect(challenge(ruleset, example, LADDER[0]).beaten).toBe(true);
  });

  it.each(BUILT_IN_BOTS)('the top rung beats $name', (example) => {
    expect(challenge(ruleset, LADDER.at(-1), example).beaten).toBe(true);
  });

  it('the top rung beats a turret that waits at its start, where it can be met only head on', () => {
    const source = 'look: SCAN R0, R1\nCMP R1, ENEMY\nJNE look\nFIRE\nFIRE\nFIRE\nJMP look';
    expect(challenge(ruleset, LADDER.at(-1), { name: 'turret', source }).beaten).toBe(true);
  });

  it('the top rung can be beaten', () => {
    const source = `${'MOV_F\n'.repeat(6)}ROT_L\nMOV_F\nMOV_F\nROT_R\nROT_R\nfire: FIRE\nJMP fire`;
    expect(challenge(ruleset, { name: 'trap', source }, LADDER.at(-1)).beaten).toBe(true);
  });
});
