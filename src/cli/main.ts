#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json';
import { ARENAS, BOTS, DEFAULT_ARENA, seedProblem, tanksRuleset, turnLimitProblem } from '../tanks/index.ts';
import { type AutoplayOptions, MAX_SEED_LENGTH, PLAY_STYLES, tidySeed } from '../tombs/index.ts';
import { autoplay, type BalanceOptions, balance, gamesProblem, tiersProblem } from './autoplay.ts';
import { BadInput } from './bad-input.ts';
import { battle } from './battle.ts';
import { type CheckOptions, check } from './check.ts';
import { type DungeonOptions, dungeon, levelProblem } from './dungeon.ts';
import { type GradeOptions, grade, lessonList } from './grade.ts';
import { ladder, seedsProblem } from './ladder.ts';
import { printable } from './listing.ts';
import { DEFAULT_PORT, serve } from './serve.ts';
import { workersProblem } from './threads.ts';
import { type TournamentOptions, tournament } from './tournament.ts';

const BAD_INPUT = 1;
const WRONG_USAGE = 2;

function wholeNumber(problemWith: (value: number) => string | undefined): (text: string) => number {
  return (text) => {
    const value = /^(\d+|\d{1,3}(,\d{3})+)$/.test(text.trim())
      ? Number(text.replaceAll(',', ''))
      : Number.NaN;
    const problem = problemWith(value);
    if (problem) throw new InvalidArgumentError(problem);
    return value;
  };
}

function oneMore(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

function dungeonSeed(text: string): string {
  const seed = tidySeed(text);
  if (!seed) throw new InvalidArgumentError(`The seed must have from 1 to ${MAX_SEED_LENGTH} characters.`);
  return seed;
}

function portProblem(port: number): string | undefined {
  return port <= 65535 ? undefined : 'The port must be a whole number from 0 to 65535.';
}

function builtIns(): string {
  const ruleset = tanksRuleset();
  const names = (things: readonly { name: string }[]): string => things.map(({ name }) => name).join(', ');
  return `\nBots: ${names(ruleset.content(BOTS))}\nArenas: ${names(ruleset.content(ARENAS))}`;
}

const treads = new Command('treads')
  .description(
    'Treads & Tombs: serve the games, check tank programs, make them fight, and draw or play dungeons.',
  )
  .version(manifest.version)
  .option('--json', 'print one JSON value, for scripts')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();

const jsonWanted = (): boolean => treads.opts().json === true;

treads
  .command('serve')
  .description('serve the game on this computer and print its address')
  .option('--port <number>', 'the port; 0 takes any free one', wholeNumber(portProblem), DEFAULT_PORT)
  .action(({ port }: { port: number }) => serve(port, jsonWanted()));

treads
  .command('check')
  .description('report the errors and warnings in tank programs')
  .argument('<files...>', 'the programs')
  .option('--core', 'allow only the core instructions')
  .action((files: string[], options: CheckOptions) => {
    process.exitCode = check(files, { ...options, json: jsonWanted() });
  });

treads
  .command('battle')
  .description('play one match and print its result')
  .argument('<blue>', 'a program file, or the name of a built-in bot')
  .argument('<red>', 'the same')
  .option('--arena <name|file>', `a built-in arena or an arena file (default: ${DEFAULT_ARENA.name})`)
  .option('--turns <number>', 'the turn limit (default: 1000)', wholeNumber(turnLimitProblem))
  .option('--seed <number>', 'the seed for RAND (default: 0)', wholeNumber(seedProblem))
  .option('--trace', 'also print the board after every turn')
  .option('--core', 'allow only the core instructions')
  .addHelpText('after', builtIns)
  .action((blue: string, red: string, options: object) =>
    battle(blue, red, { ...options, json: jsonWanted() }),
  );

treads
  .command('tournament')
  .description('play every pair of programs from both sides, and print the standings')
  .argument('<paths...>', 'programs, folders of them, or zips')
  .option('--arena <name|file>', 'an arena; repeat it for more (default: the ranked ones)', oneMore)
  .option('--workers <number>', 'how many threads (default: up to one a core)', wholeNumber(workersProblem))
  .option('--csv <file>', 'also write the standings for a spreadsheet')
  .option('--core', 'allow only the core instructions')
  .action((paths: string[], options: TournamentOptions) =>
    tournament(paths, { ...options, json: jsonWanted() }),
  );

treads
  .command('grade')
  .description('check programs against a lesson of the academy, and print their stars')
  .argument('<lesson>', 'its name or its number')
  .argument('<paths...>', 'programs, folders of them, or zips')
  .option('--csv <file>', 'also write the grades for a spreadsheet')
  .option('--core', 'allow only the core instructions')
  .addHelpText('after', () => `\nLessons:\n${lessonList(tanksRuleset())}`)
  .action((lesson: string, paths: string[], options: GradeOptions) =>
    grade(lesson, paths, { ...options, json: jsonWanted() }),
  );

treads
  .command('ladder')
  .description('play a program against each bot of the ladder, or the bots against each other')
  .argument('[program]', 'a program file, or the name of a built-in bot')
  .option('--seeds <number>', 'with no program: add up this many seeds, from 0', wholeNumber(seedsProblem))
  .action((program: string | undefined, { seeds }: { seeds?: number }, command: Command) => {
    if (program !== undefined && seeds)
      command.error('error: a program climbs at seed 0, so leave out --seeds');
    ladder(program, { seeds, json: jsonWanted() });
  });

treads
  .command('dungeon')
  .description('generate a dungeon of the Tombs and draw one level of it')
  .requiredOption('--seed <text>', 'any text of 1 to 100 characters', dungeonSeed)
  .option('--level <number>', 'the level to draw; the JSON has all nine', wholeNumber(levelProblem), 1)
  .action((options: DungeonOptions) => dungeon({ ...options, json: jsonWanted() }));

treads
  .command('autoplay')
  .description('let the computer play a whole game of the Tombs, and print how it went')
  .requiredOption('--seed <text>', 'any text of 1 to 100 characters', dungeonSeed)
  .addOption(new Option('--style <style>', 'how it plays').choices(PLAY_STYLES).default('careful'))
  .option('--tiers <number>', 'go on to harder dungeons, up to this tier', wholeNumber(tiersProblem), 1)
  .action((options: AutoplayOptions) => autoplay({ ...options, json: jsonWanted() }));

treads
  .command('balance')
  .description('autoplay many games in both styles, and print the figures beside their targets')
  .option('--games <number>', 'how many seeds', wholeNumber(gamesProblem), 50)
  .option(
    '--tiers <number>',
    'measure instead how many careful games beat each tier up to this',
    wholeNumber(tiersProblem),
    1,
  )
  .action((options: BalanceOptions) => balance({ ...options, json: jsonWanted() }));

// A reader such as `head` may close the pipe early, and that is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await treads.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else if (error instanceof BadInput) {
    process.stderr.write(`treads: ${printable(error.message)}\n`);
    process.exitCode = BAD_INPUT;
  } else {
    throw error;
  }
}
