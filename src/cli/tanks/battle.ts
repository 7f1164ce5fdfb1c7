import type { Ruleset } from '../../engine/index.ts';
import type { DuelBoard } from '../../tanks/index.ts';
import {
  arenasByPair,
  DEFAULT_ARENA,
  duelBoardOf,
  Match,
  type MatchResult,
  pairProblem,
  TANK_NAMES,
} from '../../tanks/index.ts';
import { type Bytecode, mnemonicAt } from '../../vm/index.ts';
import { BadInput } from '../bad-input.ts';
import { loadArena, loadAssembly } from '../files/inputs.ts';
import { describeResult, describeTank } from '../terminal/matches.ts';
import { print } from '../terminal/streams.ts';
import { printJson } from './traced-json.ts';

export interface BattleOptions {
  readonly arena?: string;
  /** From 1. */
  readonly start?: number;
  readonly turns?: number;
  readonly seed?: number;
  readonly trace?: boolean;
  readonly core?: boolean;
  readonly json?: boolean;
}

type TraceEntry = { readonly turn: number } & DuelBoard;

export async function battle(
  ruleset: Ruleset,
  blueName: string,
  redName: string,
  options: BattleOptions,
): Promise<void> {
  const arena = options.arena === undefined ? DEFAULT_ARENA : loadArena(options.arena, ruleset);
  const { start = 1 } = options;
  const noPair = pairProblem(arena, start);
  if (noPair) throw new BadInput(noPair);
  const blue = loadAssembly(blueName, ruleset, options).bytecode;
  const red = redName === blueName ? blue : loadAssembly(redName, ruleset, options).bytecode;
  if (!blue || !red) throw new BadInput('The match cannot start until those errors are fixed.');

  const match = new Match(ruleset).start({
    programs: [blue, red],
    arena: arenasByPair(arena)[start - 1],
    seed: options.seed,
    turnLimit: options.turns,
  });
  const trace: TraceEntry[] = [];
  const traceLines: string[] = [];
  while (options.trace && !match.outcome) {
    const entry = { turn: match.step().turn, ...duelBoardOf(match.board()) };
    const ran = (tank: number, program: Bytecode): string =>
      mnemonicAt(program, match.detail(tank).latest) ?? '';
    if (options.json) trace.push(entry);
    else traceLines.push(traceLine(entry, ran(0, blue), ran(1, red)));
  }
  const result = match.result();

  const { tanks, bullets, ...decision } = result;
  const printed = { ...decision, ...duelBoardOf({ tanks, bullets }) };
  if (options.json) await printJson(printed, options.trace ? trace : undefined);
  else print(`${[...traceLines, ...summary(result)].join('\n')}\n`);
}

function traceLine({ turn, blue, red, bullets }: TraceEntry, blueRan: string, redRan: string): string {
  const tanks = `Blue ${blueRan.padEnd(5)} ${describeTank(blue).padEnd(28)} Red ${redRan.padEnd(5)} ${describeTank(red).padEnd(28)}`;
  const shots = bullets.map(({ owner, x, y, facing }) => `${owner} bullet (${x},${y}) ${facing}`);
  return `${String(turn).padStart(5)}  ${tanks} ${shots.join(', ')}`.trimEnd();
}

function summary(result: MatchResult): string[] {
  const tanks = result.tanks.map((tank, at) =>
    `  ${TANK_NAMES[at].padEnd(4)} ${describeTank(tank)}`.trimEnd(),
  );
  return [...describeResult(result), ...tanks];
}
