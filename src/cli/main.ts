#!/usr/bin/env node
import { inspect } from 'node:util';
import { Argument, Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json';
import { ModError } from '../engine/index.ts';
import type { GameId } from '../mods/index.ts';
import {
  ARENAS,
  BOTS,
  DEFAULT_ARENA,
  DEFAULT_MELEE_ARENA,
  STANDALONE_EXAMPLES,
  seedProblem,
  tanksRuleset,
  turnLimitProblem,
} from '../tanks/index.ts';
import { type CsvKind, heatSizeProblem } from '../tanks/tournament/index.ts';
import { DEFAULT_STEP_LIMIT } from '../vm/index.ts';
import { BadInput } from './bad-input.ts';
import { CsvFile } from './files/csv-file.ts';
import { expand } from './files/patterns.ts';
import { coreOption, csvOption, modOption, oneMore, pairNumber, wholeNumber } from './options.ts';
import { type ModOptions, type Rules, rulesOf } from './rules.ts';
import { DEFAULT_PORT, serve } from './serve.ts';
import { systems } from './systems.ts';
import { type BattleOptions, battle } from './tanks/battle.ts';
import { type CheckOptions, check } from './tanks/check.ts';
import { type CompileOptions, compile } from './tanks/compile.ts';
import { type GradeOptions, grade, lessonList, withAllLessons } from './tanks/grade.ts';
import { type LadderOptions, ladder, seedsProblem } from './tanks/ladder.ts';
import { lineupProblem, type MeleeOptions, melee, teamNumbers } from './tanks/melee.ts';
import { inputValues, type RunOptions, run, stepsProblem } from './tanks/run.ts';
import { workersProblem } from './tanks/threads.ts';
import { type TournamentOptions, tournament } from './tanks/tournament.ts';
import { exit, fail, print, watchStreams } from './terminal/streams.ts';

const WRONG_USAGE = 2;

function portProblem(port: number): string | undefined {
  return port <= 65535 ? undefined : 'The port must be a whole number from 0 to 65535.';
}

function seedOption(): Option {
  return new Option('--seed <number>', 'the seed for RAND (default: 0)').argParser(wholeNumber(seedProblem));
}

function builtIns(): string {
  const ruleset = tanksRuleset();
  const names = (things: readonly { name: string }[]): string => things.map(({ name }) => name).join(', ');
  return `\nBots: ${names(ruleset.content(BOTS))}\nArenas: ${names(ruleset.content(ARENAS))}`;
}

interface FileOptions extends ModOptions {
  readonly arena?: readonly string[];
  readonly csv?: string;
}

/** The input and output files of `tournament` or `grade`. Throws if the CSV file may not be written. */
async function filesOf(
  patterns: readonly string[],
  options: FileOptions,
  kind: CsvKind,
): Promise<{ paths: string[]; arena?: string[]; csv?: CsvFile }> {
  const paths = await expand(patterns);
  const arena = options.arena && (await expand(options.arena));
  if (options.csv === undefined) return { paths, arena };
  const inputs = [...paths, ...(arena ?? []), ...(await expand(options.mod ?? []))];
  return { paths, arena, csv: new CsvFile(options.csv, kind, inputs) };
}

const treads = new Command('treads')
  .description(
    'Treads & Tombs: serve the games, check tank programs, make them fight, and draw or play dungeons.',
  )
  .version(manifest.version)
  .option('--json', 'print one JSON value, for scripts')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help to see the usage.')
  .configureOutput({ writeOut: print })
  .exitOverride();

const jsonWanted = (): boolean => treads.opts().json === true;
const rules = (options: ModOptions): Promise<Rules> => rulesOf('tanks', tanksRuleset, options);

treads
  .command('serve')
  .description('serve the game on this computer and print its address')
  .option('--port <number>', 'the port; 0 takes any free one', wholeNumber(portProblem), DEFAULT_PORT)
  .action(({ port }: { port: number }) => serve(port, jsonWanted()));

treads
  .command('check')
  .description('report the errors and warnings in tank programs')
  .argument('<files...>', 'the programs')
  .addOption(coreOption())
  .addOption(modOption())
  .action(async (files: string[], options: CheckOptions & ModOptions) => {
    process.exitCode = check((await rules(options)).ruleset, await expand(files), {
      ...options,
      json: jsonWanted(),
    });
  });

treads
  .command('run')
  .description('run a program by itself, with no arena, and print its output')
  .argument('<file>', 'a program file, or the name of an example')
  .addHelpText('after', `\nExamples: ${STANDALONE_EXAMPLES.map(({ name }) => name).join(', ')}`)
  .option('--input <numbers>', 'the values for IN, as in "1 2 3"', inputValues)
  .option('--steps <number>', 'the most instructions to run', wholeNumber(stepsProblem), DEFAULT_STEP_LIMIT)
  .addOption(seedOption())
  .addOption(coreOption())
  .addOption(modOption())
  .action(async (file: string, options: RunOptions & ModOptions) =>
    run((await rules(options)).ruleset, file, { ...options, json: jsonWanted() }),
  );

treads
  .command('compile')
  .description('print the assembly that a C program compiles to')
  .argument('<file>', 'the program, whose name ends in .c')
  .addOption(coreOption())
  .addOption(modOption())
  .action(async (file: string, options: CompileOptions & ModOptions) =>
    compile((await rules(options)).ruleset, file, { ...options, json: jsonWanted() }),
  );

treads
  .command('battle')
  .description('play one match and print its result')
  .argument('<blue>', 'a program file, or the name of a built-in bot')
  .argument('<red>', 'the same')
  .option('--arena <name|file>', `a built-in arena or an arena file (default: ${DEFAULT_ARENA.name})`)
  .option('--start <number>', "which of the arena's start pairs (default: 1)", pairNumber)
  .option('--turns <number>', 'the turn limit (default: 1000)', wholeNumber(turnLimitProblem))
  .addOption(seedOption())
  .option('--trace', 'also print the board after every turn')
  .addOption(coreOption())
  .addHelpText('after', builtIns)
  .addOption(modOption())
  .action(async (blue: string, red: string, options: BattleOptions & ModOptions) =>
    battle((await rules(options)).ruleset, blue, red, { ...options, json: jsonWanted() }),
  );

treads
  .command('melee')
  .description('play one match of 2 to 8 tanks and print their places')
  .argument('<programs...>', 'program files, or the names of built-in bots')
  .option('--teams <letters>', "each program's team, as in A,A,B,B (default: each its own)", teamNumbers)
  .option('--arena <name|file>', `an arena with enough spawns (default: ${DEFAULT_MELEE_ARENA.name})`)
  .option('--turns <number>', 'the turn limit (default: 1000)', wholeNumber(turnLimitProblem))
  .addOption(seedOption())
  .option('--trace', 'also print the board after every turn')
  .addOption(coreOption())
  .addHelpText('after', builtIns)
  .addOption(modOption())
  .action(async (patterns: string[], options: MeleeOptions & ModOptions, command: Command) => {
    const programs = await expand(patterns);
    const problem = lineupProblem(programs.length, options.teams);
    if (problem) command.error(`error: ${problem}`);
    await melee((await rules(options)).ruleset, programs, { ...options, json: jsonWanted() });
  });

treads
  .command('tournament')
  .description('play every pair of programs from both sides, or heats of them, and print the standings')
  .argument('<paths...>', 'programs, folders of them, or zips')
  .option('--arena <name|file>', 'an arena; repeat it for more (default: the ranked ones)', oneMore)
  .option('--starts <number>', "how many of each arena's start pairs (default: all)", pairNumber)
  .addOption(
    new Option(
      '--melee <size>',
      'play heats of 3 to 8 tanks in place of duels, by default on the melee arenas',
    )
      .argParser(wholeNumber(heatSizeProblem))
      .conflicts('starts'),
  )
  .addOption(seedOption())
  .option('--workers <number>', 'how many threads (default: up to one a core)', wholeNumber(workersProblem))
  .addOption(csvOption('standings'))
  .addOption(coreOption())
  .addOption(modOption())
  .action(async (patterns: string[], options: Omit<TournamentOptions, 'csv'> & FileOptions) => {
    const { paths, arena, csv } = await filesOf(patterns, options, 'standings');
    await tournament(await rules(options), paths, { ...options, arena, csv, json: jsonWanted() });
  });

const grading = treads
  .command('grade')
  .description('check programs against a lesson of the academy, and print their stars')
  .argument('<lesson>', 'its name or its number')
  .argument('<paths...>', 'programs, folders of them, or zips')
  .addOption(csvOption('grades'))
  .addOption(coreOption())
  .addOption(modOption())
  .action(async (lesson: string, patterns: string[], options: Omit<GradeOptions, 'csv'> & FileOptions) => {
    const { paths, csv } = await filesOf(patterns, options, 'grades');
    const ruleset = await withAllLessons((await rules(options)).ruleset);
    await grade(ruleset, lesson, paths, { ...options, csv, json: jsonWanted() });
  });

treads
  .command('ladder')
  .description('play a program against each bot of the ladder, or the bots against each other')
  .argument('[program]', 'a program file, or the name of a built-in bot')
  .option('--seeds <number>', 'with no program: add up this many seeds, from 0', wholeNumber(seedsProblem))
  .option('--starts <number>', "play only this many of each arena's start pairs (default: all)", pairNumber)
  .addOption(coreOption())
  .addOption(modOption())
  .action(async (program: string | undefined, options: LadderOptions & ModOptions, command: Command) => {
    if (program !== undefined && options.seeds)
      command.error('error: a program climbs at seed 0, so leave out --seeds');
    if (program === undefined && options.core)
      command.error('error: --core applies to a program, so name one');
    ladder((await rules(options)).ruleset, program, { ...options, json: jsonWanted() });
  });

treads
  .command('systems')
  .description("list a game's systems in the order that they run, by schedule and phase")
  .addArgument(new Argument('<game>', 'the game').choices(['tanks', 'tombs']))
  .addOption(modOption())
  .action((game: GameId, options: ModOptions) => systems(game, options, jsonWanted()));

// The Tombs take longer to load than a battle takes to play, so the commands above go without them.
const asked = process.argv.slice(2).find((word) => !word.startsWith('-'));
if (!treads.commands.some((command) => command.name() === asked))
  (await import('./tombs/commands.ts')).addTombsCommands(treads, jsonWanted);

if (asked === 'grade' || asked === 'help')
  grading.addHelpText('after', `\nLessons:\n${lessonList(await withAllLessons(tanksRuleset()))}`);

watchStreams();
try {
  await treads.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  else if (error instanceof BadInput || error instanceof ModError) await fail(error.message);
  else {
    // If this were rethrown, the handler of uncaught errors would blame a mod.
    await fail(inspect(error));
  }
}
await exit();
