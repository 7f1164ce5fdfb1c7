import { type Command, InvalidArgumentError, Option } from 'commander';
import { clockworkRuleset, READY_MADE } from '../../clockwork/index.ts';
import type { Ruleset } from '../../engine/index.ts';
import {
  type AutoplayOptions,
  MAX_SEED_LENGTH,
  PLAY_STYLES,
  tidySeed,
  tombsRuleset,
} from '../../tombs/index.ts';
import { coreOption, modOption, wholeNumber } from '../options.ts';
import { type ModOptions, rulesOf } from '../rules.ts';
import { autoplay, tiersProblem } from './autoplay.ts';
import { type BalanceOptions, balance, gamesProblem } from './balance.ts';
import { type DungeonOptions, dungeon, levelProblem } from './dungeon.ts';
import { type ScoutOptions, scout } from './scout.ts';

function dungeonSeed(text: string): string {
  const seed = tidySeed(text);
  if (!seed) throw new InvalidArgumentError(`The seed must have from 1 to ${MAX_SEED_LENGTH} characters.`);
  return seed;
}

function seedOption(): Option {
  return new Option('--seed <text>', `any text of 1 to ${MAX_SEED_LENGTH} characters`)
    .argParser(dungeonSeed)
    .makeOptionMandatory();
}

async function rulesetFor(options: ModOptions): Promise<Ruleset> {
  return (await rulesOf('tombs', tombsRuleset, options)).ruleset;
}

export function addTombsCommands(treads: Command, jsonWanted: () => boolean): void {
  treads
    .command('dungeon')
    .description('generate a dungeon of the Tombs and draw one level of it')
    .addOption(seedOption())
    .option('--level <number>', 'the level to draw; the JSON has all nine', wholeNumber(levelProblem), 1)
    .addOption(modOption())
    .action(async (options: DungeonOptions & ModOptions) => {
      // A map follows from its seed alone, but a mod that is broken is still reported.
      await rulesetFor(options);
      dungeon({ ...options, json: jsonWanted() });
    });

  treads
    .command('scout')
    .description("let a clockwork scout loose at a dungeon's entrance for 1,000 turns, and draw its path")
    .argument('<program>', `a program file, or one of ${READY_MADE.map(({ name }) => name).join(', ')}`)
    .addOption(seedOption())
    .addOption(coreOption())
    .addOption(modOption())
    .action(async (program: string, options: ScoutOptions & ModOptions) => {
      const { ruleset } = await rulesOf('tombs', clockworkRuleset, options);
      scout(ruleset, program, { ...options, json: jsonWanted() });
    });

  treads
    .command('autoplay')
    .description('let the computer play a whole game of the Tombs, and print how it went')
    .addOption(seedOption())
    .addOption(new Option('--style <style>', 'how it plays').choices(PLAY_STYLES).default('careful'))
    .option('--tiers <number>', 'go on to harder dungeons, up to this tier', wholeNumber(tiersProblem), 1)
    .addOption(modOption())
    .action(async (options: AutoplayOptions & ModOptions) =>
      autoplay(await rulesetFor(options), { ...options, json: jsonWanted() }),
    );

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
    .addOption(modOption())
    .action(async (options: BalanceOptions & ModOptions) =>
      balance(await rulesetFor(options), { ...options, json: jsonWanted() }),
    );
}
