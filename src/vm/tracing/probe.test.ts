import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Match } from '../../tanks/index.ts';
import { matchOf, randomMatch, ruleset, setupOf } from '../../tanks/testing/matches.ts';
import { attachProbe } from './probe.ts';

function probedMatch(description, probe) {
  const match = new Match(ruleset);
  attachProbe(match.world, probe);
  return match.start(setupOf(description));
}

it('is called before each instruction, and never for a CPU with none left', () => {
  const seen = [];
  const match = probedMatch({ blue: 'SET R0, 2 / a: DJNZ R0, a / NOP / DIV R0, 0', red: '' }, (_, address) =>
    seen.push(`${address}: ${match.detail(0).registers[0]}`),
  );
  match.playOut();
  expect(seen).toEqual(['0: 0', '1: 2', '1: 1', '2: 0', '3: 0']);
});

it('changes nothing in a match', () => {
  fc.assert(
    fc.property(randomMatch, (description) => {
      const [plain, watched] = [matchOf(description), probedMatch(description, () => {})];
      while (!plain.outcome) expect(watched.step()).toEqual(plain.step());
      expect(watched.snapshot()).toEqual(plain.snapshot());
    }),
    { seed: 1, numRuns: 100 },
  );
});
