import { setFlagsFromString } from 'node:v8';
import { InvalidArgumentError } from 'commander';
import type { Ruleset } from '../../engine/index.ts';
import { faultHelp, STANDALONE_EXAMPLES } from '../../tanks/index.ts';
import {
  type Bytecode,
  MAX_OUTPUT,
  MAX_STEP_LIMIT,
  mnemonicAt,
  readInput,
  StandaloneMachine,
  type Syntax,
} from '../../vm/index.ts';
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
  const { bytecode, lines, syntax, example } = loadAssembly(
    file,
    ruleset,
    { core, standalone: true },
    STANDALONE_EXAMPLES,
  );
  if (!bytecode) throw new BadInput('The program cannot run until those errors are fixed.');

  // In about half of all runs, V8 would otherwise keep the code that it made in mid-loop, which is a third slower.
  setFlagsFromString('--no-use-osr');
  const machine = new StandaloneMachine(ruleset)
    .start({ bytecode, input: input ?? inputValues(example?.input ?? ''), seed })
    .run(limit.steps);
  const { output, steps, haltReason, registers } = machine;
  if (json) print(`${JSON.stringify({ output, steps, haltReason, registers })}\n`);
  // A terminal would obey a program's control characters. A file or a pipe gets them as they are.
  else print(process.stdout.isTTY ? printable(output) : output);

  const ending = json ? undefined : endingOf(machine, bytecode, syntax);
  const notes = [
    machine.isOutputCut && `Output past ${MAX_OUTPUT.toLocaleString('en')} characters was dropped.`,
    ending && `${file}:${lines[registers.PC] ?? lines.at(-1)}: ${ending}`,
  ].filter((note) => typeof note === 'string');
  if (notes.length > 0 && !json && /[^\n]$/.test(output)) process.stderr.write('\n');
  for (const note of notes) complain(note);
}

/** Why a run stopped, unless it simply finished. Reading to the end of the input is a usual way to do that. */
function endingOf(machine: StandaloneMachine, bytecode: Bytecode, syntax?: Syntax): string | undefined {
  const { haltReason, steps, registers, output } = machine;
  const mnemonic = mnemonicAt(bytecode, registers.PC);
  if (!haltReason) return `Still running after ${steps.toLocaleString('en')} steps. --steps allows more.`;
  if (haltReason !== 'END')
    return `ERR: ${haltReason}. ${faultHelp(haltReason, { mnemonic, stackSize: bytecode.stackSize, syntax })}`;
  return mnemonic === 'IN' && output === ''
    ? 'The input ran out before anything was printed. Give it as in --input "1 2 3".'
    : undefined;
}
