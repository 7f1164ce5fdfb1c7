import type { JSX } from 'preact';
import type { InstructionSet } from '../../../../vm/index.ts';
import type { FlowPart } from '../../../academy/index.ts';
import { piecesOf } from '../code-pieces.ts';
import { Arrow, boxClass, CHARACTER, Drawing, longest, SMALL_CHARACTER } from './parts.tsx';

const TALL = 22;
const PITCH = 33;
const LANE = 14;

type Jump = NonNullable<FlowPart['jumps']>[number];

/** Jumps back pass on the left, and jumps forward on the right, unless they would cross there. */
export function Flow({ part, set }: { part: FlowPart; set: InstructionSet }): JSX.Element {
  const { boxes, jumps = [], stops = [], marked = [] } = part;
  const wide = Math.max(80, longest(boxes) * CHARACTER + 20);
  const isLeft = ({ from, to }: Jump): boolean =>
    to <= from || jumps.some((other) => other.from < from && from < other.to && other.to < to);
  const onLeft = sideOf(jumps.filter(isLeft));
  const onRight = sideOf(jumps.filter((jump) => !isLeft(jump)));
  const left = onLeft.width;

  return (
    <Drawing
      width={left + wide + onRight.width}
      height={(boxes.length - 1) * PITCH + TALL}
      label={describe(part)}
    >
      {boxes.map((text, i) => (
        <g key={i} transform={`translate(${left} ${i * PITCH})`}>
          <rect class={boxClass(marked.includes(i))} width={wide} height={TALL} rx={4} />
          <text x={wide / 2} y={TALL / 2}>
            {piecesOf(text, set).map(({ text: piece, role }, at) => (
              <tspan key={at} class={role && `asm-${role}`}>
                {piece}
              </tspan>
            ))}
          </text>
          {i < boxes.length - 1 && !stops.includes(i) && (
            <Arrow
              path={`M${wide / 2} ${TALL}V${PITCH - 3}`}
              x={wide / 2}
              y={PITCH - 2}
              heading="down"
              quiet
            />
          )}
        </g>
      ))}
      {[onLeft, onRight].flatMap((side) =>
        side.jumps.map(({ from, to, label, lane }) => {
          const [edge, way] = side === onLeft ? [left, -1] : [left + wide, 1];
          // It leaves a little below the middle and arrives a little above, so that two can share a box.
          const [start, end] = [from * PITCH + TALL / 2 + 3, to * PITCH + TALL / 2 - 3];
          const [x, turn] = [edge + way * (lane + 1) * LANE + way * 4, Math.sign(end - start) * 3];
          const path = `M${edge} ${start}H${x - way * 3}q${way * 3} 0 ${way * 3} ${turn}V${end - turn}q0 ${turn} ${-way * 3} ${turn}H${edge + way * 4}`;
          return (
            <g key={`${from} ${to}`}>
              <Arrow path={path} x={edge + way * 2} y={end} heading={way > 0 ? 'left' : 'right'} />
              <text
                class={`picture-pointer ${way > 0 ? 'at-start' : 'at-end'}`}
                x={edge + way * (side.lanes * LANE + 10)}
                y={start + turn * 2}
              >
                {label}
              </text>
            </g>
          );
        }),
      )}
    </Drawing>
  );
}

/** Gives each jump a lane, the shortest innermost, so that no two overlap. */
function sideOf(given: readonly Jump[]): {
  jumps: (Jump & { lane: number })[];
  lanes: number;
  width: number;
} {
  const low = ({ from, to }: Jump): number => Math.min(from, to);
  const high = ({ from, to }: Jump): number => Math.max(from, to);
  const jumps: (Jump & { lane: number })[] = [];
  for (const jump of given.toSorted((a, b) => high(a) - low(a) - (high(b) - low(b)))) {
    const crossed = jumps.filter((other) => low(other) <= high(jump) && low(jump) <= high(other));
    jumps.push({ ...jump, lane: Math.max(-1, ...crossed.map(({ lane }) => lane)) + 1 });
  }
  const lanes = Math.max(0, ...jumps.map(({ lane }) => lane + 1));
  return {
    jumps,
    lanes,
    width: lanes && lanes * LANE + 10 + longest(given.map(({ label }) => label)) * SMALL_CHARACTER,
  };
}

function describe({ boxes, jumps = [] }: FlowPart): string {
  const said = jumps.map(
    ({ from, to, label }) =>
      ` From ${boxes[from]}, an arrow leads to ${boxes[to]}${label ? `: ${label}` : ''}.`,
  );
  return `In order: ${boxes.join('; ')}.${said.join('')}`;
}
