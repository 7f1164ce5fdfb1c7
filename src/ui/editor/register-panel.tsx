import type { JSX } from 'preact';
import { DIR, REGISTERS } from '../../vm/index.ts';

export interface RegisterPanelProps {
  readonly label: string;
  /** In the order of `REGISTERS`. */
  readonly values: readonly number[];
  /** The values a turn ago, so that changes stand out. */
  readonly before: readonly number[];
  readonly stack: readonly number[];
}

const ARROWS = ['→', '↓', '←', '↑'];

export function RegisterPanel({ label, values, before, stack }: RegisterPanelProps): JSX.Element {
  return (
    <dl class="registers" aria-label={label}>
      {REGISTERS.map(({ name, summary }, i) => (
        <div key={name} class={values[i] === before[i] ? undefined : 'changed'} title={summary}>
          <dt>{name}</dt>
          <dd>
            {values[i]}
            {i === DIR && <span aria-hidden="true"> {ARROWS[values[i]]}</span>}
          </dd>
        </div>
      ))}
      <div class="registers-stack" title={`Top first: ${stack.toReversed().join(' ')}`}>
        <dt>Stack</dt>
        <dd>{stack.toReversed().join(' ') || 'empty'}</dd>
      </div>
    </dl>
  );
}
