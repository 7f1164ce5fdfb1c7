import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

/** The scout from above, facing east. It is drawn about 0, 0, to fit one tile. */
export function ScoutFigure(): JSX.Element {
  return (
    <g stroke="#1b140d" stroke-width=".04">
      <path d="M-.42-.42h.8v.22h-.8zM-.42.2h.8v.22h-.8z" fill="#aab4c0" />
      <path d="M-.22-.42v.84M-.02-.42v.84M.18-.42v.84" stroke-width=".02" />
      <path d="M.1-.11h.46v.22H.1z" fill="#6ff0d8" />
      <circle r=".3" fill="#f0bc54" />
      <circle r=".1" fill="#b8683a" />
    </g>
  );
}

/** A facing that counts on past north, so that the figure always turns the short way. */
export function useQuarters(facing: number): number {
  const quarters = useRef(facing);
  quarters.current += ((facing - quarters.current + 1) & 3) - 1;
  return quarters.current;
}
