import type { Ruleset } from '../../engine/index.ts';
import type { DuelBoard } from '../../tanks/index.ts';
import {
  DEFAULT_ARENA,
  duelBoardOf,
  Match,
  type MatchResult,
  type Side,
  TANK_NAMES,
  verdictOf,
} from '../../tanks/index.ts';
import { type Bytecode, MAX_OUTPUT, mnemonicAt } from '../../vm/index.ts';
import { BadInput } from '../bad-input.ts';
import { loadArena, loadAssembly } from '../files/inputs.ts';
import { printable } from '../terminal/diagnostics.ts';
import { flush, print } from '../terminal/streams.ts';
import { tracedJson } from './traced-json.ts';

export interface BattleOptions {
  readonly arena?: string;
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
  const blue = loadAssembly(blueName, ruleset, options).bytecode;
  const red = redName === blueName ? blue : loadAssembly(redName, ruleset, options).bytecode;
  if (!blue || !red) throw new BadInput('The match cannot start until those errors are fixed.');

  const match = new Match(ruleset).start({
    programs: [blue, red],
    arena,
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
  if (!options.json) print(`${[...traceLines, ...summary(result)].join('\n')}\n`);
  else if (!options.trace) print(`${JSON.stringify(printed)}\n`);
  else {
    for (const piece of tracedJson(printed, trace)) {
      print(piece);
      await flush();
    }
  }
}

function describeTank({ x, y, facing, hp, error, halted }: DuelBoard[Side]): string {
  const status = [error && `ERR: ${error}`, halted && 'halted'].filter(Boolean).join(', ');
  return `${`(${x},${y})`.padStart(7)} ${facing}  ${hp} HP  ${status}`;
}

function traceLine({ turn, blue, red, bullets }: TraceEntry, blueRan: string, redRan: string): string {
  const tanks = `Blue ${blueRan.padEnd(5)} ${describeTank(blue).padEnd(28)} Red ${redRan.padEnd(5)} ${describeTank(red).padEnd(28)}`;
  const shots = bullets.map(({ owner, x, y, facing }) => `${owner} bullet (${x},${y}) ${facing}`);
  return `${String(turn).padStart(5)}  ${tanks} ${shots.join(', ')}`.trimEnd();
}

function summary(result: MatchResult): string[] {
  const { headline, why, notes } = verdictOf(result);
  const tanks = result.tanks.map((tank, at) =>
    `  ${TANK_NAMES[at].padEnd(4)} ${describeTank(tank)}`.trimEnd(),
  );
  const outputs = result.tanks.flatMap(({ output }, at) =>
    output === ''
      ? []
      : [
          `${TANK_NAMES[at]} printed:`,
          printable(output).replace(/\n$/, ''),
          ...(output.length === MAX_OUTPUT ? ['Any more was dropped.'] : []),
        ],
  );
  return [...outputs, `${headline}. ${why}`, ...notes, ...tanks];
}
