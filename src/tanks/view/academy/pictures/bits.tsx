import type { JSX } from 'preact';
import type { BitsPart } from '../../../academy/index.ts';
import { boxClass, Drawing, longest, SMALL_CHARACTER } from './parts.tsx';

const TALL = 26;
const HEAD = 19;

export function Bits({ part }: { part: BitsPart }): JSX.Element {
  const { width = 8, rows, fields } = part;
  const wide = width > 8 ? 16 : 25;
  const titles = longest(rows.map(({ title }) => title));
  const left = titles && titles * SMALL_CHARACTER + 8;
  const notes = rows.map(({ value, note }) => note ?? `= ${value}`);
  const right = left + width * wide + 7;
  /** From the left. */
  const bits = Array.from({ length: width }, (_, i) => width - 1 - i);
  const digitsOf = (value: number): number[] => bits.map((bit) => (value >> bit) & 1);
  const label = [
    fields &&
      `From the left: ${fields.map(({ name, bits: count }) => `${count} bits of ${name}`).join(', ')}.`,
    ...rows.map(({ title = '', value }, row) =>
      `${title} ${digitsOf(value).join(' ')} ${notes[row]}.`.trim(),
    ),
  ];

  return (
    <Drawing
      width={right + longest(notes) * SMALL_CHARACTER}
      height={HEAD + rows.length * TALL}
      label={label.filter(Boolean).join(' ')}
    >
      {fields?.map(({ name, bits: count }, i) => {
        const x = left + wide * fields.slice(0, i).reduce((sum, field) => sum + field.bits, 0);
        return (
          <g key={i}>
            <text class="picture-name" x={x + (count * wide) / 2} y={5}>
              {name}
            </text>
            <path class="picture-line" d={`M${x + 2} ${HEAD - 2}v-3h${count * wide - 4}v3`} />
          </g>
        );
      })}
      {!fields &&
        bits.map((bit, i) => (
          // The worths of sixteen bits would not fit, so those are numbered.
          <text key={bit} class="picture-note is-tiny" x={left + (i + 0.5) * wide} y={8}>
            {width > 8 ? bit : 2 ** bit}
          </text>
        ))}
      {rows.map(({ title, value, marked = 0 }, row) => (
        <g key={row} transform={`translate(0 ${HEAD + (row + 0.5) * TALL - 1})`}>
          <text class="picture-note at-end" x={left - 7}>
            {title}
          </text>
          {digitsOf(value).map((digit, i) => (
            <g key={i}>
              <rect
                class={boxClass(digitsOf(marked)[i] === 1)}
                x={left + i * wide + 1}
                y={1.5 - TALL / 2}
                width={wide - 2}
                height={TALL - 3}
                rx={3}
              />
              <text class={digit ? 'picture-one' : 'picture-zero'} x={left + (i + 0.5) * wide}>
                {digit}
              </text>
            </g>
          ))}
          <text class="picture-note at-start" x={right}>
            {notes[row]}
          </text>
        </g>
      ))}
    </Drawing>
  );
}
