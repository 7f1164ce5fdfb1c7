import type { JSX } from 'preact';
import type { Side } from '../../index.ts';

/** A side's mark: round for Blue and pointed for Red, like their turrets. */
export function Emblem({ side }: { side: Side }): JSX.Element {
  return <span class={`emblem emblem-${side}`} aria-hidden="true" />;
}
