import type { ComponentChildren, JSX } from 'preact';
import { type InstructionSet, rolesOf } from '../../../vm/index.ts';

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
export function Listing({ source, set }: { source: string; set: InstructionSet }): JSX.Element {
  return <pre class="lesson-listing">{source.split('\n').map((line) => coloured(line, set))}</pre>;
}

function coloured(line: string, set: InstructionSet): ComponentChildren {
  const tokens = rolesOf(line, set);
  const spans = tokens.flatMap(({ from, to, role }, i) => [
    line.slice(tokens[i - 1]?.to ?? 0, from),
    <span key={from} class={`asm-${role}`}>
      {line.slice(from, to)}
    </span>,
  ]);
  return line && [spans, line.slice(tokens.at(-1)?.to ?? 0), '\n'];
}
