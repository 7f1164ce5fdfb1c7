import type { JSX } from 'preact';
import type { CellsPart } from '../../../academy/index.ts';
import { Arrow, boxClass, CHARACTER, Drawing, longest, SMALL_CHARACTER } from './parts.tsx';

const TALL = 30;
const LINE = 17;
const POINTER = 34;

/** `rows` are all the picture's rows of cells, which line up with this one. */
export function Cells({ part, rows }: { part: CellsPart; rows: readonly CellsPart[] }): JSX.Element {
  const { title, cells, from, names = {}, pointers = {}, marked = [] } = part;
  const titles = longest(rows.map((row) => row.title)) * SMALL_CHARACTER;
  const wide = Math.max(...rows.map(cellWidthOf));
  const overhang = (text: string = ''): number => Math.max(0, (text.length * SMALL_CHARACTER - wide) / 2);
  const edge = Math.max(
    ...rows.flatMap((row) =>
      [0, row.cells.length - 1].flatMap((i) => [overhang(row.names?.[i]), overhang(row.pointers?.[i])]),
    ),
  );
  const left = Math.max(edge, titles && titles + 8);
  const top = Object.keys(names).length > 0 ? LINE : 0;
  const under = top + TALL + (from === undefined ? 0 : LINE);
  const middle = (i: number | string): number => left + (Number(i) + 0.5) * wide;

  return (
    <Drawing
      width={left + wide * Math.max(...rows.map((row) => row.cells.length)) + edge}
      height={under + (Object.keys(pointers).length > 0 ? POINTER : 0)}
      label={describe(part)}
    >
      <text class="picture-note at-end" x={left - 8} y={top + TALL / 2}>
        {title}
      </text>
      {cells.map((value, i) => (
        <g key={i}>
          <rect
            class={boxClass(marked.includes(i))}
            x={left + i * wide + 1}
            y={top}
            width={wide - 2}
            height={TALL}
            rx={4}
          />
          <text x={middle(i)} y={top + TALL / 2}>
            {value}
          </text>
          {from !== undefined && (
            <text class="picture-note" x={middle(i)} y={top + TALL + LINE / 2 + 1}>
              {from + i}
            </text>
          )}
        </g>
      ))}
      {Object.entries(names).map(([i, name]) => (
        <text key={i} class="picture-name" x={middle(i)} y={LINE / 2 - 2}>
          {name}
        </text>
      ))}
      {Object.entries(pointers).map(([i, name]) => (
        <g key={i}>
          <Arrow path={`M${middle(i)} ${under + 18}V${under + 4}`} x={middle(i)} y={under + 3} heading="up" />
          <text class="picture-pointer" x={middle(i)} y={under + POINTER - 7}>
            {name}
          </text>
        </g>
      ))}
    </Drawing>
  );
}

/** A name may be wider than its cell, unless the next cell has one too. */
function cellWidthOf({ cells, from, names = {}, pointers = {} }: CellsPart): number {
  const crowded = [names, pointers].flatMap((texts) =>
    cells.map((_, i) => (texts[i] && texts[i + 1] ? (texts[i].length + texts[i + 1].length) / 2 : 0)),
  );
  const address = from === undefined ? 0 : longest([from + cells.length]);
  return Math.max(
    cells.length > 6 ? 32 : 44,
    longest(cells) * CHARACTER + 12,
    Math.max(address, ...crowded) * SMALL_CHARACTER + 12,
  );
}

function describe({ title, cells, from, names = {}, pointers = {} }: CellsPart): string {
  const words = cells.map((value, i) => {
    const place = [names[i], from !== undefined && `address ${from + i}`].filter(Boolean).join(', ');
    return `${place && `${place} holds `}${value}${pointers[i] ? `, and ${pointers[i]} points at it` : ''}`;
  });
  return `${title ? `${title}: ` : ''}${words.join('; ')}.`;
}
