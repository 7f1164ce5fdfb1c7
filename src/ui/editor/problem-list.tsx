import type { JSX } from 'preact';
import type { Diagnostic } from '../../vm/index.ts';
import { Button } from '../button.tsx';

const MOST = 50;

export interface ProblemListProps {
  readonly label: string;
  readonly diagnostics: readonly Diagnostic[];
  readonly onGoTo: (diagnostic: Diagnostic) => void;
  readonly onFix: (diagnostic: Diagnostic) => void;
}

/** A program's errors and then its warnings, each with its fix, for those who cannot or do not hover. */
export function ProblemList({ label, diagnostics, onGoTo, onFix }: ProblemListProps): JSX.Element | null {
  if (diagnostics.length === 0) return null;
  const shown = diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity)).slice(0, MOST);
  return (
    <ul class="problems" aria-label={label}>
      {shown.map((diagnostic) => (
        <li key={`${diagnostic.from} ${diagnostic.message}`} class={`problem problem-${diagnostic.severity}`}>
          <button type="button" class="link" onClick={() => onGoTo(diagnostic)}>
            {diagnostic.severity === 'error' ? 'Error' : 'Warning'}, line {diagnostic.line}
          </button>{' '}
          {diagnostic.message}
          {diagnostic.fix && <Button label={diagnostic.fix.title} onClick={() => onFix(diagnostic)} />}
        </li>
      ))}
      {diagnostics.length > MOST && <li class="problem muted">and {diagnostics.length - MOST} more</li>}
    </ul>
  );
}
