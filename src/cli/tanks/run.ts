import { InvalidArgumentError } from 'commander';
import type { Ruleset } from '../../engine/index.ts';
import { ERROR_HELP, STANDALONE_EXAMPLES } from '../../tanks/index.ts';
import { MAX_OUTPUT, MAX_STEP_LIMIT, readInput, StandaloneMachine } from '../../vm/index.ts';
import { BadInput } from '../bad-input.ts';
import { loadAssembly } from '../files/inputs.ts';
import { printable } from '../terminal/diagnostics.ts';
import { complain, print } from '../terminal/streams.ts';

export interface RunOptions {
  readonly input?: readonly number[];
  readonly steps: number;
  readonly seed?: number;
  readonly core?: boolean;
  readonly json?: boolean;
}

export function stepsProblem(steps: number): string | undefined {
  return steps >= 1 && steps <= MAX_STEP_LIMIT
    ? undefined
    : `The number of steps must be a whole number from 1 to ${MAX_STEP_LIMIT.toLocaleString('en')}.`;
}

export function inputValues(text: string): number[] {
  const values = readInput(text);
  if (typeof values === 'string') throw new InvalidArgumentError(values);
  return values;
}

export function run(ruleset: Ruleset, file: string, { input, seed, core, json, ...limit }: RunOptions): void {
  const { bytecode, lines, example } = loadAssembly(
    file,
    ruleset,
    { core, standalone: true },
    STANDALONE_EXAMPLES,
  );
  if (!bytecode) throw new BadInput('The program cannot run until those errors are fixed.');

  const machine = new StandaloneMachine(ruleset)
    .start({ bytecode, input: input ?? inputValues(example?.input ?? ''), seed })
    .run(limit.steps);
  const { output, steps, haltReason, registers } = machine;
  if (json) print(`${JSON.stringify({ output, steps, haltReason, registers })}\n`);
  // A terminal would obey a program's control characters. A file or a pipe gets them as they are.
  else print(process.stdout.isTTY ? printable(output) : output);

  const where = `${file}:${lines[registers.PC] ?? lines.at(-1)}`;
  const notes = [
    machine.isOutputCut && `Output past ${MAX_OUTPUT.toLocaleString('en')} characters was dropped.`,
    !json &&
      !haltReason &&
      `${where}: Still running after ${steps.toLocaleString('en')} steps. --steps allows more.`,
    !json && haltReason && haltReason !== 'END' && `${where}: ERR: ${haltReason}. ${ERROR_HELP[haltReason]}`,
  ].filter((note) => typeof note === 'string');
  if (notes.length > 0 && !json && /[^\n]$/.test(output)) process.stderr.write('\n');
  for (const note of notes) complain(note);
}
