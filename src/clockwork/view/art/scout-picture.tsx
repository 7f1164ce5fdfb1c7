import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Part } from '../../rules/view.ts';
import { SCOUT_SHAPES } from './scout-shapes.ts';

const CRACKS = 'M318 216l-14 34l24 20l-10 34l18 36M160 252l22 26l-14 22l20 40';

interface Props {
  readonly parts: readonly Part[];
  readonly isDented?: boolean;
  /** Leaves only its shadow. */
  readonly isAway?: boolean;
}

export function ScoutPicture({ parts, isDented, isAway }: Props): JSX.Element {
  const sheen = useId();
  const shapes = SCOUT_SHAPES.filter(({ part }) => !part || parts.includes(part));
  return (
    <svg
      class={isAway ? 'scout-picture scout-away' : 'scout-picture'}
      viewBox="0 76 520 456"
      aria-hidden="true"
    >
      <linearGradient id={sheen} x2=".5" y2="1">
        <stop stop-color="#fff6dc" stop-opacity=".55" />
        <stop offset=".4" stop-color="#fff6dc" stop-opacity="0" />
        <stop offset="1" stop-color="#1a0800" stop-opacity=".55" />
      </linearGradient>
      <ellipse cx="256" cy="510" rx="230" ry="18" opacity=".55" />
      {shapes.map(({ colour, outline }) => (
        <g key={outline}>
          <path d={outline} fill={colour} />
          <path
            d={outline}
            fill={`url(#${sheen})`}
            stroke="#1a0e06"
            stroke-width="4"
            stroke-linejoin="round"
          />
        </g>
      ))}
      {isDented && <path d={CRACKS} fill="none" stroke="#1a0e06" stroke-width="6" />}
    </svg>
  );
}
