import type { JSX } from 'preact';
import { MEMORY_WORDS } from '../../../../vm/index.ts';
import type { StackPart } from '../../../academy/index.ts';
import { Arrow, boxClass, CHARACTER, Drawing, longest, SMALL_CHARACTER } from './parts.tsx';

const TALL = 23;
const BETWEEN_FRAMES = 5;

export function Stack({ part }: { part: StackPart }): JSX.Element {
  const { frames, places, marked = [] } = part;
  const words = frames.flatMap(({ words: own }, frame) =>
    own.map(([value, note]) => ({ value, note, frame })),
  );
  const placeOf = (i: number): string => {
    if (places === 'offsets') return i === 0 ? '[SP]' : `[SP + ${i}]`;
    return places ? `${MEMORY_WORDS - words.length + i}` : '';
  };
  const topOf = (i: number): number => i * TALL + words[i].frame * BETWEEN_FRAMES;
  // Offsets say where SP is by themselves, and a stack with no places is from before SP is taught.
  const pointer = { offsets: '', addresses: 'SP', none: 'top' }[places ?? 'none'];
  const afterPointer = pointer ? pointer.length * SMALL_CHARACTER + 24 : 0;
  const left = afterPointer + (places ? placeOf(words.length - 1).length * SMALL_CHARACTER + 8 : 0);
  const wide = Math.max(52, longest(words.map(({ value }) => value)) * CHARACTER + 16);
  const notes = left + wide + 8;
  const brackets = notes + longest(words.map(({ note }) => note)) * SMALL_CHARACTER + 4;
  const names = longest(frames.map(({ name }) => name));
  const height = words.length > 0 ? topOf(words.length - 1) + TALL + 3 : TALL;

  return (
    <Drawing
      width={brackets + (names && names * SMALL_CHARACTER + 14)}
      height={height}
      label={describe(part)}
    >
      {pointer && (
        <>
          <text class="picture-pointer at-start" x={0} y={TALL / 2 - 1}>
            {pointer}
          </text>
          <Arrow
            path={`M${afterPointer - 20} ${TALL / 2 - 1}h13`}
            x={afterPointer - 5}
            y={TALL / 2 - 1}
            heading="right"
          />
        </>
      )}
      {words.map(({ value, note }, i) => (
        <g key={i} transform={`translate(0 ${topOf(i) + TALL / 2 - 1})`}>
          <text class="picture-note at-end" x={left - 8}>
            {placeOf(i)}
          </text>
          <rect
            class={boxClass(marked.includes(i))}
            x={left}
            y={1 - TALL / 2}
            width={wide}
            height={TALL - 2}
            rx={4}
          />
          <text x={left + wide / 2}>{value}</text>
          <text class="picture-note at-start" x={notes}>
            {note}
          </text>
        </g>
      ))}
      <path class="picture-line" d={`M${left - 5} ${height - 1}h${wide + 10}`} />
      {frames.map(({ name, words: own }, frame) => {
        if (!name || own.length === 0) return null;
        const top = topOf(words.findIndex((word) => word.frame === frame));
        const tall = own.length * TALL - 2;
        return (
          <g key={frame}>
            <path class="picture-line" d={`M${brackets} ${top}h5v${tall}h-5`} />
            <text class="picture-name at-start" x={brackets + 12} y={top + tall / 2}>
              {name}
            </text>
          </g>
        );
      })}
    </Drawing>
  );
}

function describe({ frames }: StackPart): string {
  const said = frames.map(({ name, words }) => {
    const values = words.map(([value, note]) => (note ? `${value} (${note})` : value));
    return `${name ? `${name}: ` : ''}${values.join(', ')}`;
  });
  return `A stack, from the top. ${said.join('. ')}.`;
}
