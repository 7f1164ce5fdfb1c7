// A vault's duel is a challenge of the ladder on one arena, by the plain rules of Assembly Tanks.
import type { Ruleset } from '../../engine/index.ts';
import { type Arena, LADDER, RANKED_ARENAS, type Rung, tanksRuleset } from '../../tanks/index.ts';
import { challengeOn, type LadderResult } from '../../tanks/ladder/index.ts';
import { type Bytecode, InstructionSet } from '../../vm/index.ts';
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

export function arenaOf({ arena }: Vault): Arena {
  return RANKED_ARENAS.find(({ name }) => name === arena) ?? RANKED_ARENAS[0];
}

/** Refuses the command that is being planned if the program has errors. */
export function compileForDuel(program: ScoutProgram): Bytecode {
  return bytecodeOf(program, InstructionSet.of(duelRuleset()));
}

/** The program must have no errors. The seed is the ladder's, so the same matches can be practised there. */
export function playDuel(vault: Vault, program: ScoutProgram): LadderResult {
  return challengeOn([arenaOf(vault)], duelRuleset(), program, guardOf(vault));
}
