import type { JSX } from 'preact';
import type { MachineProps } from './next-instruction.tsx';

export interface StackPanelProps extends MachineProps {
  readonly label: string;
}

/** The stack, top first. What a call put there is shown as the way back that it is. */
export function StackPanel({
  label,
  cpu: { stack, returns },
  listing: { lines },
  lineOf,
}: StackPanelProps): JSX.Element {
  function placeOf(address: number): string {
    if (address >= lines.length) return 'the end';
    const line = lineOf(address);
    return line === undefined ? 'the earlier code' : `line ${line}`;
  }
  const cells = stack.map((value, depth) =>
    (returns >>> depth) & 1 ? (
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
