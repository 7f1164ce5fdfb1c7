import { describe, expect, it } from 'vitest';
import { BUILT_IN_BOTS } from '../content/bots.ts';
import { arenasByPair, RANKED_ARENAS } from '../index.ts';
import { ruleset } from '../testing/matches.ts';
import { challenge, LADDER, measureLadder, TOP_RUNGS } from './index.ts';

describe.each([
  { when: 'at seed 0', seeds: [0] },
  { when: 'over seeds 1 to 5', seeds: [1, 2, 3, 4, 5] },
])('the ladder $when', ({ seeds }) => {
  const { rungs, top } = measureLadder(ruleset, seeds);
  const perPair = 2 * RANKED_ARENAS.flatMap((arena) => arenasByPair(arena)).length * seeds.length;

  it('has each rung beat the one below, and outscore it in the round robin', () => {
    rungs.slice(1).forEach(({ name, points, againstBelow }, below) => {
      expect(againstBelow.wins, name).toBeGreaterThan(againstBelow.losses);
      expect(points, name).toBeGreaterThan(rungs[below].points);
    });
  });

  it('has a winner in 80% or more of the matches among the top five', () => {
    expect(top.matches).toBe(10 * perPair);
    expect(top.decided / top.matches).toBeGreaterThanOrEqual(0.8);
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

it('gives the first nine bots their released results on the first pair', () => {
  const released = {
    sentry: 5,
    plodder: 15,
    rambler: 33,
    tracker: 59,
    terrier: 75,
    brawler: 90,
    gunslinger: 107,
    ambusher: 119,
    duellist: 138,
  };
  const nine = LADDER.filter(({ name }) => name in released);
  const pointsOf = (rung) =>
    nine.reduce((sum, other) => sum + (other === rung ? 0 : challenge(ruleset, rung, other, 0, 1).points), 0);
  expect(Object.fromEntries(nine.map((rung) => [rung.name, pointsOf(rung)]))).toEqual(released);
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

  it('the top rung falls to its own plan with more patience, as its hint says', () => {
    const source = LADDER.at(-1)
      .source.replace('CMP R7, 70', 'CMP R7, 200')
      .replace('CMP R7, 80', 'CMP R7, 210');
    expect(challenge(ruleset, { name: 'patient', source }, LADDER.at(-1)).beaten).toBe(true);
  });
});
