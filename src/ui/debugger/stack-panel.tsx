import type { JSX } from 'preact';
import { MEMORY_WORDS, SP } from '../../vm/index.ts';
import type { MachineProps } from './next-instruction.tsx';

export interface StackPanelProps extends MachineProps {
  readonly label: string;
}

/** The stack, top first. What a call put there is shown as the way back that it is. */
export function StackPanel({
  label,
  cpu: { registers, memory, frames },
  listing: { lines },
  lineOf,
}: StackPanelProps): JSX.Element {
  function placeOf(address: number): string {
    if (address >= lines.length) return 'the end';
    const line = lineOf(address);
    return line === undefined ? 'the earlier code' : `line ${line}`;
  }
  const stack = [...memory.subarray(registers[SP])].reverse();
  const cells = stack.map((value, depth) =>
    frames.some(({ slot }) => slot === MEMORY_WORDS - 1 - depth) ? (
      <li key={depth} class="stack-return" title="A return address, which CALL put here for RET">
        {value} <small>return to {placeOf(value)}</small>
      </li>
    ) : (
      <li key={depth}>{value}</li>
    ),
  );
  return (
    <div class="cpu-stack">
      <span aria-hidden="true">Stack</span>
      {/* A list that scrolls has to be reachable by keyboard. */}
      <ol aria-label={`${label}, top first`} tabIndex={stack.length > 0 ? 0 : undefined}>
        {stack.length > 0 ? cells.reverse() : <li class="stack-empty">empty</li>}
      </ol>
    </div>
  );
}
