import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Compiled, CpuState, InstructionSet } from '../../../vm/index.ts';
import { markAncestors } from '../../mark-ancestors.ts';
import { functionAt, type ShownVariable, variablesAt } from './variables.ts';

export interface VariablePanelProps {
  readonly label: string;
  readonly compiled: Compiled;
  readonly cpu: CpuState;
  readonly set: InstructionSet;
}

/** More than this would be slow to draw at each step, and too many to read. */
const MOST_VARIABLES = 100;

/** A C program's variables by name. What has changed since the place that was shown before is marked. */
export function VariablePanel({ label, compiled, cpu, set }: VariablePanelProps): JSX.Element {
  const latest = useRef<{ compiled?: Compiled; variables: readonly ShownVariable[] }>({ variables: [] });
  const [variables, before] = useMemo(() => {
    const earlier = latest.current.compiled === compiled ? latest.current.variables : [];
    latest.current = { compiled, variables: variablesAt(compiled, cpu, set) };
    return [latest.current.variables, new Map(earlier.map(({ key, pieces }) => [key, pieces]))];
  }, [compiled, cpu, set]);
  const name = functionAt(compiled, cpu);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
    <section class="variables" aria-label={label} tabIndex={0} ref={markAncestors('tall-tools')}>
      <p>
        {variables.length === 0 ? 'No variables' : 'Variables'}
        {name && (
          <>
            {' '}
            in <code translate={false}>{name}</code>
          </>
        )}
      </p>
      <dl translate={false}>
        {variables.slice(0, MOST_VARIABLES).map((variable) => (
          <Row key={variable.key} variable={variable} before={before.get(variable.key)} />
        ))}
      </dl>
      {variables.length > MOST_VARIABLES && <p>and {variables.length - MOST_VARIABLES} more</p>}
    </section>
  );
}

function Row({ variable, before }: { variable: ShownVariable; before?: readonly string[] }): JSX.Element {
  const { name, type, isGlobal, home, pieces } = variable;
  const isAligned = before?.length === pieces.length;
  return (
    <div title={`${isGlobal ? 'A global ' : ''}${type}, in ${home}`}>
      <dt>{name}</dt>
      <dd class="variable-value">
        {pieces.map((piece, at) =>
          !before || (isAligned && before[at] === piece) ? piece : <mark key={at}>{piece}</mark>,
        )}
      </dd>
      <dd class="variable-home">
        {isGlobal && 'global '}
        {home}
      </dd>
    </div>
  );
}
