import { statSync } from 'node:fs';
import type { Ruleset } from '../engine/index.ts';
import {
  ARENAS,
  type Arena,
  ArenaError,
  BOTS,
  type Board,
  DEFAULT_ARENA,
  MAX_ARENA_BYTES,
  Match,
  type MatchResult,
  readArenaFile,
  SIDE_NAMES,
  SIDES,
  type Side,
  type TankState,
  verdictOf,
} from '../tanks/index.ts';
import { assembleFile, type Bytecode, InstructionSet, MAX_SOURCE_BYTES, mnemonicAt } from '../vm/index.ts';
import { BadInput } from './bad-input.ts';
import { readUpTo } from './files.ts';
import { listDiagnostics } from './listing.ts';

export interface BattleOptions {
  readonly arena?: string;
  readonly turns?: number;
  readonly seed?: number;
  readonly trace?: boolean;
  readonly core?: boolean;
  readonly json?: boolean;
}

type TraceEntry = { readonly turn: number } & Board;

export function battle(ruleset: Ruleset, blueName: string, redName: string, options: BattleOptions): void {
  const arena = options.arena === undefined ? DEFAULT_ARENA : loadArena(options.arena, ruleset);
  const blue = loadAssembly(blueName, ruleset, options.core).bytecode;
  const red = redName === blueName ? blue : loadAssembly(redName, ruleset, options.core).bytecode;
  if (!blue || !red) throw new BadInput('The match cannot start until those errors are fixed.');

  const match = new Match(ruleset).start({ blue, red, arena, seed: options.seed, turnLimit: options.turns });
  const trace: TraceEntry[] = [];
  const traceLines: string[] = [];
  while (options.trace && !match.outcome) {
    const entry = { turn: match.step().turn, ...match.board() };
    const ran = (side: Side, program: Bytecode): string =>
      mnemonicAt(program, match.detail(side).latest) ?? '';
    if (options.json) trace.push(entry);
    else traceLines.push(traceLine(entry, ran('blue', blue), ran('red', red)));
  }
  const result = match.result();

  const lines = options.json
    ? [JSON.stringify(options.trace ? { ...result, trace } : result)]
    : [...traceLines, ...summary(result)];
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** A file wins over a built-in of the same name, so that a new built-in never changes what a script does. */
function builtIn<T extends { readonly name: string }>(
  name: string,
  things: readonly T[],
  what: string,
): T | undefined {
  const entry = entryAt(name);
  if (entry === 'file') return undefined;
  const thing = things.find((candidate) => candidate.name === name.toLowerCase());
  if (thing || entry === 'folder') return thing;
  const meant = [`${name}.asm`, `${name}.json`].find((path) => entryAt(path) === 'file');
  if (meant) throw new BadInput(`${name}: There is no such file. Did you mean ${meant}?`);
  const names = things.map((candidate) => candidate.name).join(', ');
  throw new BadInput(
    `${name}: There is no such file, and no ${what} of that name. The built-in ones are: ${names}.`,
  );
}

function entryAt(path: string): 'file' | 'folder' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch (error) {
    // Any other failure is for the reader to explain.
    return (error as NodeJS.ErrnoException).code === 'ENOENT' ? undefined : 'file';
  }
}

export function loadArena(name: string, ruleset: Ruleset): Arena {
  try {
    return builtIn(name, ruleset.content(ARENAS), 'arena') ?? readArenaFile(readUpTo(name, MAX_ARENA_BYTES));
  } catch (error) {
    throw error instanceof ArenaError ? new BadInput(`${name}: ${error.message}`) : error;
  }
}

/** Assembles a file or a built-in bot, and prints its errors and warnings. */
export function loadAssembly(
  name: string,
  ruleset: Ruleset,
  core?: boolean,
): ReturnType<typeof assembleFile> {
  const bot = builtIn(name, ruleset.content(BOTS), 'bot');
  const bytes = bot ? new TextEncoder().encode(bot.source) : readUpTo(name, MAX_SOURCE_BYTES);
  const assembly = assembleFile(bytes, { set: InstructionSet.of(ruleset), core });
  process.stderr.write(listDiagnostics(name, assembly.source, assembly.diagnostics));
  return assembly;
}

function describeTank({ x, y, facing, hp, error, halted }: TankState): string {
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
  const tanks = SIDES.map((side) =>
    `  ${SIDE_NAMES[side].padEnd(4)} ${describeTank(result[side])}`.trimEnd(),
  );
  return [`${headline}. ${why}`, ...notes, ...tanks];
}
