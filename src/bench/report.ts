/** One measured figure, with the target that it is held to where it has one. */
export interface Figure {
  readonly name: string;
  readonly value: string;
  readonly target?: { readonly text: string; readonly met: boolean };
}

export function printFigures(title: string, figures: readonly Figure[]): void {
  console.log(`\n${title}`);
  for (const { name, value, target } of figures) {
    const verdict = target ? `${target.met ? 'meets' : 'MISSES'} ${target.text}` : '';
    console.log(`  ${name.padEnd(44)}${value.padStart(28)}  ${verdict}`.trimEnd());
  }
}

export function median(values: readonly number[]): number {
  return percentile(values, 50);
}

export function percentile(values: readonly number[], rank: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(((values.length - 1) * rank) / 100)];
}
