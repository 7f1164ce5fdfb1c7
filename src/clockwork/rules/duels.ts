// A vault's duel is a match of Assembly Tanks by its plain rules, in a world of its own.
import type { Ruleset } from '../../engine/index.ts';
import {
  DEFAULT_TURN_LIMIT,
  type Decision,
  type Duel,
  LADDER,
  Match,
  RANKED_ARENAS,
  type Rung,
  tanksRuleset,
} from '../../tanks/index.ts';
import { InstructionSet, textOf } from '../../vm/index.ts';
import { bytecodeOf } from './runs.ts';
import type { ScoutProgram, Vault } from './state.ts';

let plain: Ruleset | undefined;

export function duelRuleset(): Ruleset {
  plain ??= tanksRuleset();
  return plain;
}

export function guardOf({ guard }: Vault): Rung {
  return LADDER.find(({ name }) => name === guard) ?? LADDER[0];
}

/** The party plays Blue. The seed is the arena's usual one, so the same match can be practised there. */
export function duelOf(vault: Vault, program: ScoutProgram): Duel {
  const guard = guardOf(vault);
  return {
    names: { blue: program.name, red: guard.name },
    sources: { blue: textOf(program), red: textOf(guard) },
    arena: RANKED_ARENAS.find(({ name }) => name === vault.arena) ?? RANKED_ARENAS[0],
    ...{ seed: 0, turnLimit: DEFAULT_TURN_LIMIT, core: false },
  };
}

/** Refuses the command that is being planned if the program has errors. Returns the function that plays the match. */
export function prepareDuel(vault: Vault, program: ScoutProgram): () => Decision {
  const set = InstructionSet.of(duelRuleset());
  const { arena, seed, turnLimit } = duelOf(vault, program);
  const programs = [program, guardOf(vault)].map((each) => bytecodeOf(each, set));
  return () => new Match(duelRuleset()).start({ programs, arena, seed, turnLimit }).decide();
}
