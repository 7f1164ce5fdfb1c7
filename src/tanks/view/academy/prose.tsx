import type { JSX } from 'preact';
import type { InstructionSet, ProgramText } from '../../../vm/index.ts';
import { colouredLines } from '../sharing/screen/coloured-lines.tsx';
import { piecesOf } from './code-pieces.ts';

/** A lesson's sentence, with its `code` and its **new words**. All else in it stays text. */
export function Prose({ text, set }: { text: string; set: InstructionSet }): JSX.Element {
  const parts = text.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((part, i) => {
    if (i % 2 === 0) return part;
    return part.startsWith('`') ? (
      <code key={i}>
        {piecesOf(part.slice(1, -1), set).map(({ text: piece, role }, at) => (
          <span key={at} class={role && `asm-${role}`}>
            {piece}
          </span>
        ))}
      </code>
    ) : (
      <dfn key={i}>{part.slice(2, -2)}</dfn>
    );
  });
  return <>{parts}</>;
}

/** A program to read, in the editor's colours. */
export function Listing({ source, syntax, set }: ProgramText & { set: InstructionSet }): JSX.Element {
  return (
    <pre class="lesson-listing">
      {colouredLines({ source: source.trimEnd(), syntax }, set).map((line) => [line, '\n'])}
    </pre>
  );
}
