import type { JSX } from 'preact';
import { COLOURS, type Colour } from '../../index.ts';

/** A tank's mark: round or pointed, like its turret. */
export function Emblem({ side }: { side: Colour }): JSX.Element {
  const shape = COLOURS.indexOf(side) % 2 === 0 ? 'round' : 'pointed';
  return <span class={`emblem emblem-${shape} side-${side}`} aria-hidden="true" />;
}
