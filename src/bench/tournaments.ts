import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { entrants } from './entrants.ts';
import { type Run, runScript } from './processes.ts';
import { type Figure, median } from './report.ts';

const ROUNDS = 5;

interface Printed {
  readonly matches: number;
  readonly turns: number;
  readonly standings: readonly { readonly draws: number }[];
}

/** `treads tournament` on every start pair of the ranked arenas, each time as a whole process. */
export function benchTournaments(): Figure[] {
  const scratch = mkdtempSync(join(tmpdir(), 'treads-bench-'));
  function classOf(size: number): string {
    const folder = join(scratch, `${size}`);
    mkdirSync(folder);
    // The last line is never reached. It makes all differ, since identical programs share results and the model's do not.
    for (const [i, source] of entrants(size).entries())
      writeFileSync(join(folder, `${i}.asm`), `${source}\nSET R0, ${i}`);
    return folder;
  }
  try {
    const [small, usual, large] = [30, 80, 300].map(classOf);
    return [...speed(usual), ...scale(small, usual, large)];
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function play(folder: string, ...options: string[]): Run<Printed> {
  return runScript('treads.js', 'tournament', folder, '--json', ...options);
}

function speed(folder: string): Figure[] {
  // Taking turns spreads any load on the machine over all three.
  const rounds = Array.from({ length: ROUNDS }, () => ({
    model: runScript<{ turns: number; draws: number }>('model-tournament.js', folder),
    one: play(folder, '--workers', '1'),
    two: play(folder, '--workers', '2'),
  }));
  const { turns, draws } = rounds[0].model.output;
  for (const { output } of rounds.flatMap(({ one, two }) => [one, two])) {
    if (output.turns !== turns || output.standings.reduce((sum, each) => sum + each.draws, 0) !== 2 * draws)
      throw new Error('The ECS and the model disagree.');
  }

  const [model, one, two] = (['model', 'one', 'two'] as const).map((key) =>
    median(rounds.map((round) => round[key].seconds)),
  );
  const rate = (seconds: number): string =>
    `${seconds.toFixed(2)} s, ${(turns / seconds / 1e6).toFixed(1)} M turns/s`;
  return [
    { name: '80 programs on the plain model (baseline)', value: rate(model) },
    { name: '80 programs on one worker', value: rate(one) },
    {
      name: 'One worker as a share of the model',
      value: (model / one).toFixed(2),
      target: { text: '1', met: model / one >= 1 },
    },
    {
      name: 'Two workers against one',
      value: `${(one / two).toFixed(2)}×`,
      target: { text: '1.8×', met: one / two >= 1.8 },
    },
  ];
}

function scale(small: string, usual: string, large: string): Figure[] {
  const seconds = median(Array.from({ length: ROUNDS }, () => play(small).seconds));
  const [few, many] = [usual, large].map((folder) => play(folder, '--workers', '1'));
  const two = play(large, '--workers', '2');
  const more = many.output.matches - few.output.matches;
  return [
    {
      name: 'A class of 30',
      value: `${seconds.toFixed(2)} s`,
      target: { text: 'under 2 s', met: seconds < 2 },
    },
    {
      name: '300 programs on one worker, and on two',
      value: `${many.seconds.toFixed(1)} s, ${two.seconds.toFixed(1)} s (${(many.seconds / two.seconds).toFixed(2)}×)`,
    },
    {
      name: 'Peak memory for 80 programs, and for 300',
      value: `${few.peak.toFixed(0)} MiB, ${many.peak.toFixed(0)} MiB`,
    },
    {
      name: 'Growth for each further match',
      value: `${(((many.peak - few.peak) * 2 ** 20) / more).toFixed(0)} bytes`,
    },
  ];
}
