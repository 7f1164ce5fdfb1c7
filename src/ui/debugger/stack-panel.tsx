import type { JSX } from 'preact';
import { SP } from '../../vm/index.ts';
import { describeReturn, frameName, type MachineProps } from './frames.ts';

export interface StackPanelProps extends MachineProps {
  readonly label: string;
}

/** The whole of a stack of the usual size. */
const MOST_WORDS = 32;

/** The stack in one line, top first. A return address is shown with the name of its call. */
export function StackPanel({ label, ...machine }: StackPanelProps): JSX.Element {
  const { registers, memory, frames } = machine.cpu;
  const top = registers[SP];
  const stack = memory.subarray(top);
  const innermost = frames.slice(-MOST_WORDS);
  const cells = [...stack.subarray(0, MOST_WORDS)].map((value, i) => {
    const frame = innermost.find(({ slot }) => slot === top + i);
    return frame ? (
      <li
        key={top + i}
        class="stack-return"
        title={`A return address: instruction ${value}, counting from 0`}
      >
        {value}{' '}
        <small>
          <bdi>{frameName(frame, machine)}</bdi> {describeReturn(frame, machine)}
        </small>
      </li>
    ) : (
      <li key={top + i}>{value}</li>
    );
  });
  return (
    <div class="cpu-stack">
      <span aria-hidden="true">Stack</span>
      {/* A list that scrolls has to be reachable by keyboard. */}
      <ol aria-label={`${label}, top first`} tabIndex={stack.length > 0 ? 0 : undefined}>
        {stack.length > 0 ? cells : <li class="stack-empty">empty</li>}
        {stack.length > MOST_WORDS && <li class="stack-empty">and {stack.length - MOST_WORDS} more</li>}
      </ol>
    </div>
  );
}
