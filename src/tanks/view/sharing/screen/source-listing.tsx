import type { JSX } from 'preact';
import { type InstructionSet, LINE_BREAK, type ProgramText } from '../../../../vm/index.ts';
import { colouredLines } from './coloured-lines.tsx';

/** No more than this is shown, so that the largest program opens as quickly as any. */
const MAX_LINES = 1000;
const MAX_CHARACTERS = 30_000;

/** A program to read, in the editor's colours. */
export function SourceListing({ source, syntax, set }: ProgramText & { set: InstructionSet }): JSX.Element {
  const lines = source.slice(0, MAX_CHARACTERS).trimEnd().split(LINE_BREAK);
  const shown = colouredLines({ source: lines.slice(0, MAX_LINES).join('\n'), syntax }, set);
  return (
    <section class="source-listing panel" aria-label="Program">
      <ol translate={false}>
        {shown.map((line, i) => (
          <li key={i}>
            <code>{line}</code>
          </li>
        ))}
      </ol>
      {(lines.length > MAX_LINES || source.length > MAX_CHARACTERS) && (
        <p class="muted">There is more. Save it or download it to read the rest.</p>
      )}
    </section>
  );
}
