import type { JSX } from 'preact';
import { type InstructionSet, LINE_BREAK, rolesOf } from '../../../../vm/index.ts';

/** No more than this is shown, so that the largest program opens as quickly as any. */
const MAX_LINES = 1000;
const MAX_CHARACTERS = 30_000;

/** A program to read, in the editor's colours. */
export function SourceListing({ source, set }: { source: string; set: InstructionSet }): JSX.Element {
  const lines = source.slice(0, MAX_CHARACTERS).trimEnd().split(LINE_BREAK);
  return (
    <section class="source-listing panel" aria-label="Program">
      <ol translate={false}>
        {lines.slice(0, MAX_LINES).map((line, i) => (
          <li key={i}>
            <code>{coloured(line, set)}</code>
          </li>
        ))}
      </ol>
      {(lines.length > MAX_LINES || source.length > MAX_CHARACTERS) && (
        <p class="muted">There is more. Save it or download it to read the rest.</p>
      )}
    </section>
  );
}

export function coloured(line: string, set: InstructionSet): (string | JSX.Element)[] {
  const tokens = rolesOf(line, set);
  const pieces = tokens.flatMap(({ from, to, role }, i) => [
    line.slice(tokens[i - 1]?.to ?? 0, from),
    <span key={from} class={`asm-${role}`}>
      {line.slice(from, to)}
    </span>,
  ]);
  return [...pieces, line.slice(tokens.at(-1)?.to ?? 0)];
}
