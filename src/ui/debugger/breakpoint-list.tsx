import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Button } from '../button.tsx';
import { addressOf, type Breakpoint } from './breakpoints.ts';
import { parseCondition } from './condition.ts';
import type { DebugEditor } from './debug-editor.ts';
import type { Vocabulary } from './expression.ts';

export interface BreakpointListProps {
  readonly label: string;
  readonly editor: DebugEditor;
  readonly vocabularyOn: (line: number) => Vocabulary;
  /** The line of each instruction in the editor's text, if it assembles. */
  readonly lines?: readonly number[];
}

/** An editor's breakpoints, each with its condition. */
export function BreakpointList({ label, editor, vocabularyOn, lines }: BreakpointListProps): JSX.Element {
  const breakpoints = editor.breakpoints.value;
  if (breakpoints.length === 0)
    return <p class="breakpoints empty">Click or tap a line's number to stop there.</p>;
  return (
    <ul class="breakpoints" aria-label={label}>
      {breakpoints.map((breakpoint) => (
        <Row
          key={breakpoint.line}
          editor={editor}
          vocabulary={vocabularyOn(breakpoint.line)}
          breakpoint={breakpoint}
          isIdle={lines !== undefined && addressOf(lines, breakpoint.line) < 0}
        />
      ))}
    </ul>
  );
}

interface RowProps {
  readonly editor: DebugEditor;
  readonly vocabulary: Vocabulary;
  readonly breakpoint: Breakpoint;
  readonly isIdle: boolean;
}

function Row({ editor, vocabulary, breakpoint: { line, condition }, isIdle }: RowProps): JSX.Element {
  const id = useId();
  // An error is not shown while the condition is being typed.
  const typing = useSignal(false);
  const setTyping = (now: boolean): void => {
    typing.value = now;
  };
  const parsed = parseCondition(condition, vocabulary);
  const mistake = typeof parsed === 'string' && !typing.value && `${parsed} Until then, it stops every time.`;
  const problem = isIdle ? 'No instruction is on or after this line, so it never stops.' : mistake;

  return (
    <li>
      <button type="button" class="link" onClick={() => editor.goTo(line)}>
        Line {line}
      </button>
      <input
        type="text"
        value={condition}
        placeholder={`always, or if ${vocabulary.variables?.findLast(({ lengths }) => lengths.length === 0)?.name ?? 'R0'} > 3`}
        aria-label={`Condition for line ${line}`}
        aria-invalid={Boolean(mistake)}
        aria-describedby={id}
        autocapitalize={vocabulary.variables ? 'off' : 'characters'}
        autocomplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => {
          setTyping(true);
          editor.setCondition(line, currentTarget.value);
        }}
        onKeyDown={({ key }) => key === 'Enter' && setTyping(false)}
        onBlur={() => setTyping(false)}
      />
      <Button
        icon="close"
        label={`Remove the breakpoint on line ${line}`}
        iconOnly
        kind="quiet"
        onClick={() => editor.toggleBreakpoint(line)}
      />
      <p id={id} class="field-problem" aria-live="polite">
        {problem}
      </p>
    </li>
  );
}
