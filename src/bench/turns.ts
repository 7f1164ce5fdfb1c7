import { ARENAS, DEFAULT_TURN_LIMIT, MAX_TANKS, Match, MELEE_ARENAS, tanksRuleset } from '../tanks/index.ts';
import { assemble, type Bytecode, InstructionSet } from '../vm/index.ts';
import { entrants } from './entrants.ts';
import { compile } from './model/code.ts';
import { tablesOf } from './model/ground.ts';
import { ModelMatch } from './model/match.ts';
import { type Figure, median } from './report.ts';

const PROGRAMS = 24;
const ROUNDS = 7;

/** Plays one match, given places in the lists of programs and arenas, and returns its length. */
type Play = (blue: number, red: number, arena: number) => number;

/** A round robin on every arena, through the ECS and through the plain model. */
export function benchTurns(): Figure[] {
  const ruleset = tanksRuleset();
  const arenas = ruleset.content(ARENAS);
  const programs = entrants(PROGRAMS).map((source): Bytecode => {
    const { bytecode, diagnostics } = assemble(source, { set: InstructionSet.of(ruleset) });
    if (!bytecode) throw new Error(diagnostics[0].message);
    return bytecode;
  });

  const match = new Match(ruleset);
  const playSystems: Play = (blue, red, arena) => {
    match.start({ programs: [programs[blue], programs[red]], arena: arenas[arena] }).playOut();
    return match.turn;
  };
  const playMelee: Play = (first, stride) => {
    const arena = MELEE_ARENAS[(first + stride) % MELEE_ARENAS.length];
    const eight = Array.from({ length: MAX_TANKS }, (_, i) => programs[(first + i * stride) % PROGRAMS]);
    match.start({ programs: eight, arena, starts: arena.spawns }).playOut();
    return match.turn;
  };
  const model = new ModelMatch();
  const [codes, grounds] = [programs.map(compile), arenas.map(tablesOf)];
  const playModel: Play = (blue, red, arena) => {
    model.start(codes[blue], codes[red], grounds[arena], 0, DEFAULT_TURN_LIMIT);
    model.playOut();
    return model.turn;
  };

  // Taking turns spreads any load on the machine over both.
  const rounds = Array.from({ length: ROUNDS }, () => ({
    plain: roundRobin(playModel, arenas.length),
    systems: roundRobin(playSystems, arenas.length),
    melees: roundRobin(playMelee, 1),
  }));
  const { turns } = rounds[0].plain;
  if (rounds.some(({ systems }) => systems.turns !== turns))
    throw new Error('The ECS and the model disagree.');

  const plain = median(rounds.map((round) => turns / round.plain.seconds));
  const systems = median(rounds.map((round) => turns / round.systems.seconds));
  const melee = median(rounds.map(({ melees }) => melees.turns / melees.seconds));
  const rate = (perSecond: number): string => `${(perSecond / 1e6).toFixed(2)} M turns/s`;
  return [
    {
      name: `Turns in a round (${PROGRAMS} programs, ${arenas.length} arenas)`,
      value: turns.toLocaleString('en'),
    },
    { name: 'Plain model (baseline)', value: rate(plain) },
    { name: 'ECS, every turn through the systems', value: rate(systems) },
    {
      name: 'ECS as a share of the model',
      value: (systems / plain).toFixed(2),
      target: { text: '0.6', met: systems / plain >= 0.6 },
    },
    {
      name: 'A turn of a melee of eight, in turns of a duel',
      value: (systems / melee).toFixed(1),
      target: { text: 'at most 5', met: systems / melee <= 5 },
    },
  ];
}

function roundRobin(play: Play, arenas: number): { turns: number; seconds: number } {
  const started = performance.now();
  let turns = 0;
  for (let arena = 0; arena < arenas; arena++) {
    for (let blue = 0; blue < PROGRAMS; blue++) {
      for (let red = 0; red < PROGRAMS; red++) if (blue !== red) turns += play(blue, red, arena);
    }
  }
  return { turns, seconds: (performance.now() - started) / 1000 };
}
