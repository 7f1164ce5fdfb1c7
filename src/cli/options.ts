// What the commands of both games have in common.
import { InvalidArgumentError, Option } from 'commander';
import { MAX_PAIRS } from '../tanks/index.ts';

export function wholeNumber(problemWith: (value: number) => string | undefined): (text: string) => number {
  return (text) => {
    const value = /^(\d+|\d{1,3}(,\d{3})+)$/.test(text.trim())
      ? Number(text.replaceAll(',', ''))
      : Number.NaN;
    const problem = problemWith(value);
    if (problem) throw new InvalidArgumentError(problem);
    return value;
  };
}

/** For `--start` and `--starts`. */
export const pairNumber = wholeNumber((pair) =>
  pair >= 1 && pair <= MAX_PAIRS ? undefined : `It must be a whole number from 1 to ${MAX_PAIRS}.`,
);

export function oneMore(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function coreOption(): Option {
  return new Option('--core', 'allow only the core instructions');
}

export function csvOption(holds: string): Option {
  return new Option('--csv <file>', `also write the ${holds} for a spreadsheet`).argParser((path) => {
    // `--csv --core` would write a file of that name, and drop the option.
    if (path === '' || path.startsWith('--'))
      throw new InvalidArgumentError('Name a file, such as results.csv.');
    return path;
  });
}

export function modOption(): Option {
  return new Option('--mod <file>', 'a mod, which is not sandboxed; repeat it for more').argParser(oneMore);
}
