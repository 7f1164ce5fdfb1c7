import type { JSX } from 'preact';
import type { InstructionSet, ProgramText } from '../../../vm/index.ts';
import { colouredLines } from '../sharing/screen/coloured-lines.tsx';

/** A lesson's sentence, with its `code` and its **new words**. All else in it stays text. */
export function Prose({ text }: { text: string }): JSX.Element {
  const parts = text.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((part, i) => {
    if (i % 2 === 0) return part;
    return part.startsWith('`') ? (
      <code key={i}>{part.slice(1, -1)}</code>
    ) : (
      <dfn key={i}>{part.slice(2, -2)}</dfn>
    );
  });
  return <>{parts}</>;
}

/** A program to read, in the editor's colours. */
export function Listing({ set, ...text }: ProgramText & { set: InstructionSet }): JSX.Element {
  return (
    <pre class="lesson-listing">
      {colouredLines(text, set).map((line) => line.some(Boolean) && [line, '\n'])}
    </pre>
  );
}
