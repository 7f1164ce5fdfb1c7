import { expect, it } from 'vitest';
import { RANKED_ARENAS } from '../tanks/index.ts';
import { challenge, LADDER } from '../tanks/ladder/index.ts';
import { ruleset } from '../tanks/testing/matches.ts';
import { entrants } from './entrants.ts';

const simple = entrants(24).map((source, index) => ({ name: `entrant ${index}`, source }));

it('has a winner in most matches between simple programs, on each ranked arena', () => {
  const bouts = simple.flatMap((one, index) =>
    simple.slice(0, index).flatMap((other) => challenge(ruleset, one, other).bouts),
  );
  for (const arena of RANKED_ARENAS) {
    const here = bouts.filter(({ duel }) => duel.arena.name === arena.name);
    const decided = here.filter(({ result }) => result !== 'draw');
    expect(decided.length, arena.name).toBeGreaterThan(here.length / 2);
  }
});

it('has every simple program lose to the top of the ladder', () => {
  for (const program of simple)
    expect(challenge(ruleset, LADDER.at(-1), program).beaten, program.name).toBe(true);
});
