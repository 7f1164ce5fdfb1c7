import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { InstructionSet } from '../../../vm/index.ts';
import { type CExample, pairsOf } from '../../academy/index.ts';
import { colouredLines } from '../sharing/screen/coloured-lines.tsx';

/** As many as the stylesheet has. */
const COLOURS = 5;

/** C, and what the compiler makes of it now. Each line is tied to its instructions by a colour and by its number. */
export function CompiledExample({ example, set }: { example: CExample; set: InstructionSet }): JSX.Element {
  const pairs = useMemo(() => pairsOf(example, set), [example, set]);
  if (typeof pairs === 'string') return <p class="verdict verdict-bad">{pairs}</p>;
  const tied = [...new Set(pairs.map(({ line }) => line))].sort((a, b) => a - b);
  const tieOf = (line: number): string | undefined =>
    tied.includes(line) ? `tied tied-${tied.indexOf(line) % COLOURS}` : undefined;
  const lines = colouredLines({ source: example.c.trimEnd(), syntax: 'c' }, set);
  const [first, last] = linesShown(example, tied);

  return (
    <div class="compiled" translate={false}>
      <figure>
        <figcaption>C</figcaption>
        {lines.slice(first - 1, last).map((pieces, i) => (
          <pre key={i} class={tieOf(first + i)}>
            <span class="compiled-number">{i + 1}</span>
            <span>{pieces}</span>
          </pre>
        ))}
      </figure>
      <figure>
        <figcaption>Assembly</figcaption>
        {pairs.map(({ line, assembly }, i) => (
          <pre key={i} class={tieOf(line)}>
            <span class="compiled-number">{line - first + 1}</span>
            <span>{colouredLines({ source: assembly.join('\n') }, set).map((pieces) => [pieces, '\n'])}</span>
          </pre>
        ))}
      </figure>
    </div>
  );
}

/** A function runs from the last line at the margin before its code, to the next brace at the margin. */
function linesShown({ c, only }: CExample, tied: readonly number[]): [first: number, last: number] {
  const lines = c.split('\n');
  if (!only) return [1, lines.length];
  const first = lines.findLastIndex((text, at) => at < tied[0] && /^\w/.test(text)) + 1;
  const last =
    lines.findIndex((text, at) => at + 1 >= Math.max(...tied) && /^\S/.test(text) && text.includes('}')) + 1;
  return [first || 1, last || lines.length];
}
