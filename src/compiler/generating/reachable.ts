import { isJump, isLabel, type Label, type Line, targetOf } from './code.ts';

interface Callable {
  readonly label: Label;
  readonly lines: readonly Line[];
}

/**
 * The lines that can run, starting from the first function. What follows a call can run only if the callee returns.
 * A callee that is not in the list is one of the routines, which all do.
 */
export function reachable(functions: readonly Callable[]): Set<Line> {
  const lines: Line[] = [];
  const owners: Label[] = [];
  const starts = new Map<Label, number>();
  for (const code of functions) {
    starts.set(code.label, lines.length);
    for (const line of code.lines) {
      if (isLabel(line)) starts.set(targetOf(line), lines.length);
      lines.push(line);
      owners.push(code.label);
    }
  }

  const reached = new Set([0]);
  /** For each function that is not yet known to return, the places that it would return to. */
  const waiting = new Map(functions.map(({ label }): [Label, number[]] => [label, []]));
  for (const i of reached) {
    const line = lines[i];
    const { mnemonic } = line;
    if (isJump(line) || mnemonic === 'CALL') reached.add(starts.get(targetOf(line)) ?? i);
    if (mnemonic === 'RET') {
      for (const after of waiting.get(owners[i]) ?? []) reached.add(after);
      waiting.delete(owners[i]);
    } else if (mnemonic === 'CALL' && waiting.has(targetOf(line))) waiting.get(targetOf(line))?.push(i + 1);
    else if (mnemonic !== 'JMP' && mnemonic !== 'HALT') reached.add(i + 1);
  }
  return new Set(lines.filter((_, i) => reached.has(i)));
}
