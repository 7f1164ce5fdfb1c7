// Hill climbing with restarts. It plays on the model, which is quicker than the rules.
import { translateProgram } from '../../compiler/index.ts';
import { Dice, type Ruleset } from '../../engine/index.ts';
import { arenasByPair, RANKED_ARENAS } from '../../tanks/index.ts';
import { LADDER, type Rung } from '../../tanks/ladder/index.ts';
import { MATCH_TERMS } from '../../tanks/tournament/index.ts';
import { type Bytecode, InstructionSet, type ProgramText } from '../../vm/index.ts';
import { compile, type ModelProgram } from '../model/code.ts';
import { tablesOf } from '../model/ground.ts';
import { ModelMatch } from '../model/match.ts';
import { type BlindProgram, KNOWN_PROGRAMS, mutated, randomProgram, sourceOf } from './programs.ts';

export const TOP_HALF: readonly Rung[] = LADDER.slice(Math.floor(LADDER.length / 2));

export interface SearchEffort {
  readonly seed: number;
  /** The first climbs start from the known programs, and the rest from random ones. */
  readonly climbs: number;
  /** A climb ends after this many changes in a row that gain nothing. */
  readonly patience: number;
}

export interface SearchResult {
  /** The best program found. */
  readonly source: string;
  /** Its wins less its losses, for each rung. It beats those where this is above 0. */
  readonly leads: readonly number[];
  readonly tried: number;
}

interface Scored {
  readonly program: BlindProgram;
  readonly leads: readonly number[];
  readonly score: number;
}

const GROUNDS = RANKED_ARENAS.flatMap((arena) => arenasByPair(arena)).map(tablesOf);
const BEST_WORTH = 1;

/** Looks for the program that beats most of some rungs without sensing. */
export function searchBlind(ruleset: Ruleset, rungs: readonly Rung[], effort: SearchEffort): SearchResult {
  const set = InstructionSet.of(ruleset);
  const modelOf = (text: ProgramText): ModelProgram =>
    compile(translateProgram(text, { set }).bytecode as Bytecode);
  const opponents = rungs.map(modelOf);
  const match = new ModelMatch();
  const dice = Dice.for('blind', effort.seed, ...rungs.map(({ name }) => name));
  let tried = 0;

  /** Gives up on the program as soon as it cannot match `best`. */
  function better(program: BlindProgram, best?: Scored): Scored {
    tried++;
    const ours = modelOf({ source: sourceOf(program) });
    const leads: number[] = [];
    let score = 0;
    for (const theirs of opponents) {
      leads.push(leadOf(match, ours, theirs));
      score += worthOf(leads[leads.length - 1]);
      if (best && score + (opponents.length - leads.length) * BEST_WORTH < best.score) return best;
    }
    return { program, leads, score };
  }

  function climb(index: number): Scored {
    let best = better(KNOWN_PROGRAMS[index] ?? randomProgram(dice));
    if (index >= KNOWN_PROGRAMS.length)
      for (let draw = 0; draw < effort.patience / 4; draw++) best = better(randomProgram(dice), best);
    for (let idle = 0; idle < effort.patience; idle++) {
      const next = better(mutated(best.program, dice), best);
      if (next.score > best.score) idle = -1;
      best = next;
    }
    return best;
  }

  const tops = Array.from({ length: effort.climbs }, (_, index) => climb(index));
  const beaten = ({ leads }: Scored): number => leads.filter((lead) => lead > 0).length;
  const [{ program, leads }] = tops.sort((a, b) => beaten(b) - beaten(a) || b.score - a.score);
  return { source: sourceOf(program), leads, tried };
}

/** A near miss counts for something, so that there is a slope to climb. */
function worthOf(lead: number): number {
  return lead > 0 ? BEST_WORTH : 0.6 * Math.exp(lead / 6);
}

function leadOf(match: ModelMatch, ours: ModelProgram, theirs: ModelProgram): number {
  let lead = 0;
  for (const ground of GROUNDS)
    for (const asBlue of [true, false]) {
      const [blue, red] = asBlue ? [ours, theirs] : [theirs, ours];
      match.start(blue, red, ground, MATCH_TERMS.seed, MATCH_TERMS.turnLimit);
      match.playOut();
      const winner = match.outcome?.winner;
      if (winner !== 'draw') lead += (winner === 'blue') === asBlue ? 1 : -1;
    }
  return lead;
}
