// What the kinds of picture share. One unit is about a pixel.
import type { ComponentChildren, JSX } from 'preact';
import type { Shown } from '../../../academy/index.ts';

/** The width of a character of the code face: at a value's size, and at a note's. */
export const CHARACTER = 7.5;
export const SMALL_CHARACTER = 6.6;

export function longest(texts: readonly (Shown | undefined)[]): number {
  return Math.max(0, ...texts.map((text) => `${text ?? ''}`.length));
}

export function boxClass(isMarked?: boolean): string {
  return isMarked ? 'picture-box is-marked' : 'picture-box';
}

interface DrawingProps {
  readonly width: number;
  readonly height: number;
  /** All that it shows, in words. */
  readonly label: string;
  readonly children: ComponentChildren;
}

/** It shrinks to fit, and never grows. */
export function Drawing({ width, height, label, children }: DrawingProps): JSX.Element {
  return (
    <svg
      class="picture-part"
      viewBox={`-1 -1 ${width + 2} ${height + 2}`}
      width={width + 2}
      role="img"
      aria-label={label}
    >
      {children}
    </svg>
  );
}

const TURNS = { right: 0, down: 90, left: 180, up: 270 };

/** `path` ends at `x`, `y`, going the way of `heading`. */
export function Arrow({
  path,
  x,
  y,
  heading,
  quiet,
}: {
  path: string;
  x: number;
  y: number;
  heading: keyof typeof TURNS;
  quiet?: boolean;
}): JSX.Element {
  return (
    <g class={quiet ? 'picture-arrow is-quiet' : 'picture-arrow'}>
      <path d={path} fill="none" />
      <path d="M0 0l-5-3v6z" transform={`translate(${x} ${y}) rotate(${TURNS[heading]})`} />
    </g>
  );
}
