import { describe, expect, it } from 'vitest';
import { Dice } from '../../engine/index.ts';
import { challenge, LADDER } from '../../tanks/ladder/index.ts';
import { ruleset } from '../../tanks/testing/matches.ts';
import { bytecodeOf } from '../../vm/testing/assembling.ts';
import { KNOWN_PROGRAMS, MAX_INSTRUCTIONS, mutated, randomProgram, sourceOf } from './programs.ts';
import { searchBlind, TOP_HALF } from './search.ts';

const QUICK = { seed: 0, climbs: 4, patience: 10 };

describe('the search over programs that never sense', () => {
  it('makes only short programs that assemble and read nothing', () => {
    const dice = Dice.for('programs');
    let program = randomProgram(dice);
    for (let step = 0; step < 500; step++) {
      program = step % 25 === 0 ? randomProgram(dice) : mutated(program, dice);
      expect(bytecodeOf(sourceOf(program)).words.length).toBeLessThanOrEqual(4 * MAX_INSTRUCTIONS);
      expect(sourceOf(program)).not.toMatch(/\b(SCAN|PING|SPOT|ON|PX|PY|DIR|HP|AMMO|TURN|EDIR)\b/);
    }
  });

  it('finds one that beats the brawler, and scores it as the real rules do', () => {
    const brawler = LADDER.find(({ name }) => name === 'brawler');
    const { source, leads } = searchBlind(ruleset, [brawler], QUICK);
    const { wins, losses, beaten } = challenge(ruleset, { name: 'blind', source }, brawler);
    expect([leads, beaten]).toEqual([[wins - losses], true]);
  });

  it.each(TOP_HALF)('finds none that beats $name', (rung) => {
    const { source, leads } = searchBlind(ruleset, [rung], QUICK);
    expect(leads[0], source).toBeLessThan(0);
  });
});

it.each([...KNOWN_PROGRAMS.map(sourceOf), 'watch: SCAN R0, R1\nCMP R1, ENEMY\nJNE watch\nFIRE\nJMP watch'])(
  'a tank that only waits beats three rungs at most, all in the lower half: %j',
  (source) => {
    const beaten = LADDER.filter((rung) => challenge(ruleset, { name: 'waits', source }, rung).beaten);
    expect(beaten.length).toBeLessThanOrEqual(3);
    expect(beaten.filter((rung) => TOP_HALF.includes(rung))).toEqual([]);
  },
);
